"""A club: its members, its plans and the standings that its results add up to.

Like `table`, it has no I/O, time or randomness of its own.
"""
