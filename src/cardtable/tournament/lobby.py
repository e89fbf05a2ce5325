"""A tournament as its lobby and its clock show it."""

from collections import Counter
from typing import Any

from cardtable.table.club_link import club_id
from cardtable.table.poker.ledger import transfers
from cardtable.table.poker.levels import level_at
from cardtable.table.poker.prizes import prizes_for, usual_payouts
from cardtable.tournament import entries, standing
from cardtable.tournament.settings import as_given
from cardtable.tournament.state import Entrant, Tournament


def lobby(state: Tournament) -> dict[str, Any]:
    """What everyone is shown, but for the time."""
    players, placed = len(state.entrants), standing.places(state)
    levels = state.levels or state.format.structure(players, state.table.stack)
    alive = list(state.entrants.values()) if state.status == "lobby" else state.alive
    sizes, offer = Counter(entrant.table for entrant in alive), state.offer
    out = {entrant: at for at, equals in enumerate(state.out) for entrant in equals}
    ranked = sorted(
        state.entrants.values(), key=lambda each: (-out.get(each.id, players), -each.stack)
    )
    return {
        "code": state.code,
        "club": state.rules and {"id": club_id(state.club or ""), "name": state.rules.name},
        "status": state.status,
        "settings": as_given(state.format, state.table),
        "levels": levels,
        "level": state.clock.level,
        "stakes": level_at(levels, state.clock.level),
        "nextStakes": level_at(levels, state.clock.level + 1),
        "onBreak": state.clock.on_break(levels),
        "handForHand": bool(state.first_round),
        "entryOpen": state.prizes is None,
        "entries": sum(entrant.entries for entrant in state.entrants.values()),
        "remaining": len(alive),
        "averageStack": sum(entrant.stack for entrant in alive) // max(len(alive), 1),
        "pool": state.pool,
        "payouts": state.format.payouts or usual_payouts(players),
        "prizes": state.prizes or prizes_for(state.pool, state.format.payouts, players),
        "tables": [
            {"number": slot.number, "code": slot.code, "players": sizes[slot.number]}
            for slot in state.slots
            if sizes[slot.number]
        ],
        "players": [_line(state, entrant, placed.get(entrant.id)) for entrant in ranked],
        "deal": offer
        and {"offer": offer.number, "prizes": offer.prizes, "accepted": offer.accepted},
        "dealt": bool(state.dealt),
        "result": state.result,
        "transfers": transfers([(each.name, each.won) for each in state.result.players])
        if state.result and state.pool
        else None,
    }


def seconds_left(state: Tournament, now: float, *, most_since_beat: float) -> float | None:
    """Of the level or the break. The clock has stood still if no beat has come for a while."""
    if state.status in ("lobby", "ended"):
        return None
    since = now - state.beat if state.clock_runs and now - state.beat < most_since_beat else 0
    return round(max(state.clock.left(state.levels) - since, 0), 2)


def own_fields(state: Tournament, entrant: Entrant) -> dict[str, Any]:
    """What an entrant is told under `you`. Only their table knows their seat."""
    return {
        "player": entrant.id,
        "table": table_code(state, entrant),
        "seat": None,
        "leaving": entrant.removed and entrant.table is not None,
        "canReenter": entries.may_reenter(state, entrant),
    }


def table_code(state: Tournament, entrant: Entrant) -> str | None:
    return None if entrant.table is None else state.slots[entrant.table - 1].code


def _line(state: Tournament, entrant: Entrant, placed: tuple[int, int] | None) -> dict[str, Any]:
    place, prize = placed or (None, None)
    return {
        "player": entrant.id,
        "name": entrant.name,
        "bot": entrant.bot,
        "member": entrant.member,
        "entries": entrant.entries,
        "stack": entrant.stack,
        "table": table_code(state, entrant),
        "place": place,
        "prize": prize,
    }
