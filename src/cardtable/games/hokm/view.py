"""What one seat may know of a hand of Hokm."""

from typing import Literal

from cardtable.core.cards import Card
from cardtable.core.hand import View

Phase = Literal["trump", "discard", "draw", "play", "over"]
Result = Literal["win", "kot", "hakem-kot", "bam", "redeal"]


class HokmView(View, frozen=True):
    """What one seat may know of a hand of Hokm.

    `cards` is in fresh-deck order. `board` is the open trick, in the order of play.

    The events are `deal` (private, one a batch), `trump` (`detail`), `redeal` (the five cards),
    `play`, `trick` (`seat` won it) and `win` (`seat` is the first of the winning side, `amount`
    its points, `detail` the result). With two players there are also `keep`, `reject` and the
    private `discard`, `offer`, `draw` (the card taken) and `burn` (the card thrown).

    The hakem's partner holds no card until trump is named: its first `deal` follows `trump`.
    """

    players: int
    hakem: int
    sides: tuple[int, ...]
    """Each seat's side."""
    phase: Phase
    trump: str | None
    """A suit's letter, `saras`, `naras` or `tak-naras`; `None` until it is named."""
    offered: Card | None
    """The stock's top card, while it is this seat's draw."""
    held: tuple[int, ...]
    """How many cards each seat holds."""
    stock: int
    """How many cards are still to be dealt or drawn."""
    discards: tuple[Card, ...]
    """The cards that this seat has thrown away, in order, including those thrown in the draw."""
    leader: int
    """Who led `board`, or is to lead to it."""
    tricks: tuple[int, ...]
    """How many tricks each side has taken."""
    last_trick: tuple[Card, ...]
    """The latest whole trick, in the order of play from `last_leader`."""
    last_leader: int | None
    last_winner: int | None
    result: Result | None
    bam: bool
    """Whether a side with the first seven tricks plays on."""
    target: int
