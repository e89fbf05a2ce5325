"""Every start's exact equity against every other, and blind against blind as push or fold."""

from collections import defaultdict
from functools import cache
from itertools import combinations, permutations

import numpy as np

from cardtable.bots.poker.expert.holdings import STARTS, start
from cardtable.core.cards import FRESH_DECK
from cardtable.fast.bits import Array
from cardtable.games.poker.equity import equity

_RENAMINGS = [
    [card & ~3 | suits[card & 3] for card in range(52)] for suits in permutations(range(4))
]
_STEPS = 3000

Pair = tuple[int, ...]


def _by_start() -> dict[int, list[Pair]]:
    hands: dict[int, list[Pair]] = defaultdict(list)
    for hand in combinations(range(52), 2):
        hands[start(*hand)].append(hand)
    return hands


def meetings() -> Array:
    """The chance that the two blinds are dealt each two starts."""
    hands, ways = _by_start(), np.zeros((STARTS, STARTS))
    for own, (first, *_) in hands.items():
        for other, theirs in hands.items():
            ways[own, other] = len(hands[own]) * sum({*first}.isdisjoint(hand) for hand in theirs)
    ways /= ways.sum()
    return ways


def equities() -> Array:
    """Each start's share of the pot against each other, over every board. It takes a minute."""
    hands, shares = _by_start(), np.full((STARTS, STARTS), 0.5)
    for own, other in combinations(range(STARTS), 2):
        first = hands[own][0]
        duels = [_renamed(first, hand) for hand in hands[other] if {*first}.isdisjoint(hand)]
        shares[own, other] = np.mean([_share(*duel) for duel in duels])
        shares[other, own] = 1 - shares[own, other]
    return shares


def _renamed(*hands: Pair) -> tuple[Pair, ...]:
    """The first of the duels that differ from this one only in the names of the suits."""
    return min(
        tuple(tuple(sorted(names[card] for card in hand)) for hand in hands) for names in _RENAMINGS
    )


@cache
def _share(*hands: Pair) -> float:
    return equity([[FRESH_DECK[card] for card in hand] for hand in hands]).shares[0]


class PushOrFold:
    """The game at one stack. Values are the small blind's, in big blinds."""

    def __init__(self, stack: float, shares: Array, chances: Array) -> None:
        self._chances = chances
        self._called = chances * (2 * shares - 1) * stack

    def gains_by_pushing(self, calls: Array) -> Array:
        gains: Array = self._called @ calls + self._chances @ (1.5 - calls)
        return gains

    def gains_by_calling(self, pushes: Array) -> Array:
        gains: Array = pushes @ (self._chances - self._called)
        return gains

    def exploitability(self, pushes: Array, calls: Array) -> float:
        """What an exact best response wins in a hand, on average over the two seats."""
        pushing, calling = self.gains_by_pushing(calls), self.gains_by_calling(pushes)
        small = np.maximum(pushing, 0).sum() - pushing @ pushes
        return float(small + np.maximum(calling, 0).sum() - calling @ calls) / 2

    def solve(self) -> tuple[Array, Array]:
        """How often each start pushes, and calls, by CFR+."""
        regrets, totals = np.zeros((2, 2, STARTS)), np.zeros((2, STARTS))
        plays = np.full((2, STARTS), 0.5)
        for weight in range(1, _STEPS + 1):
            for seat, gains_by in enumerate((self.gains_by_pushing, self.gains_by_calling)):
                gains = gains_by(plays[1 - seat])
                regrets[seat] += gains * (1 - plays[seat]), -gains * plays[seat]
                playing, folding = regrets[seat] = np.maximum(regrets[seat], 0)
                plays[seat] = (playing + 1e-30) / (playing + folding + 2e-30)
            totals += weight * plays
        pushes, calls = totals / (_STEPS * (_STEPS + 1) / 2)
        return pushes, calls
