"""A club's members at one of its tables."""

from cardtable.table import seating
from cardtable.table.club_link import ClubRules
from cardtable.table.players import Player
from cardtable.table.table import Table

ENDED = "ended:"
"""Begins the token of a seat that waits for its member to sign in again. No digest does."""


def seat_member(
    table: Table, member: int, name: str, token: str, seat: int | None, buy_in: int | None
) -> Player:
    """Seat a member, or give them back the seat that they have, under a new token."""
    state, link = table.state, table.state.club
    assert link is not None
    if player := _seat_of(table, member):
        if state.contest.plays_unwatched:
            state.contest.admit()
        give_seat_back(table, player, token)
        return player
    account = link.accounts.get(member, 0)
    player = seating.seat_person(
        table, name, token, seat, member=member, account=account, buy_in=buy_in
    )
    link.members[player.id], link.accounts[member] = member, player.account
    if member == link.hosted_by and not table.person(state.host):
        state.host_account = player.account
    return player


def give_seat_back(table: Table, player: Player, token: str) -> None:
    """Give a seat a new token, and end the old one."""
    state = table.state
    if player.token.startswith(ENDED):
        if state.club and player.member:
            state.club.hidden_through[player.member] = state.hands
        player.sitting_out, player.away = False, player.covered
    else:
        table.end_token(player, "reissued")
    if player.token == state.host:
        state.host = token
    player.token = token


def follow_club(table: Table, rules: ClubRules) -> None:
    """Take the club's latest rules: removed members leave, and ended tokens open no seat."""
    state, link = table.state, table.state.club
    if link is None or rules.version <= link.rules.version:
        return
    before, link.rules = link.rules, rules
    for member, epoch in rules.epochs.items():
        if epoch == before.epochs.get(member, 0) or member not in link.accounts:
            continue
        link.hidden_through[member] = state.hands
        if player := _seat_of(table, member):
            if member in rules.removed:
                seating.leave(table, player, "removed")
            else:
                _end_token(table, player)
    opener = link.hosted_by or 0
    if rules.epochs.get(opener) != before.epochs.get(opener) and not table.person(state.host):
        state.host = f"{ENDED}host"


def take_over(table: Table, member: int | None, token: str) -> None:
    """Make `token` the host's, for the member who opened the table or for an admin."""
    state, link = table.state, table.state.club
    assert link is not None
    player = _seat_of(table, member) if member else None
    state.host, state.host_account = token, player.account if player else 0
    if member != link.hosted_by and player:
        table.announce("new-host", player)
    link.hosted_by = member


def close_for_the_night(table: Table) -> None:
    """End play at a table that everybody has walked away from, so that it has a result."""
    if table.to_act:
        seating.abandon_hand(table)
    if table.state.started:
        table.end()


def _seat_of(table: Table, member: int) -> Player | None:
    return next((player for player in table.people if player.member == member), None)


def _end_token(table: Table, player: Player) -> None:
    table.end_token(player, "reissued")
    ended = f"{ENDED}{player.id}"
    if player.token == table.state.host:
        table.state.host = ended
    player.token, player.away = ended, True
    if table.state.contest.covers:
        player.covered = True
    else:
        player.sitting_out = True
    table.announce("signed-out", player)
