"""Bots: players that decide from a seat's view alone.

`bot` makes a built-in bot of one of the `LEVELS`. Any object with a method `choose(view)` that
returns an action is a `Bot` too.
"""

from cardtable.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
