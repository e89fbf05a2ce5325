"""What each table must be told. It is worked out from the state, so it can be sent any time."""

from collections import defaultdict
from typing import Literal

from cardtable.table.poker.levels import level_at
from cardtable.table.poker.orders import Orders
from cardtable.tournament.state import Entrant, Tournament


def orders_for_tables(state: Tournament) -> dict[int, Orders]:
    """By table number, for each table that has not ended."""
    seated: dict[int | None, list[Entrant]] = defaultdict(list)
    for entrant in state.alive:
        seated[entrant.table].append(entrant)
    slots = [slot for slot in state.slots if not slot.over]
    if not slots:
        return {}
    final = sum(not slot.breaking for slot in state.slots) == 1 < len(state.slots)
    gathering = final and any(
        (slot.breaking and seated[slot.number]) or slot.outbox for slot in slots
    )
    number = state.clock.level
    level, next_level = level_at(state.levels, number), level_at(state.levels, number + 1)
    return {
        slot.number: Orders(
            version=state.version,
            heard=slot.heard,
            arrivals=tuple(slot.outbox),
            keep=slot.keep,
            tokens={each.id: each.token for each in seated[slot.number] if each.token},
            removed=frozenset(each.id for each in seated[slot.number] if each.removed),
            number=number,
            level=level,
            next_level=next_level,
            ends_at=state.ends_at,
            held=_held(state) or ("final-table" if gathering else ""),
            offer=state.offer.number if state.offer else 0,
            round=state.rounds if state.first_round else 0,
            round_deals=state.rounds != state.first_round or not state.first_round,
            final=final and not slot.breaking,
            over=state.status == "ended" or (slot.breaking and not seated[slot.number]),
        )
        for slot in slots
    }


def _held(state: Tournament) -> Literal["", "paused", "break", "deal"]:
    if state.offer:
        return "deal"
    if state.status == "paused":
        return "paused"
    return "break" if state.clock.on_break(state.levels) else ""
