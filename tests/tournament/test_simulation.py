"""Seeded tournaments to their prizes. `CARDTABLE_TOURNAMENTS=1000` is the long form."""

import os
from random import Random

import pytest

from cardtable.tournament.standing import places
from tests.tournament.simulation import Simulation, check_chips_and_seats

COUNT = int(os.environ.get("CARDTABLE_TOURNAMENTS", "40"))


def field_size(seed):
    """Small fields are the commonest, and the first seeds take the two ends."""
    return {0: 2, 1: 500}.get(seed) or round(2 * 250 ** Random(seed).random() ** 1.5)


def play_through(seed):
    rng = Random(seed)
    night = Simulation(
        field_size(seed),
        seed,
        game=rng.choice(["holdem"] * 5 + ["stud", "single-draw-27"]),
        limit="no",
        seats=rng.choice([2, 3, 6, 6, 7] if field_size(seed) < 100 else [6, 7]),
        stack=100,
        buyIn=rng.choice([0, 7, 100]),
        levels=[
            {"blinds": [5, 10], "seconds": 6, "breakSeconds": 2},
            {"blinds": [10, 20], "seconds": 6, "ante": 1},
        ],
        lateLevels=rng.randrange(3),
        reentries=rng.randrange(3),
    )
    state = night.state

    daring = rng.choice([0.2, 0.3, 0.7])

    def choose(_player, legal):
        return legal[-1] if rng.random() < daring else legal[0]

    for _ in range(5000):
        if state.status == "ended":
            break
        night.post()
        night.meddle()
        night.pass_time(1)
        for table in night.open_tables.values():
            if rng.random() < 0.8:
                night.step(table, choose)
        check_chips_and_seats(state, night.tables)
        if rng.random() < 0.1:
            for table in night.open_tables.values():
                if table.to_act:
                    night.step(table, choose)
            night.settle_down()
            if state.status != "ended":
                night.check_balance()
    return night


@pytest.mark.parametrize("first", range(0, COUNT, 20))
def test_no_chip_or_player_is_lost_and_the_prizes_add_up(first):
    for seed in range(first, min(first + 20, COUNT)):
        night = play_through(seed)
        state, placed = night.state, places(night.state)
        assert state.status == "ended", seed
        assert placed.keys() == state.entrants.keys(), seed
        ranks = sorted(place for place, _ in placed.values())
        assert all(place == ranks.index(place) + 1 for place in ranks), seed
        assert sum(prize for _, prize in placed.values()) == state.pool, seed
        night.settle_down()
        assert all(slot.over for slot in state.slots), seed
