"""Omaha's two rankings: exactly two of the seat's cards play with three of the board's.

Before the flop the best two of the seat's cards stand alone. What a board offers is worked out
once for all the seats that meet it.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranking import ace_to_five, high
from cardtable.games.poker.ranking.ace_to_five import EIGHT_BITS
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

Cards = tuple[Card, ...]

_KEYS = tuple(5 ** (card >> 2) for card in FRESH_DECK)


class _Unsuited(dict[int, int]):
    """The strength of five ranks that make no flush, by the sum of their keys."""

    def __missing__(self, key: int) -> int:
        ranks = [rank for rank in range(13) for _ in range(key // 5**rank % 5)]
        cards = [FRESH_DECK[4 * rank + place % 4] for place, rank in enumerate(ranks)]
        found = self[key] = high.strength(cards, ())
        return found


_UNSUITED = _Unsuited()


def high_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How good the best two of `hole` with the best three of `board` are."""
    if len(board) < 3 or len(hole) < 2:
        return high.strength(*_best(high.strength, hole, board))
    threes, suited = _offer(*board)
    twos = [_KEYS[first] + _KEYS[second] for first, second in combinations(hole, 2)]
    found = max([_UNSUITED[two + three] for two in twos for three in threes])
    if suited:
        own = [card for card in hole if card & 3 == suited[0] & 3]
        if len(own) > 1:
            return max(found, high.strength(*_best(high.strength, own, suited)))
    return found


@lru_cache(maxsize=256)
def _offer(*board: Card) -> tuple[set[int], list[Card]]:
    """The keys of a board's sets of three, and its cards of a suit that it has three of."""
    threes = {_KEYS[a] + _KEYS[b] + _KEYS[c] for a, b, c in combinations(board, 3)}
    # A suit that holds three of five cards holds the middle one.
    suit = sorted([card & 3 for card in board])[len(board) // 2]
    suited = [card for card in board if card & 3 == suit]
    return threes, suited if len(suited) > 2 else []


def high_holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The best high hand.

    >>> from cardtable.core.cards import parse_cards
    >>> high_holding(parse_cards("Ah Ad As 2c"), parse_cards("Kh 9h 7h 4h 3d"))
    Holding(category='pair', ranks=('A',), cards=(Ah, Ad, Kh, 9h, 7h))
    """
    return high.holding(*_best(high.strength, hole, board))


def low_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """The strength of the best eight-low, or 0 if there is none."""
    own = shared = 0
    for card in board:
        shared |= EIGHT_BITS[card]
    if shared.bit_count() < 3:
        return 0
    for card in hole:
        own |= EIGHT_BITS[card]
    return _low(own, shared)


@cache
def _low(own: int, shared: int) -> int:
    found = 0
    for two in map(sum, combinations([1 << rank for rank in range(8) if own >> rank & 1], 2)):
        three = shared & ~two
        while three.bit_count() > 3:
            three ^= 1 << three.bit_length() - 1
        found = max(found, ace_to_five.by_eight_bits(two | three))
    return found


def low_holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding | None:
    """The best low hand, if one qualifies."""
    if not low_strength(hole, board):
        return None
    return ace_to_five.holding(*_best(ace_to_five.eight_strength, hole, board))


def _best(
    strength: Callable[[Cards, Cards], int], hole: Sequence[Card], board: Sequence[Card]
) -> tuple[Cards, Cards]:
    """The two and the three that play, by trying every way."""
    ways = product(combinations(hole, min(2, len(hole))), combinations(board, min(3, len(board))))
    return max(ways, key=lambda way: strength(*way))


OMAHA_HIGH = Ranking("omaha-high", high_strength, high_holding)
OMAHA_LOW = Ranking("omaha-low", low_strength, low_holding)
