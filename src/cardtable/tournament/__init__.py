"""A tournament at many tables, as a pure state machine: it has no I/O, time or randomness.

`entries` takes players in and `commands` takes the host's word. `reports` hears what the tables
say, `balancing` seats the players, `standing` places and pays them, and `orders` works out what
each table must be told.
"""
