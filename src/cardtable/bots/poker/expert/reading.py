"""A view's betting, and its cards, as the blueprint knows them."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from cardtable.bots.poker.expert import betting, holdings
from cardtable.bots.poker.expert.betting import ALL_IN, CALL, FOLDED, LARGE, SMALL, WAITING, Betting
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.sampling.stakes import starting_stacks
from cardtable.games.poker.view import PokerView

_BLINDS = {"small-blind": 1, "big-blind": 2, "straddle": 2, "post": 2}
_BEHIND_THE_HIJACK, _BEHIND_THE_FIRST_OF_SIX = 4, 5


class PastMove(NamedTuple):
    place: int
    street: int
    situation: int
    move: int


class Reading:
    """The betting so far. A seat's `place` counts the seats dealt in, from the button's left."""

    def __init__(self, view: PokerView) -> None:
        dealt = {event.seat for event in view.events if event.type == "deal"}
        around = [(view.button + 1 + step) % len(view.stacks) for step in range(len(view.stacks))]
        seats, stacks = [seat for seat in around if seat in dealt], starting_stacks(view)
        count = len(seats)
        self.table = Betting(
            seats=count,
            stacks=[stacks[seat] for seat in seats],
            bets=[0.0] * count,
            states=[WAITING] * count,
            blinds=[0] * count,
            leaders=[betting.NOBODY] * 4,
        )
        self.place = seats.index(view.to_act or 0)
        self.forced = 0
        """The blinds and antes, together."""
        self.past: list[PastMove] = []
        for event in view.events:
            if event.type == "board":
                betting.next_street(self.table)
            elif event.seat in seats:
                self._follow(seats.index(event.seat), event)
        self._owe(self.place, view.to_call)

    def situation(self, place: int) -> int:
        """The first seats of a full table open as the hijack does.

        Rivals answer all early seats alike, and so self-play drives those to fold even ace-queen.
        """
        table, behind = self.table, betting.waiting(self.table, place)
        if table.street or table.raises or table.callers or behind <= _BEHIND_THE_FIRST_OF_SIX:
            return betting.situation(table, place)
        others = (seat % table.seats for seat in range(place + 1, place + table.seats))
        waiting = [at for at in others if table.states[at] == WAITING and table.stacks[at]]
        gone = waiting[: behind - _BEHIND_THE_HIJACK]
        states = [FOLDED if at in gone else state for at, state in enumerate(table.states)]
        return betting.situation(replace(table, states=states), place)

    def _owe(self, place: int, chips: int) -> None:
        """A blind that was posted short is still called in full."""
        self.table.bet = max(self.table.bet, self.table.bets[place] + chips)

    def _follow(self, place: int, event: Event) -> None:
        table, kind, chips = self.table, event.type, event.amount
        if kind in ("ante", "dead-blind", "refund"):
            chips *= -1 if kind == "refund" else 1
            table.stacks[place], table.pot = table.stacks[place] - chips, table.pot + chips
            self.forced += max(chips, 0)
        elif kind in _BLINDS:
            table.blinds[place] = _BLINDS[kind]
            betting.put_in(table, place, chips)
            self.forced += chips
        elif kind == "fold":
            table.states[place] = FOLDED
        elif kind in ("check", "call"):
            self._owe(place, chips)
            self._note(place, CALL)
            betting.call(table, place)
        elif kind in ("bet", "raise"):
            self._note(place, self._nearest_raise(place, chips))
            betting.raise_to(table, place, chips)

    def _note(self, place: int, move: int) -> None:
        self.past.append(PastMove(place, self.table.street, self.situation(place), move))

    def _nearest_raise(self, place: int, chips: int) -> int:
        small, large, most = (
            betting.amount(self.table, place, move, 1) for move in (SMALL, LARGE, ALL_IN)
        )
        if chips >= sqrt(large * most):
            return ALL_IN
        return LARGE if chips > sqrt(small * large) > small else SMALL


def bucket(cards: tuple[Card, ...], board: tuple[Card, ...]) -> int:
    first, second = cards
    if not board:
        return holdings.start(first, second)
    field, bits = _field(board)
    own = HIGH.strength(cards, board)
    standing = (bisect_left(field, own) + bisect_right(field, own)) / (2 * len(field))
    return holdings.bucket(first, second, bits, len(board) - 2, standing)


def is_unbeaten(cards: tuple[Card, ...], board: tuple[Card, ...]) -> bool:
    """Whether no two cards are better on this board. A bucket cannot tell, where many tie."""
    return HIGH.strength(cards, board) >= _field(board)[0][-1]


@lru_cache(maxsize=64)
def _field(board: tuple[Card, ...]) -> tuple[list[int], int]:
    """The strengths of every two cards on a board, in order, and the board as bits."""
    hands = combinations([card for card in FRESH_DECK if card not in board], 2)
    strengths = sorted([HIGH.strength(hand, board) for hand in hands])
    return strengths, sum(map(holdings.suited_bit, board))
