"""Playing one guess at the hidden cards to the end of the batch, and judging how that ends."""

from collections.abc import Iterable, Sequence
from functools import cache

from cardtable.bots.pasur.strong.habits import Habit, Threats
from cardtable.bots.pasur.strong.heaps import (
    CLUBS_AT,
    KINDS,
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
# What the pool is worth to the seat that opens the next batch, fitted by least squares to the
# final leads of two careful habits: its best capture, less a share of what it leaves to the others,
# or in points the cost of having to lay a card that may give away a sur.
_FIRST_CATCH = 1.3
_LEFT_BEHIND = 0.23
_LEFT_FOR_LAST_BATCH = 0.42
_EMPTY_POOL = 0.9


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
        next_is_last = view.stock == BATCH * view.players
        next_surs = self._sur_kinds(self._opener, next_is_last)
        self._unseen = [card for card in unseen if card != view.buried]
        self._opening = Threats(self._catches, next_surs, self._unseen, BATCH)
        self._left_behind = _LEFT_FOR_LAST_BATCH if next_is_last else _LEFT_BEHIND
        self._empty_pool = _EMPTY_POOL * any(next_surs)
        self._threats: dict[tuple[int, int], Threats] = {}
        # Each side's weight in the lead: ours, less the mean of the others.
        self._signs = [1 if side == self._side else -1 / (len(sides) - 1) for side in sides]
        self._turns: list[tuple[int, int, Habit]] = []

    def heap(self, cards: Iterable[Card]) -> Heap:
        return sum(map(self._catches.heaps.__getitem__, cards))

    def habit(self, seat: int, holds: int, careful: bool) -> Habit:
        """How `seat` plays in this batch when it holds so many cards."""
        view = self._view
        threats = self._threats_after(seat, holds) if careful else None
        return Habit(self._catches, self._surs[view.sides[seat]], threats)

    def _threats_after(self, seat: int, holds: int) -> Threats:
        view = self._view
        facing = holds - (seat == view.dealer)
        if not facing and view.stock:
            return self._opening
        if (seat, facing) not in self._threats:
            surs = self._surs[view.sides[self._next_seat[seat]]]
            feared = self._unseen if seat == view.seat else [*self._unseen, *view.cards]
            self._threats[seat, facing] = Threats(self._catches, surs, feared, facing)
        return self._threats[seat, facing]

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
            hope = _FIRST_CATCH * self._opening[pool] - self._left_behind * (pool >> WORTH_AT)
            lead = self._signs[self._opener] * hope / POINT
        else:
            lead = -self._signs[self._opener] * self._empty_pool
        clubs = []
        for sign, pile in zip(self._signs, piles, strict=True):
            lead += sign * (pile >> POINTS_AT & 31)
            clubs.append(pile >> CLUBS_AT & 15)
        return lead + _club_lead(clubs.pop(self._side), *clubs)

    def _sur_kinds(self, side: int, last_batch: bool) -> list[bool]:
        return [makes_sur(self._view, side, card, last_batch) for card in _ONE_OF_EACH_KIND]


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
