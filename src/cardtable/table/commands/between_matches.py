"""What may be asked between matches: other partners, or another game."""

from typing import Any

from msgspec import field

from cardtable.table.commands.command import Caller, Command, check_host, seated
from cardtable.table.contest_kinds import new_contest
from cardtable.table.match import Match
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import CashGame
from cardtable.table.refusal import Refusal
from cardtable.table.seating import check_seat, occupant
from cardtable.table.table import Table


def _back_to_lobby(table: Table) -> None:
    state = table.state
    if state.started and not state.ended:
        raise Refusal("not-now", "that waits until play has ended: the host can end it")
    state.started = state.ended = False
    table.hand = state.deal = None
    state.rest, state.result = 0, None


class ChangeSeat(Command, frozen=True, tag="move"):
    seat: int
    origin: int | None = field(default=None, name="from")
    player: int | None = None

    def run(self, table: Table, caller: Caller) -> None:
        if self.origin is None:
            player = seated(table, caller)
        else:
            check_host(table, caller.token)
            player = occupant(table, self.origin, self.player)
        match = table.state.contest
        if not isinstance(match, Match):
            raise Refusal("not-now", "seats are changed to choose partners, and poker has none")
        check_seat(table, self.seat)
        if self.seat == player.seat:
            return
        _back_to_lobby(table)
        table.state.contest = Match(match.settings)
        if other := table.player_at(self.seat):
            other.seat = player.seat
        player.seat = self.seat
        table.follow_seats()
        table.announce("moved", player)


class Switch(Command, frozen=True, tag="switch"):
    settings: dict[str, Any]
    keep_bots: bool = False
    """Whether the bots stay too, as far as the new game has seats for them."""

    def run(self, table: Table, caller: Caller) -> None:
        check_host(table, caller.token)
        kept = {key: getattr(table.settings, key) for key in ("language", "pace", "name")}
        state, contest = table.state, new_contest(kept | self.settings)
        _back_to_lobby(table)
        people, size = [p for p in state.players if not p.bot], contest.settings.seats
        if len(people) > size:
            message = f"that table has {size} seats, and {len(people)} people are here"
            raise Refusal("too-many-players", message, most=size, seated=len(people))
        if isinstance(state.contest, CashGame):
            state.ledger = state.contest.ledger(state.players)
            state.ledger_chip = state.contest.settings.chip
        bots = [p for p in state.players if p.bot and self.keep_bots][: size - len(people)]
        kept_seats = {p.seat for p in people + bots}
        free = (seat for seat in range(size) if seat not in kept_seats)
        # New players in all but name, so that no clock, cover or sitting out carries over.
        state.players = [
            Player(
                p.id,
                p.name,
                p.seat if p.seat < size else next(free),
                p.token,
                p.bot,
                last=p.last,
                returns_as=p.returns_as,
                member=p.member,
            )
            for p in people + bots
        ]
        state.contest = contest
        state.turn += 1
        for player in state.players:
            contest.sit(player)
        table.follow_seats()
        table.announce("switched")


COMMANDS = (ChangeSeat, Switch)
