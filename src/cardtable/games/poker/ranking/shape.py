"""The shape that every ranking has.

A seat's cards and the board are separate arguments, because some games limit how many of each may
play.
"""

from collections.abc import Callable, Sequence

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.games.poker.view import Holding


class Ranking(Struct, frozen=True):
    """One order of hands. Both functions take `(hole, board)`."""

    name: str
    strength: Callable[[Sequence[Card], Sequence[Card]], int]
    """Greater wins and equal ties, in low games too. The fast path: it trusts its cards.

    It is above 0, unless the hand does not qualify."""
    holding: Callable[[Sequence[Card], Sequence[Card]], Holding | None]
    """The best hand by name, with the cards that play, however few have been dealt.

    It is `None` if the hand does not qualify."""
