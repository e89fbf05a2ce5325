"""Sides and turn order. `SeatResolver` is asked once for each table size, and its answers kept."""

from msgspec import Struct

from cardtable.core.seats import SeatResolver


class PasurSeating(Struct, frozen=True):
    """One size of table. The tuples are indexed by seat."""

    resolver: SeatResolver
    side_count: int
    sides: tuple[int, ...]
    next_seat: tuple[int, ...]
    order_from: tuple[tuple[int, ...], ...]


def _seating(*teams: int) -> PasurSeating:
    resolver = SeatResolver(teams, "counter-clockwise", seats=len(teams))
    seats = range(resolver.seats)
    sides = tuple(map(resolver.team, seats))
    return PasurSeating(
        resolver=resolver,
        side_count=len(set(sides)),
        sides=sides,
        next_seat=tuple(map(resolver.next_seat, seats)),
        order_from=tuple(map(resolver.turn_order_from, seats)),
    )


_SEATINGS = {2: _seating(0, 1), 3: _seating(0, 1, 2), 4: _seating(0, 1, 0, 1)}


def seating_for(players: int) -> PasurSeating:
    """The table for this many, or a `ValueError`."""
    if type(players) is not int or players not in _SEATINGS:
        raise ValueError(f"players must be 2, 3 or 4, not {players!r:.40}")
    return _SEATINGS[players]
