"""Entering a tournament, coming back into it, and its start."""

from cardtable.bots import LEVELS
from cardtable.table.club_link import ClubRules
from cardtable.table.members import ENDED
from cardtable.table.players import BOT_NAMES, PERSIAN_BOT_NAMES, person_name
from cardtable.table.refusal import Refusal
from cardtable.tournament.balancing import seat_players
from cardtable.tournament.reports import move_on
from cardtable.tournament.settings import MOST_PLAYERS
from cardtable.tournament.state import Entrant, Tournament


def entrant_of(state: Tournament, token: str) -> Entrant | None:
    """The holder of the token with this digest."""
    return next((each for each in state.entrants.values() if each.token == token), None)


def enter(state: Tournament, name: str, token: str, now: float) -> Entrant:
    """Enter a person. While play is on, they draw a seat at once."""
    entrant = _add(state, name)
    entrant.token = token
    _seat(state, [entrant], now)
    return entrant


def enter_member(state: Tournament, member: int, name: str, token: str, now: float) -> Entrant:
    """Enter a club's member, or give them a new token for the entry that they have."""
    entrant = next((each for each in state.entrants.values() if each.member == member), None)
    if entrant is None:
        entrant = _add(state, name)
        entrant.member = member
        _seat(state, [entrant], now)
    entrant.token, entrant.epoch = token, state.rules.epochs.get(member, 0) if state.rules else 0
    move_on(state, now)
    return entrant


def enter_bots(state: Tournament, level: str, count: int, now: float) -> None:
    if level not in LEVELS:
        raise Refusal(
            "bad-request", f"there is no bot {level!r:.40}: choose from {', '.join(LEVELS)}"
        )
    names = PERSIAN_BOT_NAMES if state.table.language == "fa" else BOT_NAMES
    bots = [_add(state, names[state.entered % len(names)]) for _ in range(count)]
    for entrant in bots:
        entrant.bot = level
    _seat(state, bots, now)


def may_reenter(state: Tournament, entrant: Entrant) -> bool:
    is_out = state.status != "lobby" and entrant.table is None and not entrant.removed
    return is_out and state.prizes is None and entrant.entries <= state.format.reentries


def reenter(state: Tournament, entrant: Entrant, now: float) -> None:
    """Buy in again. The place of the last entry is forgotten."""
    _check_open(state)
    if not may_reenter(state, entrant):
        message = "you can come back in only when you are out, and have a re-entry left"
        raise Refusal("cannot-reenter", message)
    groups = ([each for each in equals if each != entrant.id] for equals in state.out)
    state.out = list(filter(None, groups))
    entrant.entries, entrant.stack = entrant.entries + 1, state.table.stack
    _seat(state, [entrant], now)


def remove(state: Tournament, entrant: Entrant) -> None:
    """Before the start the entry is undone. After it, the player's chips leave with them."""
    if state.status == "lobby":
        del state.entrants[entrant.id]
    elif state.status != "ended":
        entrant.removed = True


def check_field(state: Tournament) -> None:
    """Refuse to start with too few."""
    if len(state.entrants) < 2:
        raise Refusal(
            "too-few-players", "it takes 2 to play: wait for a friend or add a bot", least=2
        )


def start(state: Tournament, now: float) -> None:
    """Draw the seats and start the clock. A second start changes nothing."""
    if state.status != "lobby":
        return
    check_field(state)
    state.status, state.began, state.beat = "playing", now, now
    state.levels = state.format.structure(len(state.entrants), state.table.stack)
    _seat(state, list(state.entrants.values()), now)


def follow_club(state: Tournament, rules: ClubRules) -> None:
    """Take the club's latest rules: removed members are out, and ended tokens open nothing."""
    if state.rules is None or rules.version <= state.rules.version:
        return
    host = state.hosted_by or 0
    if rules.epochs.get(host) != state.rules.epochs.get(host):
        state.host = f"{ENDED}host"
    state.rules, state.version = rules, state.version + 1
    for entrant in list(state.entrants.values()):
        if entrant.member and rules.epochs.get(entrant.member, 0) > entrant.epoch:
            entrant.token = f"{ENDED}{entrant.id}"
        if entrant.member in rules.removed:
            remove(state, entrant)


def _check_open(state: Tournament) -> None:
    if state.prizes is not None:
        raise Refusal("entry-closed", "entry to this tournament has closed: you can watch it")


def _add(state: Tournament, name: str) -> Entrant:
    _check_open(state)
    if len(state.entrants) >= MOST_PLAYERS:
        message = f"a tournament takes at most {MOST_PLAYERS} players"
        raise Refusal("tournament-full", message, most=MOST_PLAYERS)
    name = person_name(name, {entrant.name for entrant in state.entrants.values()})
    state.entered += 1
    entrant = state.entrants[state.entered] = Entrant(state.entered, name, stack=state.table.stack)
    return entrant


def _seat(state: Tournament, entrants: list[Entrant], now: float) -> None:
    if state.status != "lobby":
        seat_players(state, [(entrant, None, True) for entrant in entrants])
    move_on(state, now)
