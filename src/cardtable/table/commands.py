"""What a seat or the host may ask of a table, besides playing."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from cardtable.table import play, seating
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.settings import changed
from cardtable.table.table import Table


class Call(Struct, frozen=True):
    """The circumstances of a command."""

    token: str
    """The digest of the caller's token."""
    new_token: str
    """The digest of a fresh token, for a command that gives one out."""
    now: float


def seat_of(table: Table, token: str) -> Player:
    """The player whose token has this digest."""
    if player := table.person(token):
        return player
    if token == table.state.host:
        raise Refusal("no-seat", "the host's token holds no seat: use a seat's token")
    raise Refusal("bad-token", "this table does not know that token")


def check_host(table: Table, token: str) -> None:
    """Refuse any digest but that of the host's token."""
    if token != table.state.host:
        seat_of(table, token)
        raise Refusal("host-only", "only the host can do that")


class Command(Struct, frozen=True, forbid_unknown_fields=True, rename="camel", tag_field="type"):
    """A request that names its `type`."""

    def run(self, table: Table, call: Call) -> str | None:
        """Carry it out. If it gave out the call's new token, return what that token opens."""
        raise NotImplementedError


def _seated(table: Table, call: Call) -> Player:
    player = seat_of(table, call.token)
    if player in table.state.queue:
        raise Refusal("no-seat", "your seat is yours from the next deal")
    return player


class SitOut(Command, frozen=True, tag="sit-out"):
    def run(self, table: Table, call: Call) -> None:
        player = _seated(table, call)
        if not player.sitting_out:
            player.sitting_out = True
            table.announce("sat-out", player)


class SitIn(Command, frozen=True, tag="sit-in"):
    wait: bool = False

    def run(self, table: Table, call: Call) -> None:
        player = _seated(table, call)
        table.state.contest.come_back(player, wait=self.wait)
        if player.sitting_out:
            if player.away and player is table.to_act:
                table.state.since = call.now
            player.sitting_out = player.away = False
            table.announce("sat-in", player)


class Rebuy(Command, frozen=True, tag="rebuy"):
    def run(self, table: Table, call: Call) -> None:
        player = _seated(table, call)
        table.announce("rebuy", player, table.state.contest.rebuy(player))
        player.sitting_out = player.away = False


class Leave(Command, frozen=True, tag="leave"):
    def run(self, table: Table, call: Call) -> None:
        seating.leave(table, seat_of(table, call.token))


class Remove(Command, frozen=True, tag="remove"):
    seat: int

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        seating.leave(table, seating.occupant(table, self.seat))


class Reissue(Command, frozen=True, tag="reissue"):
    seat: int

    def run(self, table: Table, call: Call) -> str:
        check_host(table, call.token)
        player = seating.occupant(table, self.seat)
        if player.bot:
            raise Refusal("seat-empty", f"no person sits in seat {self.seat}")
        player.token = call.new_token
        # The host could use the new token to look at this seat's cards, so everyone is told.
        table.announce("reissued", player)
        return "seat"


class ChangeSettings(Command, frozen=True, tag="settings"):
    changes: dict[str, Any]

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        contest = table.state.contest
        seconds = contest.settings.turn_seconds
        contest.settings = changed(contest.settings, self.changes)
        if contest.settings.turn_seconds != seconds:
            play.resume(table, call.now)


_ANY = SitOut | SitIn | Rebuy | Leave | Remove | Reissue | ChangeSettings


def read_command(body: Mapping[str, Any]) -> Command:
    """Check a request's body. Raises `msgspec.ValidationError`."""
    if body.get("type") == "settings":
        return ChangeSettings({key: value for key, value in body.items() if key != "type"})
    command: Command = msgspec.convert(body, _ANY)
    return command
