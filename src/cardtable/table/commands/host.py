"""What the host may ask, in any game."""

import math
from typing import Any

from cardtable.table import bot_cover, claims, play, seating
from cardtable.table.commands.command import AboutPlayer, Caller, Command, check_host
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


def _person(table: Table, command: AboutPlayer) -> Player:
    player = seating.occupant(table, command.seat, command.player)
    if player.bot:
        raise Refusal("seat-empty", f"no person sits in seat {command.seat}")
    return player


class Remove(AboutPlayer, frozen=True, tag="remove"):
    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        seating.leave(table, seating.occupant(table, self.seat, self.player), "removed")


class Reissue(AboutPlayer, frozen=True, tag="reissue"):
    def run(self, table: Table, caller: Caller) -> str:
        check_host(table, caller.token)
        player = _person(table, self)
        claims.give_token(table, player, caller.new_token)
        # The host could use the new token to look at this seat's cards, so everyone is told.
        table.announce("reissued", player)
        return "seat"


class SettleClaim(Command, frozen=True, tag="settle-claim"):
    code: str
    ok: bool

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        claims.settle(table, self.code, caller.now, grant=self.ok)


class PassHost(AboutPlayer, frozen=True, tag="pass-host"):
    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        seating.make_host(table, _person(table, self))


class LetIn(AboutPlayer, frozen=True, tag="let-in"):
    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        player = _person(table, self)
        seating.let_in(table, player)
        if player is table.to_act:
            table.state.since = caller.now


class Cover(AboutPlayer, frozen=True, tag="cover"):
    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        player = _person(table, self)
        if not table.state.contest.needs_every_seat:
            raise Refusal("not-now", "a bot covers a seat only during a match")
        bot_cover.cover(table, {player.id})


class Level(AboutPlayer, frozen=True, kw_only=True, tag="level"):
    bot: str

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        seating.choose_level(table, self.bot)
        player = seating.seat_holder(table, self.seat, self.player)
        if not player.bot:
            raise Refusal("seat-empty", f"no bot sits in seat {self.seat}")
        player.bot = self.bot


class Pause(Command, frozen=True, tag="pause"):
    on: bool = True

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        state = table.state
        if not state.started or state.ended:
            raise Refusal("not-now", "there is no play to pause")
        if state.paused != self.on:
            state.paused = self.on
            play.resume(table, caller.now)
            table.announce("paused" if self.on else "resumed")


class End(Command, frozen=True, tag="end"):
    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        state = table.state
        if not state.started:
            raise Refusal("not-now", "play has not started")
        if table.to_act and not table.people:
            seating.abandon_hand(table)
        if table.to_act is None:
            table.end()
        elif not state.ending:
            state.ending = True
            table.announce("ending")


class ChangeSettings(Command, frozen=True, tag="settings"):
    changes: dict[str, Any]
    next_hand: bool = False
    """Whether a new turn clock waits for the next hand, as the stakes always do."""

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        before, clock = table.settings, table.turn_seconds
        table.state.contest.change(self.changes)
        after, taken = table.settings, len(seating.taken_seats(table))
        if taken > after.sizes[-1]:
            message = f"that game takes at most {after.sizes[-1]} players, and {taken} are seated"
            raise Refusal("too-many-players", message, most=after.sizes[-1], seated=taken)
        if (deal := table.state.deal) and after.turn_seconds != before.turn_seconds:
            # Turning the clock off, or making it longer, costs nobody a hand.
            stricter = 0 < after.turn_seconds < (clock or math.inf)
            deal.turn_seconds = clock if self.next_hand and stricter else None
        if table.turn_seconds != clock:
            play.resume(table, caller.now)
        if after != before:
            table.announce("settings")


COMMANDS = (Remove, Reissue, SettleClaim, PassHost, LetIn, Cover, Level, Pause, End, ChangeSettings)
