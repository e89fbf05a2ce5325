"""Each game's rules and encoding as kernels, over one row of integers for each hand.

A module has `rules_of(options)`, which makes the array that its kernels read, `WIDTH`, the size of
a row, and three kernels that work on all rows: `deal`, `move` and `observe`. A row begins
with the seat to act. The kernels trust their
input, which `Batch` has checked. `games/encodings.py` says what the numbers must be.
"""
