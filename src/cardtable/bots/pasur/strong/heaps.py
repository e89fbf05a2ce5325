"""A set of cards as one integer, a heap, so that a rollout moves cards by adding and subtracting.

From its lowest bit a heap holds its cards, its clubs, its points and its worth. Each is
a sum over the cards, and worth comes first when two heaps are compared.
"""

from cardtable.core.cards import FRESH_DECK
from cardtable.games.pasur.captures import ELEVEN, JACK, KING, NUMBERS, QUEEN
from cardtable.games.pasur.scoring import CLUBS, POINTS

Heap = int

CLUBS_AT, POINTS_AT, WORTH_AT = 52, 56, 61
_CARDS = (1 << len(FRESH_DECK)) - 1
POINT = 32
"""The worth of one point. Any card is worth 1 more, for the sake of the last capture."""
_CLUB = 27

JACKS, QUEENS, KINGS = 0, 11, 12
KINDS = tuple(
    {JACK: JACKS, QUEEN: QUEENS, KING: KINGS}.get(card >> 2, ELEVEN - NUMBERS[card])
    for card in FRESH_DECK
)
"""By card: what it fishes for. For a number card that is the sum which brings it to eleven."""


def _heaps(club: int) -> tuple[Heap, ...]:
    return tuple(
        (1 << card)
        + ((card in CLUBS) << CLUBS_AT)
        + (POINTS[card] << POINTS_AT)
        + (1 + POINT * POINTS[card] + club * (card in CLUBS) << WORTH_AT)
        for card in FRESH_DECK
    )


_CLUBS_OPEN, _CLUBS_WON = _heaps(_CLUB), _heaps(0)


class Catches(dict[Heap, list[Heap]]):
    """By pool, then by kind of card: the richest heap that it takes, or 0. Filled on demand."""

    def __init__(self, clubs_open: bool) -> None:
        super().__init__({0: [0] * (KINGS + 1)})
        self.heaps = _CLUBS_OPEN if clubs_open else _CLUBS_WON
        """The heap of each single card."""

    def __missing__(self, pool: Heap) -> list[Heap]:
        card = (pool & _CARDS).bit_length() - 1
        heap, kind = self.heaps[card], KINDS[card]
        without = self[pool - heap]
        self[pool] = catches = without.copy()
        if kind >= QUEENS:
            catches[kind] = max(catches[kind], heap)
            return catches
        catches[JACKS] += heap
        if number := NUMBERS[card]:
            if heap > catches[number]:
                catches[number] = heap
            for total in range(number + 1, ELEVEN):
                if (rest := without[total - number]) and rest + heap > catches[total]:
                    catches[total] = rest + heap
        return catches
