"""The quick rule that a seat follows in a rollout. `reading` also judges real plays by it.

It looks only at the seat's own cards and the pool, never at another seat's guessed cards.
"""

from collections.abc import Sequence
from math import comb, inf

from cardtable.bots.pasur.strong.heaps import JACKS, KINDS, POINT, WORTH_AT, Catches, Heap
from cardtable.core.cards import Card
from cardtable.games.pasur.scoring import SUR

_SUR_WORTH = SUR * POINT
_JACK_IN_HAND = 1.5 * POINT


class Threats(dict[Heap, float]):
    """By pool: the worth of the best capture from it, on average. Filled on demand."""

    def __init__(
        self, catches: Catches, surs: Sequence[bool], unseen: Sequence[Card], holds: int
    ) -> None:
        """The seat holds `holds` of the `unseen` cards. `surs` says which kinds make a sur."""
        self._catches = catches
        worths: dict[int, list[int]] = {}
        for card in unseen:
            worths.setdefault(KINDS[card], []).append(catches.heaps[card] >> WORTH_AT)
        # A jack scores its own worth whenever it is played, so that is no threat from the pool.
        self._kinds = [
            (kind, len(its), sum(its) / len(its) * (kind != JACKS), _SUR_WORTH * surs[kind])
            for kind, its in worths.items()
        ]
        hands = comb(len(unseen), holds) or 1
        self._lacks = [comb(rest, holds) / hands for rest in range(len(unseen), -1, -1)]
        """By a number of cards: the chance that the seat holds none of them."""

    def __missing__(self, pool: Heap) -> float:
        catches, lacks = self._catches[pool], self._lacks
        gains = [
            ((taken >> WORTH_AT) + (own + sur if taken == pool else own), many)
            for kind, many, own, sur in self._kinds
            if (taken := catches[kind])
        ]
        gains.sort(reverse=True)
        threat, better = 0.0, 0
        for gain, many in gains:
            threat += gain * (lacks[better] - lacks[better + many])
            better += many
        self[pool] = threat
        return threat


class Habit:
    """Take the most. A careful seat, one with `threats`, also saves jacks and leaves little."""

    __slots__ = ("_catches", "_threats", "surs")

    def __init__(self, catches: Catches, surs: Sequence[bool], threats: Threats | None) -> None:
        self._catches = catches
        self._threats = threats
        self.surs = surs

    def pick(self, cards: Sequence[int], pool: Heap) -> tuple[float, int, Heap]:
        """The appeal of the best of these cards, that card, and what it takes."""
        catches, heaps, threats = self._catches[pool], self._catches.heaps, self._threats
        most, best, catch = -inf, 0, 0
        appeal: float
        for card in cards:
            kind, heap = KINDS[card], heaps[card]
            if taken := catches[kind]:
                left = pool - taken
                appeal = taken + heap >> WORTH_AT
                if not left and self.surs[kind]:
                    appeal += _SUR_WORTH
            else:
                left = pool + heap
                appeal = -(heap >> WORTH_AT) if threats is None else 0
            if threats is not None:
                appeal -= threats[left]
                if kind == JACKS:
                    appeal -= _JACK_IN_HAND + (heap >> WORTH_AT)
            if appeal > most:
                most, best, catch = appeal, card, taken
        return most, best, catch
