"""Where the cards of a hand of Hokm lie, and how each move shifts them. No move is checked here.

Each seat's cards are the bits of one integer, as in `holdings`. The pack is never changed: `_top`
moves down it.
"""

from collections.abc import Sequence
from typing import Self

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.games.hokm.ending import ENOUGH, ending, points
from cardtable.games.hokm.holdings import BITS, cards_of, holding
from cardtable.games.hokm.options import HokmOptions
from cardtable.games.hokm.ranking import POWERS
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import Phase, Result

# Events are immutable, so the common ones are shared between all hands.
_PLAYED = [[Event("play", seat, cards=(card,)) for card in FRESH_DECK] for seat in range(4)]
_TAKEN = [Event("trick", seat) for seat in range(4)]


class HokmState:
    """A hand's cards and turn. `to_act` and `payoffs` are for others to read, not to set."""

    __slots__ = (
        "_cards",
        "_events",
        "_last",
        "_leader",
        "_options",
        "_pack",
        "_phase",
        "_result",
        "_seating",
        "_top",
        "_trick",
        "_tricks",
        "_trump",
        "payoffs",
        "to_act",
    )

    def __init__(self, options: HokmOptions, deck: Sequence[Card]) -> None:
        self._options = options
        self._seating = seating = SEATINGS[options.players]
        self._pack = seating.pack(deck)
        self._top = 0
        self._cards = [0] * options.players
        self._events: list[Event] = []
        self._phase: Phase = "trump"
        self._trump = ""
        self._leader = options.hakem
        self._trick: list[Card] = []
        self._tricks = [0] * len(set(seating.sides))
        self._last: tuple[Sequence[Card], int | None] = ((), None)
        self._result: Result | None = None
        self.to_act: int | None = options.hakem
        self.payoffs: tuple[int, ...] | None = None
        self._deal(seating.batches[0], waiting=seating.partners[options.hakem])

    def copy(self) -> Self:
        """An independent hand in the same state."""
        twin = object.__new__(type(self))
        twin._options = self._options
        twin._seating = self._seating
        twin._pack = self._pack
        twin._top = self._top
        twin._cards = self._cards.copy()
        twin._events = self._events.copy()
        twin._phase = self._phase
        twin._trump = self._trump
        twin._leader = self._leader
        twin._trick = self._trick.copy()
        twin._tricks = self._tricks.copy()
        twin._last = self._last
        twin._result = self._result
        twin.to_act = self.to_act
        twin.payoffs = self.payoffs
        return twin

    def _deal(self, batch: int, waiting: int | None = None) -> None:
        """Deal one batch to each seat. The `waiting` seat's batch is set aside, unseen."""
        for seat in self._seating.order_from[self._options.hakem]:
            if seat != waiting:
                self._give(seat, self._top, batch)
            self._top += batch

    def _give(self, seat: int, start: int, batch: int) -> None:
        cards = self._pack[start : start + batch]
        self._events.append(Event("deal", seat, 0, cards, "", True))
        self._cards[seat] += holding(cards)

    def _name_trump(self, hakem: int, trump: str) -> None:
        seating = self._seating
        self._trump = trump
        self._events.append(Event("trump", hakem, detail=trump))
        first, *later = seating.batches
        if (partner := seating.partners[hakem]) is not None:
            self._give(partner, first * seating.order_from[hakem].index(partner), first)
        for batch in later:
            self._deal(batch)
        self._phase = "play" if self._top == len(self._pack) else "discard"

    def _redeal(self, hakem: int) -> None:
        self._events.append(Event("redeal", hakem, cards=cards_of(self._cards[hakem])))
        self._end(self._seating.sides[hakem], "redeal")

    def _discard(self, seat: int, cards: tuple[Card, ...]) -> None:
        self._cards[seat] -= holding(cards)
        self._events.append(Event("discard", seat, cards=cards, private=True))
        self.to_act = self._seating.next_seat[seat]
        if self.to_act == self._options.hakem:
            self._phase = "draw"
            self._offer()

    def _offer(self) -> None:
        card = self._pack[self._top]
        self._events.append(Event("offer", self.to_act, cards=(card,), private=True))

    def _draw(self, seat: int, keep: bool) -> None:
        first, second = self._pack[self._top : self._top + 2]
        self._top += 2
        taken, thrown = (first, second) if keep else (second, first)
        self._cards[seat] += BITS[taken]
        draw = Event("draw", seat, cards=(taken,), private=True)
        burn = Event("burn", seat, cards=(thrown,), private=True)
        self._events += (
            (Event("keep", seat), draw, burn) if keep else (Event("reject", seat), burn, draw)
        )
        if self._top < len(self._pack):
            self.to_act = self._seating.next_seat[seat]
            self._offer()
        else:
            self._phase, self.to_act = "play", self._leader

    def _play(self, seat: int, card: Card) -> None:
        self._cards[seat] -= BITS[card]
        self._trick.append(card)
        self._events.append(_PLAYED[seat][card])
        self.to_act = self._seating.next_seat[seat]
        if self.to_act == self._leader:
            self._close_trick()

    def _close_trick(self) -> None:
        trick, seating = self._trick, self._seating
        best = max(trick, key=POWERS[self._trump][trick[0] & 3].__getitem__)
        winner = seating.order_from[self._leader][trick.index(best)]
        side = seating.sides[winner]
        self._tricks[side] += 1
        self._events.append(_TAKEN[winner])
        self._last, self._trick = (trick, self._leader), []
        self.to_act = self._leader = winner
        may_end = max(self._tricks) >= ENOUGH or not self._cards[winner]
        if may_end and (end := ending(self._tricks, side, self._options)):
            self._end(*end)

    def _end(self, side: int, result: Result) -> None:
        sides, score = self._seating.sides, points(result, self._options)
        if score:
            self._events.append(Event("win", sides.index(side), score, detail=result))
        self.payoffs = tuple([score if own == side else 0 for own in sides])
        self._phase, self._result, self.to_act = "over", result, None
