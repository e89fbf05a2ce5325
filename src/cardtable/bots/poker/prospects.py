"""What a casual player makes of its cards: all that its betting needs to know of a poker game."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from cardtable.games.poker.view import PokerView


class Prospects(Struct, frozen=True):
    """A hand against the hands that one rival might hold. Each figure is from 0 to 1."""

    wins: float
    """The share of them that it beats now."""
    ties: float
    draw: float
    """The chance that the next card makes it a big hand."""


class Judge(Struct, frozen=True):
    """How to size up a hand in one poker game."""

    start: Callable[[PokerView], float | None]
    """In the first round, the share of starting hands that are better; after it, `None`."""
    prospects: Callable[[PokerView, Random], Prospects]
