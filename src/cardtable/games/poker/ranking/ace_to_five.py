"""Ace-to-five low, and the eight-low of hi-lo games: aces are low, and only pairs count against.

A strength is `CEILING` minus a high strength, with the ranks counted from the ace. A hand that
qualifies as an eight-low has the same strength in both rankings.
"""

from collections.abc import Sequence
from functools import cache

from cardtable.core.cards import FRESH_DECK, RANKS, Card
from cardtable.games.poker.ranking import high
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

CEILING = len(high.CATEGORIES) << 20
"""Above every high strength."""
LOW_RANKS = tuple(((card >> 2) + 1) % len(RANKS) for card in FRESH_DECK)
"""Each card's rank with the ace as 0."""
EIGHT_BITS = tuple(1 << rank if rank < 8 else 0 for rank in LOW_RANKS)
"""Each card's rank as a bit, or 0 above the eight."""

_KEYS = tuple(5**rank for rank in LOW_RANKS)
# By the size of the largest group, and the number of different ranks that are paired.
_CATEGORIES = {
    (1, 0): high.HIGH_CARD,
    (2, 1): high.PAIR,
    (2, 2): high.TWO_PAIR,
    (3, 1): high.TRIPS,
    (3, 2): high.FULL_HOUSE,
    (4, 1): high.QUADS,
}

_by_rank_counts: dict[int, int] = {}


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How good the lowest five of these cards are."""
    key = 0
    for card in hole:
        key += _KEYS[card]
    for card in board:
        key += _KEYS[card]
    try:
        return _by_rank_counts[key]
    except KeyError:
        found = _by_rank_counts[key] = _lowest([LOW_RANKS[card] for card in (*hole, *board)])
        return found


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The lowest hand of one to seven cards.

    >>> from cardtable.core.cards import parse_cards
    >>> holding(parse_cards("Ah 2h 2d 7h Kc 4h 5h"), ())
    Holding(category='low', ranks=('7', '5', '4', '2', 'A'), cards=(7h, 5h, 4h, 2h, Ah))
    """
    category, _, playing = high.reading(CEILING - strength(hole, board))
    left = [*board, *hole]
    best = [left.pop([LOW_RANKS[card] for card in left].index(rank)) for rank in playing]
    ranks = [card.rank for card in best]
    if category == high.HIGH_CARD:
        return Holding("low", tuple(ranks), tuple(best))
    paired = [rank for rank in dict.fromkeys(ranks) if ranks.count(rank) > 1]
    return Holding(high.CATEGORIES[category], tuple(paired), tuple(best))


def _lowest(ranks: list[int]) -> int:
    once = sorted(set(ranks))
    if len(once) >= 5:
        return CEILING - high.pack(high.HIGH_CARD, once[4::-1])
    # One of each rank plays before any second card does, and every second before a third.
    five = [rank for copies in range(4) for rank in once if ranks.count(rank) > copies][:5]
    grouped = sorted(five, key=lambda rank: (five.count(rank), rank), reverse=True)
    paired = sum([five.count(rank) > 1 for rank in once])
    return CEILING - high.pack(_CATEGORIES[five.count(grouped[0]), paired], grouped)


def eight_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """The strength of the lowest five different ranks up to eight, or 0 if there are fewer."""
    bits = 0
    for card in hole:
        bits |= EIGHT_BITS[card]
    for card in board:
        bits |= EIGHT_BITS[card]
    return by_eight_bits(bits)


@cache
def by_eight_bits(bits: int) -> int:
    """The eight-low strength of a set of `EIGHT_BITS`."""
    return _lowest([rank for rank in range(8) if bits >> rank & 1]) if bits.bit_count() > 4 else 0


def eight_holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding | None:
    """The lowest hand, if it qualifies."""
    return holding(hole, board) if eight_strength(hole, board) else None


ACE_TO_FIVE = Ranking("ace-to-five", strength, holding)
EIGHT_LOW = Ranking("eight-low", eight_strength, eight_holding)
