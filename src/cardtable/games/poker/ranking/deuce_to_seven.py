"""Deuce-to-seven low: the worst high hand of up to five cards wins, and aces are only high."""

from collections.abc import Sequence

from cardtable.core.cards import RANKS, Card
from cardtable.games.poker.ranking import high
from cardtable.games.poker.ranking.ace_to_five import CEILING
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

_WHEEL = [RANKS.index(rank) for rank in "5432A"]
_ACE_FIRST = sorted(_WHEEL, reverse=True)
_NO_WHEEL = {
    high.pack(high.STRAIGHT, _WHEEL): high.pack(high.HIGH_CARD, _ACE_FIRST),
    high.pack(high.STRAIGHT_FLUSH, _WHEEL): high.pack(high.FLUSH, _ACE_FIRST),
}


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How low these cards are."""
    found = high.strength(hole, board)
    return CEILING - _NO_WHEEL.get(found, found)


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The hand that one to five cards make.

    >>> from cardtable.core.cards import parse_cards
    >>> holding(parse_cards("2h 3d 4c 5c As"), ())
    Holding(category='low', ranks=('A', '5', '4', '3', '2'), cards=(As, 5c, 4c, 3d, 2h))
    """
    made = high.holding_of(CEILING - strength(hole, board), [*board, *hole])
    if made.category != "high-card":
        return made
    return Holding("low", tuple([card.rank for card in made.cards]), made.cards)


DEUCE_TO_SEVEN = Ranking("deuce-to-seven", strength, holding)
