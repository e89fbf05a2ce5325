"""A bot plays for a person who has dropped out of a match, and hands the seat back."""

from collections.abc import Collection

from cardtable.table.players import Player
from cardtable.table.table import Table


def waited_for(table: Table) -> list[Player]:
    """The people without whom play cannot go on."""
    state = table.state
    if state.paused or not state.contest.needs_every_seat:
        return []
    return [player for player in state.players if not player.bot and not player.away]


def cover(table: Table, ids: Collection[int]) -> None:
    for player in table.state.players:
        if player.id in ids and not player.away:
            player.away = player.covered = True
            table.announce("covered", player)


def hand_back(table: Table, player_id: int, now: float) -> None:
    for player in table.state.players:
        if player.id == player_id and player.covered:
            player.away, player.covered = player.sitting_out, False
            if player is table.to_act:
                table.state.since = now
            table.announce("uncovered", player)
