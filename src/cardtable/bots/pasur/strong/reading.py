"""What the other seats' plays say of their habits and of the cards that they still hold.

A card that would have been a better play than the one made is unlikely to be held. It is never
ruled out, since anyone may pass up a capture.
"""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import NamedTuple

from cardtable.bots.pasur.strong.heaps import POINT, Heap
from cardtable.bots.pasur.strong.rollout import Rollouts
from cardtable.core.cards import Card
from cardtable.games.pasur.state import BATCH
from cardtable.games.pasur.view import PasurView

_DOUBT = 0.15 * POINT
"""The difference in appeal at which a habit begins to tell two cards apart."""
_WHIM = 0.04
_BENEFIT_OF_DOUBT = 0.5 * POINT


class _Play(NamedTuple):
    card: Card
    pool: Heap


class Reading:
    """The hidden cards, as the seat to act should suppose them to lie."""

    def __init__(self, view: PasurView, unseen: Sequence[Card], rollouts: Rollouts) -> None:
        self._view, self._rollouts = view, rollouts
        self._unseen = [card for card in unseen if card != view.buried]
        self._known: list[list[int]] = [[] for _ in view.held]
        if view.last_batch and view.buried in unseen:
            assert view.buried is not None
            self._known[view.dealer].append(view.buried)
        self.careful = [True] * view.players
        """By seat: whether it has looked beyond the points on offer."""
        self._odds: dict[int, dict[int, float]] = {}
        for seat, plays in enumerate(self._plays()):
            if seat == view.seat:
                self._known[seat] = list(view.cards)
            elif view.held[seat]:
                earlier = len(plays) - (BATCH - view.held[seat])
                self.careful[seat] = self._is_careful(seat, plays[:earlier])
                self._odds[seat] = self._weights(seat, plays[earlier:])

    def deal(self, rng: Random) -> list[list[int]]:
        """Each seat's cards, in one guess."""
        hands = [cards.copy() for cards in self._known]
        dealt: list[int] = []
        chance = rng.random
        for seat, odds in self._odds.items():
            # Each card gets a random number, which tends to be low if the card is likely. The seat
            # takes the lowest.
            lots = {card: chance() / odds[card] for card in odds if card not in dealt}
            drawn = sorted(lots, key=lots.__getitem__)[: self._view.held[seat] - len(hands[seat])]
            hands[seat] += drawn
            dealt += drawn
        return hands

    def _plays(self) -> list[list[_Play]]:
        """By seat: each card that it has played, and the pool that it faced."""
        plays: list[list[_Play]] = [[] for _ in self._view.held]
        pool = played = 0
        for event in self._view.events:
            if event.private:
                continue
            cards = [card for card in event.cards if card is not None]
            if event.type == "play":
                assert event.seat is not None
                plays[event.seat].append(_Play(cards[0], pool))
                played = self._rollouts.heap(cards)
                pool += played
            elif event.type == "take":
                pool -= played + self._rollouts.heap(cards)
            elif event.type == "pool":
                pool += self._rollouts.heap(cards)
            elif event.type == "bury":
                pool -= self._rollouts.heap(cards)
        return plays

    def _is_careful(self, seat: int, plays: Sequence[_Play]) -> bool:
        """Which habit better explains the finished batches, whose cards are all known by now."""

        def regret(careful: bool) -> float:
            habit, total = self._rollouts.habit(seat, BATCH - 1, careful), 0.0
            for turn, (card, pool) in enumerate(plays):
                held = [play.card for play in plays[turn : (turn // BATCH + 1) * BATCH]]
                total += habit.pick(held, pool)[0] - habit.pick([card], pool)[0]
            return total

        return regret(True) < regret(False) + _BENEFIT_OF_DOUBT

    def _weights(self, seat: int, plays: Sequence[_Play]) -> dict[int, float]:
        weights: dict[int, float] = dict.fromkeys(self._unseen, 1.0)
        for turn, (card, pool) in enumerate(plays):
            habit = self._rollouts.habit(seat, BATCH - turn, self.careful[seat])
            chosen = habit.pick([card], pool)[0]
            for other in weights:
                better = habit.pick([other], pool)[0] - chosen
                weights[other] *= _WHIM + 1 / (1 + exp(better / _DOUBT))
        return weights
