"""What follows from the number of players: sides, turn order, the pack and the batches.

`SeatResolver` is asked once for each table size, and its answers are kept as tuples.
"""

from collections.abc import Sequence

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.seats import SeatResolver


class HokmSeating(Struct, frozen=True):
    """One size of table. The tuples that speak of seats are indexed by seat."""

    resolver: SeatResolver
    sides: tuple[int, ...]
    partners: tuple[int | None, ...]
    next_seat: tuple[int, ...]
    order_from: tuple[tuple[int, ...], ...]
    batches: tuple[int, ...]
    tricks: int
    """How many tricks a hand has if it is played to the last card."""
    left_out: Card | None

    def pack(self, deck: Sequence[Card]) -> tuple[Card, ...]:
        """The cards of `deck` that this table plays with, in their order."""
        if self.left_out is None:
            return tuple(deck)
        return tuple([card for card in deck if card != self.left_out])


def _seating(
    teams: tuple[int, ...], batches: tuple[int, ...], tricks: int, left_out: Card | None = None
) -> HokmSeating:
    resolver = SeatResolver(teams, "counter-clockwise", seats=len(teams))
    seats = range(resolver.seats)
    return HokmSeating(
        resolver=resolver,
        sides=tuple(map(resolver.team, seats)),
        partners=tuple(
            next((other for other in seats if resolver.are_partners(seat, other)), None)
            for seat in seats
        ),
        next_seat=tuple(map(resolver.next_seat, seats)),
        order_from=tuple(map(resolver.turn_order_from, seats)),
        batches=batches,
        tricks=tricks,
        left_out=left_out,
    )


SEATINGS: dict[int, HokmSeating] = {
    2: _seating((0, 1), batches=(5,), tricks=13),
    3: _seating((0, 1, 2), batches=(5, 4, 4, 4), tricks=17, left_out=Card("2c")),
    4: _seating((0, 1, 0, 1), batches=(5, 4, 4), tricks=13),
}
