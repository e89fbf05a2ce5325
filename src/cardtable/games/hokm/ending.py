"""When a hand is over, which side has won it, and for how much."""

from collections.abc import Sequence

from cardtable.games.hokm.options import HokmOptions
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import Result

ENOUGH = 7
"""No hand ends before a side has this many tricks, unless the cards run out."""


def ending(tricks: Sequence[int], taker: int, options: HokmOptions) -> tuple[int, Result] | None:
    """The winning side and its kind of win, once side `taker` has taken a trick; else `None`.

    >>> three = HokmOptions(players=3)
    >>> ending([7, 4, 4], 0, three), ending([7, 4, 3], 0, three)
    ((0, 'win'), None)
    """
    seating = SEATINGS[options.players]
    played, most = sum(tricks), max(tricks)
    left, leader = seating.tricks - played, tricks.index(most)
    if most >= ENOUGH:
        if most == played and options.bam:
            return None if left else (leader, "bam")
        # If the other sides have only the trick just taken, they have stopped a try for bam.
        if most == played or (most == played - 1 and taker != leader):
            return leader, "kot" if leader == seating.sides[options.hakem] else "hakem-kot"
    if most > sorted(tricks)[-2] + left:
        return leader, "win"
    # Only three sides can end with a shared lead.
    return None if left else (tricks.index(min(tricks)), "win")


def points(result: Result, options: HokmOptions) -> int:
    """What the winning side scores."""
    return {"redeal": 0, "win": 1, "kot": 2, "hakem-kot": 3, "bam": options.target}[result]
