"""Bots: players that decide from a seat's view alone."""

from cardtable.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
