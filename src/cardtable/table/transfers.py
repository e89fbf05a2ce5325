"""A tournament's table obeys its orders: players come and go with their chips, between hands."""

from collections.abc import Mapping

from msgspec.structs import replace

from cardtable.table import members, seating
from cardtable.table.club_link import ClubLink
from cardtable.table.facts import FORMAT, Checkpoint
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import Stake
from cardtable.table.poker.orders import Arrival, Orders, Report
from cardtable.table.poker.settings import PokerSettings
from cardtable.table.poker.tournament_table import TournamentTable
from cardtable.table.seed_mix import SeedMix
from cardtable.table.table import Table

_NO_TOKEN = "tournament"
"""Stands for the host's token: a table's host could undo what its tournament relies on."""


def open_table(
    code: str,
    tournament: str,
    number: int,
    settings: PokerSettings,
    secret: str,
    club: ClubLink | None,
) -> Table:
    """An empty table, number `number` of a tournament. `secret` is for its first deal."""
    contest = TournamentTable(settings, tournament=tournament, number=number)
    return Table(
        Checkpoint(
            code, _NO_TOKEN, contest, started=True, draw=SeedMix(secret), format=FORMAT, club=club
        )
    )


def obey(table: Table, orders: Orders, now: float) -> None:
    """Take a tournament's orders, unless later ones have come already."""
    contest = contest_of(table)
    if orders.version <= contest.orders.version:
        return
    before, contest.orders = contest.orders, orders
    contest.departures = [each for each in contest.departures if each.number > orders.heard]
    if before.held and not orders.held and table.to_act is None:
        table.state.since = max(table.state.since, now - table.state.rest * table.settings.pace)
    for player in contest.staying(table.people):
        token = orders.tokens.get(player.account)
        if token and token != before.tokens.get(player.account):
            members.give_seat_back(table, player, token)
    _seat_arrivals(table)
    if orders.over and table.to_act is None and not table.state.ended:
        make_moves(table)
        table.end()


def make_moves(table: Table) -> None:
    """After a hand's rest: free the seats of those who busted, and give up any surplus."""
    contest, players = contest_of(table), table.state.players
    for player in [player for player in players if player.id in contest.reported]:
        seating.leave(table, player, "busted")
    _seat_arrivals(table)
    if contest.departures or contest.orders.over:
        return
    while len(players) > contest.orders.keep:
        seat = contest.next_big_blind([player.seat for player in players])
        leaver = seating.seat_holder(table, seat)
        contest.note_departure(leaver, "moved", contest.stakes[seat].stack)
        seating.leave(table, leaver, "moved")


def report(table: Table) -> Report:
    contest = contest_of(table)
    orders, staying, idle = contest.orders, contest.staying(table.state.players), not table.to_act
    played = orders.round == contest.round_dealt or not orders.round_deals
    cannot_play = len(staying) < 2 and not contest.due_arrivals
    return Report(
        age=contest.settled + contest.departed + contest.arrived,
        arrived=contest.arrived,
        departures=tuple(contest.departures),
        stacks={player.account: contest.stakes[player.seat].stack for player in staying},
        round=orders.round if idle and (played or cannot_play) else 0,
        offer=orders.offer if idle else 0,
        over=table.state.ended,
        leaving=frozenset(player.account for player in staying if player.leaving),
    )


def has_orders(table: Table, orders: Orders) -> bool:
    """Whether the table has been told all this already."""
    held = contest_of(table).orders
    return replace(orders, version=held.version) == held


def contest_of(table: Table) -> TournamentTable:
    assert isinstance(table.state.contest, TournamentTable)
    return table.state.contest


def _seat_arrivals(table: Table) -> None:
    contest, players = contest_of(table), table.state.players
    for arrival in contest.due_arrivals:
        # A player who has just busted keeps their seat while the hand is on the table.
        free = seating.empty_seats(table)
        if not free or any(player.account == arrival.entrant for player in players):
            break
        drawn = arrival.draw is not None
        seat = free[(arrival.draw or 0) % len(free)] if drawn else contest.next_big_blind(free)
        _seat(table, arrival, seat, contest.orders.tokens)
    for player in contest.staying(players):
        if player.account in contest.orders.removed and not player.leaving:
            seating.leave(table, player, "removed")


def _seat(table: Table, arrival: Arrival, seat: int, tokens: Mapping[int, str]) -> None:
    contest, state = contest_of(table), table.state
    state.joined += 1
    player = Player(
        state.joined,
        arrival.name,
        seat,
        tokens.get(arrival.entrant, ""),
        arrival.bot,
        sitting_out=arrival.away,
        away=arrival.away,
        bank_used=arrival.bank_used,
        returns_as=arrival.entrant,
        member=arrival.member,
    )
    state.players.append(player)
    state.ended_tokens = [ended for ended in state.ended_tokens if ended.token != player.token]
    if state.club and arrival.member:
        state.club.members[player.id] = arrival.member
        state.club.accounts[arrival.member] = arrival.entrant
    contest.stakes[seat] = Stake(arrival.stack, arrival.stack, owes=contest.positions is not None)
    contest.arrived = arrival.transfer
    table.announce("joined", player)
