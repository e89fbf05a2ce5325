"""The short-deck ranking: a flush beats a full house, and A-6-7-8-9 is the lowest straight.

It is the high ranking with those two changes. Seven cards never hold both a flush and a full
house, so the same five cards play and only the two categories change places.
"""

from collections.abc import Sequence

from cardtable.core.cards import RANKS, Card
from cardtable.games.poker.ranking import high
from cardtable.games.poker.ranking.high import FLUSH, FULL_HOUSE, STRAIGHT, STRAIGHT_FLUSH
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

_LOWEST_RUN = [RANKS.index(rank) for rank in "9876A"]
_RUN_IN_CLUBS = sum(1 << 4 * rank for rank in _LOWEST_RUN)
_RUN = high.pack(STRAIGHT, _LOWEST_RUN)
_SUITED_RUN = high.pack(STRAIGHT_FLUSH, _LOWEST_RUN)
_CHANGE = {FLUSH: 1 << 20, FULL_HOUSE: -1 << 20}


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How good the best five of these cards are."""
    found = _as_high(hole, board)
    return found + _CHANGE.get(found >> 20, 0)


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The best hand of one to seven cards.

    >>> from cardtable.core.cards import parse_cards
    >>> holding(parse_cards("Ah 6d"), parse_cards("7c 8d 9s"))
    Holding(category='straight', ranks=('9',), cards=(9s, 8d, 7c, 6d, Ah))
    """
    return high.holding_of(_as_high(hole, board), [*board, *hole])


def _as_high(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """The strength in the high ranking, but with A-6-7-8-9 counted as a straight."""
    found = high.strength(hole, board)
    held = 0
    for card in (*hole, *board):
        held |= 1 << card
    if (held | held >> 1 | held >> 2 | held >> 3) & _RUN_IN_CLUBS != _RUN_IN_CLUBS:
        return found
    suited = any(held >> suit & _RUN_IN_CLUBS == _RUN_IN_CLUBS for suit in range(4))
    return max(found, _SUITED_RUN if suited else _RUN)


SHORT_DECK = Ranking("short-deck", strength, holding)
