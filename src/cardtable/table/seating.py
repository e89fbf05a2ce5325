"""Taking a seat and giving it up.

A person takes over a seat only when its hand is over, so that nobody sees two seats' cards in one
hand. The host of a match may let them in sooner. In a match, a bot takes a leaver's seat at once.
"""

from cardtable.bots import LEVELS
from cardtable.table.facts import NO_HOST
from cardtable.table.players import Ending, Player, bot_name, person_name
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


def seat_person(
    table: Table,
    name: str,
    token: str,
    seat: int | None = None,
    *,
    former: str = "",
    as_host: bool = False,
    member: int | None = None,
    account: int = 0,
    buy_in: int | None = None,
) -> Player:
    """Seat a person: in an empty seat, else in a leaver's or a bot's once its hand is over.

    `former` is the digest of a token that they had here before, which keeps their account. A
    club's `member` has an `account` that the table remembers.
    """
    state = table.state
    if table.settings.locked:
        raise Refusal("locked", "the host has locked this table: you can watch")
    state.contest.admit()
    if buy_in is not None:
        state.contest.check_buy_in(buy_in)
    claimed = {player.seat for player in state.queue}
    yielding = [p for p in state.players if (p.leaving or p.bot) and p.seat not in claimed]
    yielding.sort(key=lambda player: (not player.leaving, player.seat))
    account = account or _former_account(table, former)
    # Someone who left in this very hand still has their seat and their name until it ends.
    before = next((player for player in yielding if player.account == account), None)
    name = person_name(name, _names(table) - {before.name if before else ""})
    free = empty_seats(table) + [player.seat for player in yielding]
    seat = before.seat if before else _choose(table, seat, free)
    state.joined += 1
    player = Player(
        state.joined, name, seat, token, returns_as=account, member=member, buy_in=buy_in
    )
    holder = table.player_at(seat)
    if holder and table.is_in_play(holder):
        state.queue.append(player)
    else:
        _sit(table, player)
    if as_host:
        state.host_account = player.account
    elif state.host == NO_HOST:
        make_host(table, player)
    return player


def let_in(table: Table, player: Player) -> None:
    """Give a person who waits for a seat in a match that seat now, with its cards."""
    if player not in table.state.queue or not table.state.contest.needs_every_seat:
        raise Refusal("not-now", "only a person who waits for a seat in a match can be let in")
    table.state.queue.remove(player)
    _sit(table, player)


def make_host(table: Table, player: Player) -> None:
    """Make a person's own token the host's as well. The old host's token ends."""
    table.state.host, table.state.host_account = player.token, 0
    if table.state.club:
        table.state.club.hosted_by = player.member
    table.announce("new-host", player)


def seat_bot(table: Table, level: str, seat: int | None = None) -> Player:
    """Seat a bot in an empty seat."""
    choose_level(table, level)
    table.state.contest.admit()
    seat = _choose(table, seat, empty_seats(table))
    player = _new_bot(table, level, seat)
    _sit(table, player)
    return player


def choose_level(table: Table, level: str) -> None:
    """Note the host's choice of level for the bots to come, or refuse one that no bot has."""
    if level not in LEVELS:
        message = f"there is no bot {level!r:.40}: choose from {', '.join(LEVELS)}"
        raise Refusal("bad-request", message)
    table.state.bot_level = level


def leave(table: Table, player: Player, why: Ending = "left") -> None:
    """End the player's token at once, and free the seat as soon as its hand is over."""
    was_host = player.token == table.state.host
    table.end_token(player, why)
    if player in table.state.queue:
        table.state.queue.remove(player)
    elif table.state.contest.needs_every_seat:
        _sit(
            table,
            _new_bot(table, player.bot or player.replaced or table.state.bot_level, player.seat),
        )
    elif table.is_in_play(player):
        player.leaving, player.token = True, ""
    else:
        _stand(table, player)
        if table.to_act is None:
            _review(table)
    table.follow_seats()
    if was_host:
        _pass_host_on(table)
    elif table.state.ending and not table.people:
        abandon_hand(table)
        table.end()


def abandon_hand(table: Table) -> None:
    """Void the open hand, because nobody is left to see it out."""
    table.hand = table.state.deal = None
    table.announce("void")
    change_seats(table)


def change_seats(table: Table) -> None:
    """Let leavers go and the queue sit down, now that the hand is over."""
    for player in [player for player in table.state.players if player.leaving]:
        _stand(table, player)
    queue, table.state.queue = table.state.queue, []
    for player in queue:
        _sit(table, player)
    _review(table)


def occupant(table: Table, seat: int, named: int | None = None) -> Player:
    """Whom a host means: the player `named` by id, or else the seat's next or present holder."""
    for player in table.state.queue + table.state.players:
        if (player.seat == seat if named is None else player.id == named) and not player.leaving:
            return player
    if named is not None:
        raise Refusal("player-gone", "that player has left the table")
    raise Refusal("seat-empty", f"nobody sits in seat {seat}")


def seat_holder(table: Table, seat: int, named: int | None = None) -> Player:
    """Like `occupant`, but never a person who is only queued."""
    player = table.player_at(seat) if named is None else occupant(table, seat, named)
    if not player or player.leaving or player in table.state.queue:
        raise Refusal("seat-empty", f"nobody sits in seat {seat}")
    return player


def taken_seats(table: Table) -> set[int]:
    return {player.seat for player in table.state.players + table.state.queue}


def room_left(table: Table) -> int:
    """How many more can sit. A game that the table has changed to may not take every seat."""
    return min(table.settings.seats, table.settings.sizes[-1]) - len(taken_seats(table))


def empty_seats(table: Table) -> list[int]:
    if not room_left(table):
        return []
    taken = taken_seats(table)
    return [seat for seat in range(table.settings.seats) if seat not in taken]


def check_seat(table: Table, seat: int) -> None:
    """Refuse a seat that the table does not have."""
    seats = table.settings.seats
    if not 0 <= seat < seats:
        raise Refusal("bad-request", f"there is no seat {seat}: they run from 0 to {seats - 1}")


def _former_account(table: Table, token: str) -> int:
    """The account of an ended token, unless somebody at the table has that account now."""
    ended, state = table.ended_token(token), table.state
    if ended and state.club and ended.account in state.club.accounts.values():
        return 0
    claimed = {player.seat for player in state.queue}
    staying = [p for p in state.players if not p.leaving or p.seat in claimed] + state.queue
    return ended.account if ended and all(p.account != ended.account for p in staying) else 0


def _pass_host_on(table: Table) -> None:
    """The host's token has ended with its seat. The person who has sat here longest takes over.

    With nobody left, the table is ended and unlocked, and the next person to sit down is its host.
    """
    state = table.state
    if people := sorted(table.people, key=lambda person: (person.away, person.id)):
        make_host(table, people[0])
        return
    state.host = NO_HOST
    state.contest.change({"locked": False})
    if table.to_act:
        abandon_hand(table)
    if state.started:
        table.end()


def _new_bot(table: Table, level: str, seat: int) -> Player:
    table.state.joined += 1
    name = bot_name(_names(table), table.settings.language)
    return Player(table.state.joined, name, seat, bot=level)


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
        player.replaced = None if player.bot else holder.bot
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
