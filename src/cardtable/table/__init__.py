"""Seats, stacks and the clock around a run of hands.

Nothing here does I/O, reads the time or draws randomness: commands are given all three. A command
runs on a copy of the table, so one that raises `Refusal` may leave that copy half changed.
"""
