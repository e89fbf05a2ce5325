"""What one seat may know of a hand of Pasur."""

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.hand import View


class Count(Struct, frozen=True, rename="camel"):
    """One side's count at the end of a hand. All but `clubs` are points."""

    clubs: int
    """How many clubs the side took."""
    most_clubs: int
    ten_of_diamonds: int
    two_of_clubs: int
    aces: int
    jacks: int
    surs: int
    """The points for the surs that are left after cancelling."""
    total: int


class PasurView(View, frozen=True):
    """What one seat may know of a hand of Pasur.

    `cards` is in fresh-deck order. `board` is the pool, in the order that cards joined it.

    The events are `deal` (private, one a seat and batch), `pool` (the cards laid), `bury` (a jack
    that leaves the pool; a `pool` with its replacement follows), `play` (the card), `take` (the
    pool cards that it captures, if any), `sur`, and `sweep` (the leftovers, if any, and the
    seat that captured last).

    A legal action's `cards` are the card played, then those that it takes.
    """

    players: int
    dealer: int
    sides: tuple[int, ...]
    """Each seat's side."""
    held: tuple[int, ...]
    """How many cards each seat holds."""
    stock: int
    """How many cards are still to be dealt."""
    buried: Card | None
    """The jack that was put under the stock, and so is the dealer's last card."""
    piles: tuple[tuple[Card, ...], ...]
    """The cards that each side has captured, in the order taken."""
    surs: tuple[int, ...]
    """How many surs each side has made, before cancelling."""
    last_capture: int | None
    """The side that the leftovers would go to."""
    last_batch: bool
    scores: tuple[int, ...]
    """Each side's match score before this hand."""
    surs_cancel: bool
    sur_limit: int | None
    last_batch_sur: bool
    picture_sur: bool
    target: int
    count: tuple[Count, ...] | None
    """Each side's count, once the hand is over."""
