"""The ways in which the cards still to come can fall, every one or at random.

A runout is each seat's final cards, the final board, and the number of deals that it stands for.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

from cardtable.core.cards import FRESH_DECK, Card

Cards = tuple[Card, ...]
Runout = tuple[Sequence[Cards], Cards, int]

# The most boards that `_unlike_boards` can give, which is for a whole deck: those that differ by
# ranks alone, plus those with 3, 4 or 5 cards of a suit.
_MOST_UNLIKE_BOARDS = 6175 + 4 * (comb(13, 3) * 91 + comb(13, 4) * 13 + comb(13, 5))


class Runouts:
    """The ways to complete some hands and a board from `deck`.

    `places` holds the known cards of each hand and, last, of the board. `lacks` says how many more
    cards each of them needs.
    """

    def __init__(self, places: list[Cards], lacks: list[int], deck: list[Card]) -> None:
        self._places, self._lacks, self._deck = places, lacks, deck
        self._only_a_board = lacks[-1] == sum(lacks) == 5

    def most(self) -> int:
        """A bound on the number that `every` gives."""
        left, deals = len(self._deck), 1
        for count in self._lacks:
            deals *= comb(left, count)
            left -= count
        return min(deals, _MOST_UNLIKE_BOARDS) if self._only_a_board else deals

    def every(self) -> Iterator[Runout]:
        """Yield every runout."""
        if self._only_a_board:
            hands = self._places[:-1]
            return ((hands, board, count) for board, count in _unlike_boards(self._deck))
        return self._after([], self._deck)

    def sample(self, count: int, rng: Random) -> Iterator[Runout]:
        """Yield `count` random runouts, each dealt afresh."""
        needed = sum(self._lacks)
        for _ in range(count):
            cards, start, filled = tuple(rng.sample(self._deck, needed)), 0, []
            for place, lack in zip(self._places, self._lacks, strict=True):
                filled.append(place + cards[start : start + lack])
                start += lack
            yield filled[:-1], filled[-1], 1

    def _after(self, hands: list[Cards], deck: list[Card]) -> Iterator[Runout]:
        """Yield the runouts that begin with these finished hands."""
        place, lack = self._places[len(hands)], self._lacks[len(hands)]
        is_board = len(hands) == len(self._places) - 1
        more_to_deal = any(self._lacks[len(hands) + 1 :])
        for cards in combinations(deck, lack):
            if is_board:
                yield hands, place + cards, 1
            else:
                left = [card for card in deck if card not in cards] if more_to_deal else deck
                yield from self._after([*hands, place + cards], left)


def _unlike_boards(deck: list[Card]) -> Iterator[tuple[Cards, int]]:
    """One five-card board for each set that plays alike, with the size of the set.

    A seat adds two cards at most, so a suit matters only if the board has three of it. That leaves
    a tenth of the boards to rank. The other cards' suits are arbitrary, and may repeat a held card.
    """
    flushless = dict(_rank_sets(deck, 5))
    for suit in range(4):
        suited = [card for card in deck if card & 3 == suit]
        others = [card for card in deck if card & 3 != suit]
        for size in (3, 4, 5):
            for ranks, count in _rank_sets(others, 5 - size):
                rest = tuple([FRESH_DECK[4 * rank + (suit + 1) % 4] for rank in ranks])
                for cards in combinations(suited, size):
                    board = cards + rest
                    flushless[tuple(sorted([card >> 2 for card in board]))] -= count
                    yield board, count
    for ranks, count in flushless.items():
        if count:
            yield tuple([FRESH_DECK[4 * rank + at % 4] for at, rank in enumerate(ranks)]), count


def _rank_sets(deck: list[Card], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of so many ranks, lowest first, and the number of ways to draw it."""
    left = Counter(card >> 2 for card in deck)
    for ranks in combinations_with_replacement(sorted(left), size):
        if ways := prod([comb(left[rank], ranks.count(rank)) for rank in set(ranks)]):
            yield ranks, ways
