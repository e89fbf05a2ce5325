"""Pasur as a sensible relative plays it: one move at a time, from the view alone.

A move is worth what it takes, less what the next seat can expect to take from the pool that it
leaves. The bot remembers which cards have gone, and supposes the rest to be anywhere.
"""

from math import comb
from random import Random

from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.captures import JACK, Move, makes_sur, moves
from cardtable.games.pasur.scoring import CLUBS, POINTS, SUR
from cardtable.games.pasur.seating import seating_for
from cardtable.games.pasur.state import BATCH
from cardtable.games.pasur.view import PasurView

_CLUB = 0.9
"""What a club is worth in points, while no side has yet won the most clubs."""
_MAJORITY = 7
_CARD = 0.03
_JACK_IN_HAND = 1.5
"""What a jack that is kept may hope to sweep up later in the batch."""


def choose(view: PasurView, rng: Random) -> Action:
    """The legal action that is worth the most; chance picks among equals."""
    if len(view.legal) == 1:
        return view.legal[0]
    unseen_cards = _Unseen(view)
    worths = [
        round(unseen_cards.worth(action.cards[0], action.cards[1:]), 6) for action in view.legal
    ]
    best = max(worths)
    return rng.choice([a for a, worth in zip(view.legal, worths, strict=True) if worth == best])


class _Unseen:
    """What the seat to act makes of the table."""

    def __init__(self, view: PasurView) -> None:
        assert view.seat is not None
        self._view = view
        self._side = view.sides[view.seat]
        following = seating_for(view.players).next_seat[view.seat]
        self._next_side = view.sides[following]
        self._next_holds = view.held[following] or (BATCH if view.stock else 0)
        self._next_in_last_batch = view.last_batch or (
            not view.held[following] and view.stock == BATCH * view.players
        )
        seen = {*view.cards, *view.board, *(card for pile in view.piles for card in pile)}
        if view.buried and not (self._next_in_last_batch and following == view.dealer):
            seen.add(view.buried)
        self._unseen = [card for card in FRESH_DECK if card not in seen]
        decided = any(len(CLUBS.intersection(pile)) >= _MAJORITY for pile in view.piles)
        club = 0 if decided else _CLUB
        self._values = [POINTS[card] + _CARD + club * (card in CLUBS) for card in FRESH_DECK]

    def worth(self, card: Card, taken: tuple[Card, ...]) -> float:
        view = self._view
        if taken:
            left = [lying for lying in view.board if lying not in taken]
            gain = self._gain((card, taken), len(view.board), self._side, view.last_batch)
        else:
            left, gain = [*view.board, card], 0
        if card >> 2 == JACK and len(view.cards) > 1:
            # A jack that is kept will almost surely bank its own worth, and more.
            gain -= self._values[card] + _JACK_IN_HAND
        return gain - self._risk(left)

    def _gain(self, move: Move, pool_size: int, side: int, last_batch: bool) -> float:
        card, taken = move
        sur = len(taken) == pool_size and makes_sur(self._view, side, card, last_batch)
        return self._values[card] + sum(self._values[each] for each in taken) + SUR * sur

    def _risk(self, pool: list[Card]) -> float:
        """The next seat's best capture, on average over the cards that it may hold."""
        if not self._next_holds:
            return 0
        best: dict[Card, float] = {}
        for card, taken in moves(self._unseen, pool):
            if taken:
                move = (card, taken)
                gain = self._gain(move, len(pool), self._next_side, self._next_in_last_batch)
                own = self._values[card] if card >> 2 == JACK else 0
                best[card] = max(best.get(card, 0), gain - own)
        unseen, holds = len(self._unseen), self._next_holds
        # A capture is its best if it holds that card, and none of those that would take more.
        gains = enumerate(sorted(best.values(), reverse=True), 1)
        total = sum(gain * comb(unseen - place, holds - 1) for place, gain in gains)
        return total / comb(unseen, holds)
