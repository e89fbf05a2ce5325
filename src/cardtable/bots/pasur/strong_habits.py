"""The quick rule that a seat follows in a rollout, and by which its real plays are read.

It sees only the seat's own cards and the pool, so no rollout profits from a hidden card.
"""

from collections.abc import Sequence

from cardtable.bots.pasur.strong_heaps import (
    JACKS,
    KINDS,
    PIPS,
    POINT,
    WORTH_AT,
    Catches,
    Heap,
)
from cardtable.games.pasur.scoring import SUR

SUR_WORTH = SUR * POINT
_JACK_IN_HAND = 1.5 * POINT
_POOL_AT_RISK = 0.3
"""The share of a pool's worth that the next seat may be expected to take."""


class Habit:
    """Take the most; and, if careful, save a jack and leave little behind."""

    __slots__ = ("_catches", "_dangers", "_jack", "_risk", "surs")

    def __init__(
        self, catches: Catches, surs: Sequence[bool], dangers: dict[int, float], careful: bool
    ) -> None:
        """`surs` says by kind what makes one; `dangers` is the next seat's hope of one, by pips."""
        self._catches = catches
        self.surs = surs
        self._dangers = dangers if careful else {}
        self._risk = _POOL_AT_RISK * careful
        self._jack = _JACK_IN_HAND * careful

    def pick(self, cards: Sequence[int], pool: Heap) -> tuple[float, int, Heap]:
        """The appeal of the best of these cards, that card, and what it takes."""
        catches, heaps = self._catches[pool], self._catches.heaps
        dangers, risk = self._dangers, self._risk
        most, best, catch = -1e9, 0, 0
        for card in cards:
            kind, heap = KINDS[card], heaps[card]
            appeal: float
            if taken := catches[kind]:
                left = pool - taken
                appeal = taken + heap >> WORTH_AT
                if not left and self.surs[kind]:
                    appeal += SUR_WORTH
            else:
                left, appeal = pool + heap, 0
            if risk:
                appeal -= risk * (left >> WORTH_AT) + dangers.get(left & PIPS, 0)
                if kind == JACKS:
                    appeal -= self._jack + (heap >> WORTH_AT)
            if appeal > most:
                most, best, catch = appeal, card, taken
        return most, best, catch
