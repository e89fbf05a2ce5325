"""The badugi ranking: the most cards with no rank or suit twice, and then the lowest. Aces are low.

A set of cards is a bit for each rank and each suit in it, so a card fits if it shares no bit.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

_CATEGORIES = ("one-card", "two-card", "three-card", "badugi")
_BITS = tuple(16 << LOW_RANKS[card] | 1 << (card & 3) for card in FRESH_DECK)


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How good the best set among these cards is."""
    sets = [0]
    for card in (*hole, *board):
        bits = _BITS[card]
        for held in sets:
            # The sets that this adds hold the card, so the loop passes over them.
            if not held & bits:
                sets.append(held | bits)
    return max(map(_worth, sets))


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The best set among one to four cards.

    >>> from cardtable.core.cards import parse_cards
    >>> holding(parse_cards("Ah 2h 2d 7c"), ())
    Holding(category='three-card', ranks=('7', '2', 'A'), cards=(7c, 2d, Ah))
    """
    found = strength(hole, board)
    size = found >> 13
    cards = sorted([*board, *hole], key=LOW_RANKS.__getitem__, reverse=True)
    best = next(some for some in combinations(cards, size) if strength(some, ()) == found)
    return Holding(_CATEGORIES[size - 1], tuple([card.rank for card in best]), best)


@cache
def _worth(held: int) -> int:
    """The set's size, and below it the ranks that it lacks: lacking a higher one counts more."""
    ranks = held >> 4
    return ranks.bit_count() << 13 | ranks ^ 0x1FFF


BADUGI = Ranking("badugi", strength, holding)
