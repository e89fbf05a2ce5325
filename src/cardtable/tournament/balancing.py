"""Who sits at which table: seating, balancing and breaking."""

from collections import Counter
from collections.abc import Iterable

from cardtable.table.codes import code_from
from cardtable.table.poker.orders import Arrival, Departure
from cardtable.tournament.state import Entrant, Slot, Tournament

Traveller = tuple[Entrant, Departure | None, bool]
"""A player without a table, how they left their last one, and whether they draw for a seat."""


def seat_players(state: Tournament, travellers: Iterable[Traveller] = ()) -> None:
    """Send each traveller to the emptiest table, and tell every table how many players to keep."""
    waiting = list(travellers)
    state.draws("order").shuffle(waiting)
    sizes = Counter(entrant.table for entrant in state.alive)
    players = sizes.total() + len(waiting)
    slots = _open_tables(state, players, sizes)
    for entrant, departure, draws in waiting:
        slot = min(slots, key=lambda slot: sizes[slot.number])
        sizes[slot.number] += 1
        _send(state, entrant, slot, departure, draws=draws)
    each, extra = divmod(players, len(slots))
    for place, slot in enumerate(sorted(slots, key=lambda slot: -sizes[slot.number])):
        slot.keep = each + (place < extra)


def _open_tables(state: Tournament, players: int, sizes: Counter[int | None]) -> list[Slot]:
    """Break or add tables until there are as few as will hold everyone."""
    needed = max(-(-players // state.table.seats), 1)
    slots = [slot for slot in state.slots if not slot.breaking]
    slots.sort(key=lambda slot: -sizes[slot.number])
    # Seats are drawn anew for the final table, so every other one breaks.
    kept = 0 if needed == 1 < len(slots) else needed
    for slot in slots[kept:]:
        slot.breaking, slot.keep = True, 0
    del slots[kept:]
    while len(slots) < needed:
        number = len(state.slots) + 1
        state.slots.append(Slot(number, code_from(f"{state.secret}/table/{number}")))
        slots.append(state.slots[-1])
    return slots


def _send(
    state: Tournament, entrant: Entrant, slot: Slot, left: Departure | None, *, draws: bool
) -> None:
    state.transfers += 1
    entrant.table, entrant.transfer = slot.number, state.transfers
    slot.outbox.append(
        Arrival(
            transfer=state.transfers,
            entrant=entrant.id,
            name=entrant.name,
            stack=entrant.stack,
            draw=state.draws("seat").below(2**30) if draws else None,
            bot=entrant.bot,
            member=entrant.member,
            away=bool(left and left.away),
            bank_used=left.bank_used if left else 0,
        )
    )
