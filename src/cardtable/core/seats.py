"""Teams, partners and turn order. Seats are numbers here: nothing knows where one is drawn.

`teams` may leave seats out. A call that needs a missing team raises an error and never guesses.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

Direction = Literal["counter-clockwise", "clockwise"]

_STEPS = {"counter-clockwise": 1, "clockwise": -1}


class SeatResolver:
    """Says who plays with whom, and who plays next, at a table of `seats` seats.

    `teams` maps seats to teams, or lists one team for each seat. `direction` is the direction of
    play. The constructor raises `ValueError` for a bad argument, and the methods raise it for a
    seat that the table lacks.

    >>> seats = SeatResolver(teams={0: 0, 1: 1, 2: 0, 3: 1}, direction="counter-clockwise")
    >>> seats.partner(2), seats.next_seat(3), seats.turn_order_from(2)
    (0, 0, (2, 3, 0, 1))
    """

    __slots__ = ("_direction", "_seats", "_teams")

    def __init__(
        self,
        teams: Mapping[int, int] | Sequence[int] = (),
        direction: Direction = "counter-clockwise",
        seats: int = 4,
    ) -> None:
        if isinstance(teams, str) or not isinstance(teams, Mapping | Sequence):
            raise ValueError(f"teams must map seats to teams, not {teams!r:.40}")
        if not isinstance(direction, str) or direction not in _STEPS:
            raise ValueError(f"direction must be {' or '.join(_STEPS)}, not {direction!r:.40}")
        if type(seats) is not int or seats < 1:
            raise ValueError(f"seats must be a whole number from 1, not {seats!r:.40}")
        self._teams = dict(teams.items() if isinstance(teams, Mapping) else enumerate(teams))
        self._direction = direction
        self._seats = seats
        for seat in self._teams:
            if type(seat) is not int:
                raise ValueError(f"teams: a seat is a whole number, not {seat!r:.40}")

    def __repr__(self) -> str:
        return f"SeatResolver({self._teams}, direction={self._direction!r}, seats={self._seats})"

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._seats

    @property
    def direction(self) -> Direction:
        """Counter-clockwise play passes to the next higher seat, clockwise to the next lower."""
        return self._direction

    def team(self, seat: int) -> int:
        """The team that `seat` is on. Raises `ValueError` if `teams` gave it none."""
        self._check(seat)
        if (team := self._teams.get(seat)) is None:
            raise ValueError(f"seat {seat} has no team: give it one in teams")
        return team

    def partner(self, seat: int) -> int:
        """The other seat on the team of `seat`. Raises `ValueError` unless there is just one."""
        team = self.team(seat)
        others = [s for s in range(self._seats) if s != seat and self._teams.get(s) == team]
        if len(others) != 1:
            raise ValueError(
                f"seat {seat} has no single partner: team {team!r} has {len(others)} other seats"
            )
        return others[0]

    def are_partners(self, a: int, b: int) -> bool:
        """Whether these are two different seats on one team."""
        self._check(a)
        self._check(b)
        return a != b and self.team(a) == self.team(b)

    def next_seat(self, seat: int) -> int:
        """The seat that plays after `seat`."""
        self._check(seat)
        return (seat + _STEPS[self._direction]) % self._seats

    def from_index(self, index: int) -> int:
        """Wrap any whole number, negative ones too, onto a seat."""
        if type(index) is not int:
            raise ValueError(f"index must be a whole number, not {index!r:.40}")
        return index % self._seats

    def turn_order_from(self, seat: int) -> tuple[int, ...]:
        """Every seat once, in the order of play, starting with `seat`."""
        self._check(seat)
        step = _STEPS[self._direction]
        return tuple((seat + step * turn) % self._seats for turn in range(self._seats))

    def _check(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self._seats:
            raise ValueError(f"there is no seat {seat!r:.40}: seats run 0 to {self._seats - 1}")
