"""What the host may ask, in any game."""

from typing import Any

from cardtable.table import covering, play, seating
from cardtable.table.commands.call import Call, Command, check_host
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


def _person_at(table: Table, seat: int) -> Player:
    player = seating.occupant(table, seat)
    if player.bot:
        raise Refusal("seat-empty", f"no person sits in seat {seat}")
    return player


class Remove(Command, frozen=True, tag="remove"):
    seat: int

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        seating.leave(table, seating.occupant(table, self.seat))


class Reissue(Command, frozen=True, tag="reissue"):
    seat: int

    def run(self, table: Table, call: Call) -> str:
        check_host(table, call.token)
        player = _person_at(table, self.seat)
        if player.token == table.state.host:
            table.state.host = call.new_token
        player.token = call.new_token
        # The host could use the new token to look at this seat's cards, so everyone is told.
        table.announce("reissued", player)
        return "seat"


class PassHost(Command, frozen=True, tag="pass-host"):
    seat: int

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        player = _person_at(table, self.seat)
        table.state.host = player.token
        table.announce("new-host", player)


class Cover(Command, frozen=True, tag="cover"):
    seat: int

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        player = _person_at(table, self.seat)
        if not table.state.contest.needs_every_seat:
            raise Refusal("not-now", "a bot covers a seat only during a match")
        covering.cover(table, {player.id})


class Level(Command, frozen=True, tag="level"):
    seat: int
    bot: str

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        seating.check_level(self.bot)
        player = table.player_at(self.seat)
        if not player or not player.bot:
            raise Refusal("seat-empty", f"no bot sits in seat {self.seat}")
        player.bot = self.bot


class Pause(Command, frozen=True, tag="pause"):
    on: bool = True

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        state = table.state
        if not state.started or state.ended:
            raise Refusal("not-now", "there is no play to pause")
        if state.paused != self.on:
            state.paused = self.on
            play.resume(table, call.now)
            table.announce("paused" if self.on else "resumed")


class End(Command, frozen=True, tag="end"):
    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        state = table.state
        if not state.started:
            raise Refusal("not-now", "play has not started")
        if table.to_act and not any(player.token for player in state.players + state.queue):
            # Nobody is left to see the hand out.
            table.hand = state.deal = None
            table.announce("void")
            seating.change_seats(table)
        if table.to_act is None:
            table.end()
        elif not state.ending:
            state.ending = True
            table.announce("ending")


class ChangeSettings(Command, frozen=True, tag="settings"):
    changes: dict[str, Any]

    def run(self, table: Table, call: Call) -> None:
        check_host(table, call.token)
        before = table.settings
        table.state.contest.change(self.changes)
        after, taken = table.settings, len(seating.taken_seats(table))
        if taken > after.sizes[-1]:
            message = f"that game takes at most {after.sizes[-1]} players, and {taken} are seated"
            raise Refusal("too-many-players", message, most=after.sizes[-1], seated=taken)
        if after.turn_seconds != before.turn_seconds:
            play.resume(table, call.now)
        if after != before:
            table.announce("settings")


COMMANDS = (Remove, Reissue, PassHost, Cover, Level, Pause, End, ChangeSettings)
