"""Taking a seat and giving it up.

In poker a seat never changes hands while its hand is open. In a match it does so at once.
"""

from cardtable.bots import LEVELS
from cardtable.table.players import Player, bot_name, person_name
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


def seat_person(table: Table, name: str, token: str, seat: int | None = None) -> Player:
    """Seat a person: in an empty seat, else in a leaver's or a bot's once its hand is over."""
    state = table.state
    if table.settings.locked:
        raise Refusal("locked", "the host has locked this table: you can watch")
    state.contest.admit()
    claimed = {player.seat for player in state.queue}
    yielding = [p for p in state.players if (p.leaving or p.bot) and p.seat not in claimed]
    yielding.sort(key=lambda player: (not player.leaving, player.seat))
    name = person_name(name, _names(table))
    seat = _choose(table, seat, _empty_seats(table) + [player.seat for player in yielding])
    state.joined += 1
    player = Player(state.joined, name, seat, token)
    holder = table.player_at(seat)
    if holder and table.is_in_play(holder) and not state.contest.needs_every_seat:
        state.queue.append(player)
    else:
        _sit(table, player)
    return player


def seat_bot(table: Table, level: str, seat: int | None = None) -> Player:
    """Seat a bot in an empty seat."""
    check_level(level)
    table.state.contest.admit()
    seat = _choose(table, seat, _empty_seats(table))
    player = _new_bot(table, level, seat)
    _sit(table, player)
    return player


def check_level(level: str) -> None:
    """Refuse a level that no bot has."""
    if level not in LEVELS:
        message = f"there is no bot {level!r:.40}: choose from {', '.join(LEVELS)}"
        raise Refusal("bad-request", message)


def leave(table: Table, player: Player) -> None:
    """End the player's token at once, and free the seat as soon as its hand is over."""
    if player in table.state.queue:
        table.state.queue.remove(player)
    elif table.state.contest.needs_every_seat:
        _sit(table, _new_bot(table, "casual", player.seat))
    elif table.is_in_play(player):
        player.leaving, player.token = True, ""
    else:
        _stand(table, player)
        if table.to_act is None:
            _review(table)
    table.follow_seats()


def change_seats(table: Table) -> None:
    """Let leavers go and the queue sit down, now that the hand is over."""
    for player in [player for player in table.state.players if player.leaving]:
        _stand(table, player)
    queue, table.state.queue = table.state.queue, []
    for player in queue:
        _sit(table, player)
    _review(table)


def occupant(table: Table, seat: int) -> Player:
    """Whom a host means by a seat: the person queued for it, or else its holder."""
    for player in table.state.queue + table.state.players:
        if player.seat == seat and not player.leaving:
            return player
    raise Refusal("seat-empty", f"nobody sits in seat {seat}")


def taken_seats(table: Table) -> set[int]:
    return {player.seat for player in table.state.players + table.state.queue}


def room_left(table: Table) -> int:
    """How many more can sit. A game that the table has changed to may not take every seat."""
    return min(table.settings.seats, table.settings.sizes[-1]) - len(taken_seats(table))


def _empty_seats(table: Table) -> list[int]:
    if not room_left(table):
        return []
    taken = taken_seats(table)
    return [seat for seat in range(table.settings.seats) if seat not in taken]


def check_seat(table: Table, seat: int) -> None:
    """Refuse a seat that the table does not have."""
    if not 0 <= seat < (seats := table.settings.seats):
        raise Refusal("bad-request", f"there is no seat {seat}: they run from 0 to {seats - 1}")


def _new_bot(table: Table, level: str, seat: int) -> Player:
    table.state.joined += 1
    return Player(table.state.joined, bot_name(_names(table)), seat, bot=level)


def _choose(table: Table, wanted: int | None, free: list[int]) -> int:
    if wanted is not None:
        check_seat(table, wanted)
    if not free:
        raise Refusal("table-full", f"all {len(taken_seats(table))} seats are taken")
    if wanted is not None and wanted not in free:
        raise Refusal("seat-taken", f"seat {wanted} is taken")
    return free[0] if wanted is None else wanted


def _names(table: Table) -> set[str]:
    return {player.name for player in table.state.players + table.state.queue}


def _sit(table: Table, player: Player) -> None:
    if holder := table.player_at(player.seat):
        if table.state.deal and table.is_in_play(holder):
            table.state.deal.players[player.seat] = player.id
            table.state.deal.names[player.seat] = player.name
        _stand(table, holder, replaced=True)
    table.state.players.append(player)
    table.state.contest.sit(player)
    table.announce("joined", player)


def _stand(table: Table, player: Player, *, replaced: bool = False) -> None:
    table.state.players.remove(player)
    table.state.contest.stand(player, replaced=replaced)
    table.announce("left", player)


def _review(table: Table) -> None:
    table.state.contest.review(table.state.players)
    if table.state.contest.finished:
        table.end()
