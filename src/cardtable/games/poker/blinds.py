"""Where the button and the blinds go from one hand to the next.

The big blind leads: it moves to the next playing seat, so that nobody skips it or posts it twice
running. The small blind and the button follow in its steps, even onto seats that have emptied.
"""

from collections.abc import Collection, Set

from msgspec import Struct

from cardtable.games.poker.stakes import from_seat


class Positions(Struct, frozen=True):
    """The seats of the button and the blinds. The first two may be empty."""

    button: int
    small: int
    big: int


class NextHand(Struct, frozen=True):
    """Who plays the next hand."""

    positions: Positions
    dealt: frozenset[int]
    posts: frozenset[int] = frozenset()
    """Newcomers who pay a big blind to play at once."""
    missed: frozenset[int] = frozenset()
    """Seats that a blind passed by."""


def left_of(seat: int, among: Collection[int]) -> int:
    """The first of `among` on the left of `seat`, which need not be one of them.

    >>> left_of(2, {0, 2, 5}), left_of(5, {0, 2, 5}), left_of(-1, {2, 5})
    (5, 0, 2)
    """
    return from_seat(seat + 1, among)[0]


def move_blinds(
    size: int, last: Positions | None, ready: Set[int], owing: Set[int], waiting: Set[int]
) -> NextHand:
    """Move on from `last` at a table of `size` seats, two or more of which are `ready` to play.

    `owing` seats are new or have missed a blind; those also in `waiting` will not post one.

    >>> move_blinds(6, Positions(0, 1, 2), {0, 1, 3, 4}, set(), set()).positions
    Positions(button=1, small=2, big=3)
    """

    def before(seat: int, among: Collection[int]) -> int:
        return min(among, key=lambda other: (seat - other - 1) % size)

    def between(start: int, end: int) -> set[int]:
        return {(start + step) % size for step in range(1, (end - start - 1) % size + 1)}

    def closed_up(big: int, dealt: Set[int]) -> Positions:
        small = before(big, dealt)
        return Positions(small if len(dealt) == 2 else before(small, dealt), small, big)

    if last is None:
        first = left_of(max(ready), ready)
        big = first if len(ready) == 2 else left_of(first, ready)
        return NextHand(closed_up(big, ready), frozenset(ready))

    newcomers = ready & owing
    playing = ready - newcomers
    short_handed = bool(newcomers) and len(playing) < 3
    big = left_of(last.big, newcomers if short_handed else ready)
    # With nobody to pay a blind to, newcomers owe none.
    dealt = set(ready) if len(playing) < 2 else {*playing, big}
    positions = Positions(last.small, last.big, big)
    if short_handed or len(dealt) == 2:
        positions = closed_up(big, dealt)
    elif last.small not in between(big, last.big):
        positions = Positions(before(last.big, dealt), last.big, big)
    posts = (newcomers - dealt - waiting) & between(big, positions.button)
    dealt |= posts
    missed = (between(last.big, big) | {last.big}) - dealt
    return NextHand(positions, frozenset(dealt), frozenset(posts), frozenset(missed))
