"""Whose up cards open a round of stud."""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.games.poker.ranking import ace_to_five, high


def showing(up_cards: Sequence[Card], low: bool) -> int:
    """Rank one to four up cards: the greatest opens. They are too few for a straight or flush."""
    return ace_to_five.strength(up_cards, ()) if low else high.strength(up_cards, ())
