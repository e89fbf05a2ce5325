"""What the journal stores of a tournament, format 1."""

from typing import Literal

from msgspec import Struct, field

from cardtable.core.shuffle import Stream, stream_key
from cardtable.table.club_link import ClubRules
from cardtable.table.poker.levels import Clock, Level
from cardtable.table.poker.orders import Arrival
from cardtable.table.poker.settings import PokerSettings
from cardtable.table.results import Result
from cardtable.tournament.settings import Format

FORMAT = 1

Status = Literal["lobby", "playing", "paused", "ended"]


class Entrant(Struct, omit_defaults=True):
    id: int
    name: str
    token: str = ""
    """A digest. A bot has none."""
    bot: str | None = None
    member: int | None = None
    epoch: int = 0
    """The member's, when they were given `token`."""
    entries: int = 1
    stack: int = 0
    table: int | None = None
    """The number of the table that they sit at, or are on their way to."""
    transfer: int = 0
    """The one that sent them there."""
    removed: bool = False


class Slot(Struct, omit_defaults=True):
    """What the tournament knows of one of its tables."""

    number: int
    code: str
    outbox: list[Arrival] = []
    """Sent, and not yet reported as seated."""
    keep: int = 0
    breaking: bool = False
    heard: int = 0
    age: int = 0
    round: int = 0
    offer: int = 0
    over: bool = False
    """The table has said that it has ended, so nothing more is sent to it."""


class Offer(Struct):
    """A deal that would end the tournament."""

    number: int
    prizes: dict[int, int] | None = None
    """By entrant, once every table stands still."""
    accepted: set[int] = set()


class Tournament(Struct):
    """A tournament's whole state."""

    code: str
    host: str
    """The digest of the host's token."""
    secret: str
    """Seats are drawn, and tables' codes made, from this."""
    format: Format
    table: PokerSettings
    club: str | None = None
    rules: ClubRules | None = None
    hosted_by: int | None = None
    status: Status = "lobby"
    version: int = 0
    """Rises with each change that tables may have to be told of."""
    entrants: dict[int, Entrant] = {}
    entered: int = 0
    slots: list[Slot] = []
    transfers: int = 0
    levels: tuple[Level, ...] = ()
    clock: Clock = field(default_factory=Clock)
    conductor: str = ""
    """The run of a node that keeps the clock."""
    beat: float = 0
    """When it last did."""
    ends_at: float | None = None
    began: float = 0
    prizes: list[int] | None = None
    """By place, once entry has closed."""
    out: list[list[int]] = []
    """Those who are out, last place first. Those in one list share a place."""
    unplaced: dict[int, int] = {}
    """Those who went out in this round of hand for hand, with the chips that they are placed by."""
    withdrawn: int = 0
    """The chips of those who left or were removed."""
    rounds: int = 0
    first_round: int = 0
    """Of the play hand for hand that is under way; else 0."""
    offers: int = 0
    offer: Offer | None = None
    dealt: dict[int, int] = {}
    """The prizes of a deal that was accepted."""
    result: Result | None = None

    @property
    def alive(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.table is not None]

    @property
    def pool(self) -> int:
        return self.format.buy_in * sum(entrant.entries for entrant in self.entrants.values())

    @property
    def clock_runs(self) -> bool:
        return self.status == "playing" and self.offer is None

    def draws(self, purpose: str) -> Stream:
        """Chance, which is the same whenever a command is run again."""
        return Stream(stream_key(f"{self.secret}/{purpose}", self.transfers))
