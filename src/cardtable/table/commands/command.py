"""A command, and who is asking."""

from msgspec import Struct

from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

_ENDINGS = {
    "left": "its player left the table",
    "removed": "the host removed its player",
    "reissued": "the host gave its seat a new one",
    "moved": "its player was moved to another table of the tournament",
    "busted": "its player is out of the tournament",
}


class Caller(Struct, frozen=True):
    """Who sends a command, and when."""

    token: str
    """The digest of the caller's token."""
    new_token: str
    """The digest of a fresh token, for a command that gives one out."""
    now: float


class Command(Struct, frozen=True, forbid_unknown_fields=True, rename="camel", tag_field="type"):
    """A request that names its `type`."""

    def run(self, table: Table, caller: Caller) -> str | None:
        """Carry it out. If it gave out the caller's new token, return what that token opens."""
        raise NotImplementedError


class AboutPlayer(Command, frozen=True):
    """A host's command about whoever is in a `seat`.

    With `player`, it is about that player alone, and is refused if they have left.
    """

    seat: int
    player: int | None = None


def seat_of(table: Table, token: str) -> Player:
    """The player, seated or queued, whose token has this digest."""
    if player := table.person(token):
        return player
    if token == table.state.host:
        raise Refusal("no-seat", "the host's token holds no seat: use a seat's token")
    if ended := table.ended_token(token):
        raise Refusal("bad-token", f"that token has ended: {_ENDINGS[ended.why]}", why=ended.why)
    raise Refusal("bad-token", "this table does not know that token")


def holder(table: Table, token: str) -> Player | None:
    """Like `seat_of`, but `None` for a host who holds no seat with that token."""
    return table.person(token) if token == table.state.host else seat_of(table, token)


def seated(table: Table, caller: Caller) -> Player:
    """The caller, who must be in a seat by now."""
    player = seat_of(table, caller.token)
    if player in table.state.queue:
        raise Refusal("no-seat", "your seat is yours from the next deal")
    return player


def check_host(table: Table, token: str) -> None:
    """Refuse any digest but that of the host's token."""
    if token != table.state.host:
        seat_of(table, token)
        raise Refusal("host-only", "only the host can do that")
