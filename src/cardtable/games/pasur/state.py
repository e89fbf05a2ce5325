"""Where Pasur's cards lie, and how they move. Nothing here checks a move.

Each card is in exactly one place: the stock, a seat's cards, the pool or a side's pile. A seat's
cards stay in fresh-deck order.
"""

from collections.abc import Sequence
from typing import Self

from cardtable.core.actions import Misdeal
from cardtable.core.cards import RANK_NAMES, Card
from cardtable.core.events import Event
from cardtable.games.pasur.captures import JACK, KING, QUEEN, makes_sur
from cardtable.games.pasur.options import PasurOptions
from cardtable.games.pasur.scoring import count
from cardtable.games.pasur.seating import seating_for
from cardtable.games.pasur.view import Count

BATCH = 4


class PasurState:
    """The deal, and the unchecked way to play a card."""

    __slots__ = (
        "_buried",
        "_cards",
        "_count",
        "_events",
        "_last_taker",
        "_options",
        "_piles",
        "_pool",
        "_seating",
        "_stock",
        "_surs",
        "payoffs",
        "to_act",
    )

    def __init__(self, options: PasurOptions, deck: Sequence[Card]) -> None:
        self._options = options
        self._seating = seating = seating_for(options.players)
        self._stock = tuple(deck)
        self._cards: list[list[Card]] = [[] for _ in seating.sides]
        self._pool: list[Card] = []
        self._piles: list[tuple[Card, ...]] = [()] * seating.side_count
        self._surs = [0] * seating.side_count
        self._buried: Card | None = None
        self._last_taker: int | None = None
        self._count: tuple[Count, ...] | None = None
        self._events: list[Event] = []
        self.payoffs: tuple[int, ...] | None = None
        self.to_act: int | None = seating.next_seat[options.dealer]
        self._deal_batches()
        self._lay_pool()

    def copy(self) -> Self:
        """An independent hand in the same state."""
        twin = object.__new__(type(self))
        twin._options = self._options
        twin._seating = self._seating
        twin._stock = self._stock
        twin._cards = [cards.copy() for cards in self._cards]
        twin._pool = self._pool.copy()
        twin._piles = self._piles.copy()
        twin._surs = self._surs.copy()
        twin._buried = self._buried
        twin._last_taker = self._last_taker
        twin._count = self._count
        twin._events = self._events.copy()
        twin.payoffs = self.payoffs
        twin.to_act = self.to_act
        return twin

    def _draw(self, many: int) -> tuple[Card, ...]:
        drawn, self._stock = self._stock[:many], self._stock[many:]
        return drawn

    def _deal_batches(self) -> None:
        seating = self._seating
        for seat in seating.order_from[seating.next_seat[self._options.dealer]]:
            batch = self._draw(BATCH)
            self._cards[seat] = sorted(batch)
            self._events.append(Event("deal", seat, cards=batch, private=True))

    def _lay_pool(self) -> None:
        self._lay(BATCH, most_jacks=1)
        if jack := next((card for card in self._pool if card >> 2 == JACK), None):
            self._pool.remove(jack)
            self._buried = jack
            self._stock += (jack,)
            self._events.append(Event("bury", cards=(jack,)))
            self._lay(1, most_jacks=0)

    def _lay(self, many: int, most_jacks: int) -> None:
        laid = self._draw(many)
        self._pool += laid
        self._events.append(Event("pool", cards=laid))
        ranks = [card >> 2 for card in self._pool]
        for rank, most in ((JACK, most_jacks), (QUEEN, 2), (KING, 2)):
            if ranks.count(rank) > most:
                why = f"too many {RANK_NAMES[rank]}s came to the pool"
                raise Misdeal(f"misdeal: {why}, so deal again from another deck")

    def _play(self, seat: int, card: Card, taken: tuple[Card, ...]) -> None:
        self._cards[seat].remove(card)
        self._events.append(Event("play", seat, 0, (card,)))
        if taken:
            self._capture(seat, card, taken)
        else:
            self._pool.append(card)
        self.to_act = following = self._seating.next_seat[seat]
        if not self._cards[following]:
            if self._stock:
                self._deal_batches()
            else:
                self._end()

    def _capture(self, seat: int, card: Card, taken: tuple[Card, ...]) -> None:
        side = self._seating.sides[seat]
        for each in taken:
            self._pool.remove(each)
        self._piles[side] += (card, *taken)
        self._last_taker = seat
        self._events.append(Event("take", seat, 0, taken))
        if not self._pool and makes_sur(self._options, side, card, last_batch=not self._stock):
            self._surs[side] += 1
            self._events.append(Event("sur", seat))

    def _end(self) -> None:
        sides = self._seating.sides
        assert self._last_taker is not None, "a second queen always takes the first"
        if leftovers := tuple(self._pool):
            self._piles[sides[self._last_taker]] += leftovers
            self._pool.clear()
            self._events.append(Event("sweep", self._last_taker, cards=leftovers))
        self._count = counts = count(self._piles, self._surs, self._options.surs_cancel)
        self.payoffs = tuple([counts[side].total for side in sides])
        self.to_act = None
