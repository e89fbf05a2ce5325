"""Playing one guess at the hidden cards to the end of the batch, and judging how that ends."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb

from cardtable.bots.pasur.strong_habits import SUR_WORTH, Habit
from cardtable.bots.pasur.strong_heaps import (
    CLUBS_AT,
    JACKS,
    KINDS,
    PICTURE_PIPS,
    PIPS,
    POINT,
    POINTS_AT,
    WORTH_AT,
    Catches,
    Heap,
)
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.captures import makes_sur
from cardtable.games.pasur.scoring import CLUBS, MOST_CLUBS, SUR
from cardtable.games.pasur.seating import seating_for
from cardtable.games.pasur.state import BATCH
from cardtable.games.pasur.view import PasurView

_ONE_OF_EACH_KIND = sorted(FRESH_DECK[::4], key=KINDS.__getitem__)
_FIRST_PICK = 0.25
"""The lead that opening the next batch gives, as a share of the pool's worth."""
_EMPTY_POOL = 0.8
"""In points: what it costs to open the next batch with a card that may give away a sur."""
_SUR_HOPE = 1.1


class Rollouts:
    """What all the rollouts of one decision have in common."""

    def __init__(self, view: PasurView, unseen: Sequence[Card]) -> None:
        assert view.seat is not None
        self._view, self._side = view, view.sides[view.seat]
        self._next_seat = seating_for(view.players).next_seat
        self._opener = view.sides[self._next_seat[view.dealer]]
        clubs_open = all(2 * len(CLUBS.intersection(pile)) < len(CLUBS) for pile in view.piles)
        self._catches = Catches(clubs_open)
        self._pool = self.heap(view.board)
        self._piles = [self.heap(pile) for pile in view.piles]
        sides = range(len(view.piles))
        self._surs = [self._sur_kinds(side, view.last_batch) for side in sides]
        self._next_surs = self._sur_kinds(self._opener, view.stock == BATCH * view.players)
        self._unseen = Counter(KINDS[card] for card in unseen)
        self._next_dangers = self._dangers(self._next_surs, self._unseen, BATCH)
        # Each side's weight in the lead: ours, less the mean of the others.
        self._signs = [1 if side == self._side else -1 / (len(sides) - 1) for side in sides]
        self._turns: list[tuple[int, int, Habit]] = []

    def heap(self, cards: Iterable[Card]) -> Heap:
        return sum(map(self._catches.heaps.__getitem__, cards))

    def habit(self, seat: int, holds: int, careful: bool) -> Habit:
        """How `seat` plays in this batch when it holds so many cards."""
        view, following = self._view, self._next_seat[seat]
        facing = holds - (seat == view.dealer)
        if facing:
            dangers = self._dangers(self._surs[view.sides[following]], self._unseen, facing)
        else:
            dangers = self._next_dangers
        return Habit(self._catches, self._surs[view.sides[seat]], dangers, careful)

    def expect(self, careful: Sequence[bool]) -> None:
        """Lay out the turns that follow ours in this batch, given which seats are careful."""
        view = self._view
        assert view.seat is not None
        held = list(view.held)
        held[view.seat] -= 1
        seat = self._next_seat[view.seat]
        while held[seat]:
            habit = self.habit(seat, held[seat], careful[seat])
            self._turns.append((seat, view.sides[seat], habit))
            held[seat] -= 1
            seat = self._next_seat[seat]

    def lead(self, card: Card, taken: Heap, deals: Iterable[list[list[int]]]) -> list[float]:
        """For each deal, the lead in points that we may expect after this move."""
        view, heaps, signs = self._view, self._catches.heaps, self._signs
        assert view.seat is not None
        first_piles, first_last, first_surs = self._piles.copy(), view.last_capture or 0, 0.0
        if taken:
            first_pool, first_last = self._pool - taken, self._side
            first_piles[self._side] += taken + heaps[card]
            first_surs += not first_pool and self._surs[self._side][KINDS[card]]
        else:
            first_pool = self._pool + heaps[card]
        leads = []
        for deal in deals:
            pool, piles, last, surs = first_pool, first_piles.copy(), first_last, first_surs
            hands = [cards.copy() for cards in deal]
            hands[view.seat].remove(card)
            for seat, side, habit in self._turns:
                cards = hands[seat]
                if len(cards) == 1:
                    played = cards[0]
                    catch = self._catches[pool][KINDS[played]]
                else:
                    _, played, catch = habit.pick(cards, pool)
                    cards.remove(played)
                if catch:
                    pool -= catch
                    piles[side] += catch + heaps[played]
                    last = side
                    if not pool and habit.surs[KINDS[played]]:
                        surs += signs[side]
                else:
                    pool += heaps[played]
            leads.append(SUR * surs + self._judge(pool, piles, last))
        return leads

    def _judge(self, pool: Heap, piles: list[Heap], last: int) -> float:
        """Our lead at the end of the batch, surs apart, with what the rest should add to it."""
        lead = 0.0
        if self._view.last_batch:
            piles[last] += pool
        elif pool:
            hope = _FIRST_PICK * (self._catches[pool][JACKS] >> WORTH_AT)
            hope += _SUR_HOPE * self._next_dangers.get(pool & PIPS, 0)
            lead = self._signs[self._opener] * hope / POINT
        elif any(self._next_surs):
            lead = -self._signs[self._opener] * _EMPTY_POOL
        clubs = []
        for sign, pile in zip(self._signs, piles, strict=True):
            lead += sign * (pile >> POINTS_AT & 31)
            clubs.append(pile >> CLUBS_AT & 15)
        return lead + _club_lead(clubs.pop(self._side), *clubs)

    def _sur_kinds(self, side: int, last_batch: bool) -> list[bool]:
        return [makes_sur(self._view, side, card, last_batch) for card in _ONE_OF_EACH_KIND]

    @staticmethod
    def _dangers(surs: Sequence[bool], unseen: Counter[int], holds: int) -> dict[int, float]:
        """By a pool's pips: the worth of a sur, times the chance that a seat can make it."""
        total = max(unseen.total(), holds)
        return {
            PICTURE_PIPS.get(kind, kind): SUR_WORTH
            * (1 - comb(total - many, holds) / comb(total, holds))
            for kind, many in unseen.items()
            if surs[kind]
        }


@cache
def _club_lead(ours: int, *others: int) -> float:
    """The lead to expect from the most clubs, if each club that is left may go to any side."""
    clubs = [ours, *others]
    if sum(clubs) == len(CLUBS):
        winning = max(clubs) if clubs.count(max(clubs)) == 1 else min(clubs)
        return MOST_CLUBS if ours == winning else -MOST_CLUBS / len(others)
    sides = range(len(clubs))
    futures = ([many + (side == taker) for side, many in enumerate(clubs)] for taker in sides)
    return sum(_club_lead(*future) for future in futures) / len(clubs)
