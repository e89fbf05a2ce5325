"""What a tournament makes of its tables' reports, and of the passing of time."""

from collections import defaultdict
from collections.abc import Mapping

from cardtable.table.poker.orders import Report
from cardtable.table.poker.prizes import icm
from cardtable.tournament import standing
from cardtable.tournament.balancing import Traveller, seat_players
from cardtable.tournament.state import Slot, Tournament

LEASE_SECONDS = 4.0
"""A conductor that has not kept the clock for this long is taken to be gone."""


def keep_time(state: Tournament, conductor: str, now: float) -> None:
    """Run the clock since the last beat, unless a node may have been down in between."""
    passed = now - state.beat
    if state.clock_runs and conductor == state.conductor and 0 < passed <= LEASE_SECONDS:
        state.clock.run(passed, state.levels)
    state.conductor, state.beat = conductor, now
    move_on(state, now)


def hear(state: Tournament, reports: Mapping[int, Report], now: float) -> None:
    """Take in reports, by table number. One that is old or repeated changes nothing."""
    travellers: list[Traveller] = []
    for number, report in reports.items():
        travellers += _hear_table(state, state.slots[number - 1], report)
    if state.status != "ended":
        seat_players(state, travellers)
    move_on(state, now)


def move_on(state: Tournament, now: float) -> None:
    """Do whatever follows from a change."""
    state.version += 1
    if state.status in ("lobby", "ended"):
        return
    if state.clock.level > state.format.late_levels:
        standing.close_entry(state)
    ends_at = state.beat + state.clock.left(state.levels) if state.clock_runs else None
    # Tables are told of each new time, so the last digits must not stir it.
    if ends_at is None or state.ends_at is None or abs(ends_at - state.ends_at) > 0.5:
        state.ends_at = ends_at
    if len(state.alive) < 2:
        standing.finish(state, now)
        return
    _play_hand_for_hand(state)
    _settle_offer(state, now)


def _hear_table(state: Tournament, slot: Slot, report: Report) -> list[Traveller]:
    slot.over |= report.over
    if state.status == "ended":
        slot.heard = max([slot.heard, *(each.number for each in report.departures)])
        return []
    slot.outbox = [arrival for arrival in slot.outbox if arrival.transfer > report.arrived]
    travellers = _hear_departures(state, slot, report)
    for number in report.leaving:
        state.entrants[number].removed = True
    if report.age >= slot.age:
        slot.age, slot.round = report.age, max(slot.round, report.round)
        slot.offer = max(slot.offer, report.offer)
        for number, stack in report.stacks.items():
            entrant = state.entrants[number]
            if entrant.table == slot.number and entrant.transfer <= report.arrived:
                entrant.stack = stack
    return travellers


def _hear_departures(state: Tournament, slot: Slot, report: Report) -> list[Traveller]:
    travellers: list[Traveller] = []
    # Those who leave during a hand have outlasted those who bust in it.
    gone: dict[tuple[int, bool], dict[int, int]] = defaultdict(dict)
    for departure in report.departures:
        if departure.number <= slot.heard:
            continue
        slot.heard, entrant = departure.number, state.entrants[departure.entrant]
        entrant.table, entrant.stack = None, 0
        if departure.why == "moved":
            entrant.stack = departure.chips
            travellers.append((entrant, departure, slot.breaking))
            continue
        if state.offer and state.offer.prizes is not None:
            state.offer = None
        gone[departure.hand, departure.why == "left"][entrant.id] = departure.chips
        if departure.why == "left":
            state.withdrawn += departure.chips
            entrant.removed = True
    for _, began in sorted(gone.items()):
        if state.first_round:
            state.unplaced |= began
        else:
            standing.knock_out(state, began)
    return travellers


def _in_use(state: Tournament) -> list[Slot]:
    numbers = {entrant.table for entrant in state.alive}
    return [slot for slot in state.slots if slot.number in numbers]


def _play_hand_for_hand(state: Tournament) -> None:
    """With one bust to go before the prizes, no table deals until all have finished."""
    slots = _in_use(state)
    if state.first_round:
        if any(slot.round < state.rounds for slot in slots):
            return
        standing.knock_out(state, state.unplaced)
        state.unplaced = {}
    on_bubble = state.prizes is not None and len(state.alive) == len(state.prizes) + 1
    if on_bubble and len(slots) > 1:
        state.rounds += 1
        state.first_round = state.first_round or state.rounds
    else:
        state.first_round = 0


def _settle_offer(state: Tournament, now: float) -> None:
    if (offer := state.offer) is None:
        return
    alive = sorted(state.alive, key=lambda entrant: -entrant.stack)
    if offer.prizes is None:
        if any(slot.offer < offer.number or slot.outbox for slot in _in_use(state)):
            return
        shares = icm([entrant.stack for entrant in alive], state.prizes or ())
        offer.prizes = {entrant.id: share for entrant, share in zip(alive, shares, strict=True)}
    if all(entrant.bot or entrant.id in offer.accepted for entrant in alive):
        state.dealt = offer.prizes
        standing.finish(state, now)
