"""A hand as a room's log tells it, in words that are the same for every room."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from cardtable.games.poker.view import Limit
from cardtable.history.fault import Fault, OtherGameFault
from cardtable.history.phh.actions import Cards
from cardtable.history.phh.fields import Amount

Verb = Literal[
    "ante",
    "small-blind",
    "big-blind",
    "post",
    "dead-blind",
    "straddle",
    "bring-in",
    "fold",
    "check",
    "call",
    "raise",
    "street",
    "deal",
    "board",
    "discard",
    "show",
]


class Seated(Struct):
    """A player who was dealt in."""

    seat: int
    """The room's own number for it."""
    name: str
    stack: Amount
    key: str = ""
    """The room's id for the player, if it has one beside the name."""
    cards: Cards = ()
    """In a flop game: what the file gives of their cards without the table having seen them."""
    paid: Amount = 0
    """What the room gave them from the pots, after rake."""
    cashed_out: Amount | None = None
    """What the house gave them for their claim on the pot, if they sold it."""
    insured: Amount = 0
    """What the house paid them, or took, so that an all-in gave what it was worth."""


class Deed(Struct, frozen=True, gc=False):
    """One thing that happened."""

    verb: Verb
    line: int
    player: Seated | None = None
    amount: Amount = 0
    """What a forced bet cost, or what a straddle, a bet or a raise went to."""
    cards: Cards = ()
    """The new ones only. A `discard` of none stands pat.

    `street` and `deal` are for stud and draws: a `street` opens each, and a `deal` has what the
    log gives of one player's cards on it.
    """
    run: int = 0
    """Which board, from 0."""


class LoggedHand(Struct, kw_only=True):
    """One hand, with amounts in the room's own money."""

    room: str
    id: str
    """The same wherever this hand is logged, and for no other hand of that room."""
    line: int
    game: str
    limit: Limit
    number: int | None = None
    at: datetime | None = None
    table: str = ""
    players: list[Seated] = []
    button: int | None = None
    """A seat's number, which may be empty. `None` has it worked out from the blinds."""
    blinds: tuple[Amount, Amount] = (0, 0)
    """What the log says that they are. It counts where a player was too short to post in full."""
    bets: tuple[Amount, Amount] | None = None
    """In fixed limit."""
    dropped: Amount = 0
    """What the house added to the pot."""
    places: int = 0
    """The room shares pots to at least so many decimal places."""
    deeds: list[Deed] = []
    rake: Amount | None = None
    """With any other fee that came out of the pot. `None` if the room takes none."""
    hero: Seated | None = None
    """Whose log it is."""
    own_cards: Cards = ()
    """The hero's, where the log does not say who that is."""

    @property
    def hero_place(self) -> int | None:
        """Where the hero stands among `players`."""
        return next((at for at, player in enumerate(self.players) if player is self.hero), None)

    def deal_in(self, listed: Iterable[Seated]) -> None:
        """Of the players that the log lists, keep those who had a part in the hand."""
        acting = {id(deed.player) for deed in self.deeds}
        self.players = [player for player in listed if id(player) in acting or player.paid]


Reader = Callable[[Iterable[str]], Iterator[LoggedHand | Fault]]
"""Takes a file's text in blocks that end with a line, and gives one result for each hand in it.

A hand's `Fault` starts with its line. A file that cannot be read on raises `FileFault`.
"""


def read_amount(text: str) -> Amount:
    """An amount with a point for its decimals. Raises `ValueError`.

    >>> read_amount("1,200"), read_amount("0.50")
    (1200, Decimal('0.50'))
    """
    plain = text.replace(",", "")
    whole, point, part = plain.partition(".")
    if not (
        plain.isascii() and (whole + part).isdecimal() and len(whole) <= 20 and len(part) <= 10
    ):
        raise ValueError(f"{text!r:.40} is not an amount")
    return Decimal(plain) if point else int(plain)


class OtherGame(ValueError):
    """A hand of a game that is not read. Its text names the game."""


def at_line(line: int, reason: object) -> Fault:
    if isinstance(reason, OtherGame):
        return OtherGameFault(line, str(reason))
    return Fault(f"line {line}: {reason}")
