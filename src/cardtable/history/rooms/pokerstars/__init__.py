"""PokerStars' text, and GGPoker's, which is made after it."""

from cardtable.history.rooms.pokerstars.header import HAND_START
from cardtable.history.rooms.pokerstars.reader import read

__all__ = ["HAND_START", "read"]
