"""The layout: its fixed figures, and what holds for any counts."""

import json
import random
from itertools import combinations, pairwise
from math import cos, dist, pi, sin

import msgspec
import pytest

from cardtable.core.layout import (
    CARD_LENGTH,
    CARD_WIDTH,
    Point,
    Transform,
    build_layout,
    compute_npc_seats,
    resolve_flip_indices,
)

rng = random.Random(1)
EDGES = [(2, 5, 3), (13, 0, 3), (13, 5, 9), (2, 5, 9), (1, 0, 51), (2, 40, 5), (7, 0, 7)]
EDGES += [(52, 52, 8), (10, 0, 51), (1, 0, 0), (0, 5, 2), (26, 0, 1)]
COUNTS = EDGES + [(7, 7, npcs) for npcs in range(16)]
COUNTS += [(rng.randint(1, 15), rng.randint(0, 20), rng.randint(0, 14)) for _ in range(25)]


def cards_of(layout, group_id):
    return [layout.all_cards[index] for index in resolve_flip_indices(layout.groups, group_id)]


def sides(card):
    return (cos(card.rot_y), -sin(card.rot_y)), (sin(card.rot_y), cos(card.rot_y))


def overlap(a, b):
    """Whether two turned rectangles overlap: they do unless a side of one separates them."""
    gap = (a.target.x - b.target.x, a.target.z - b.target.z)

    def along(vector, axis):
        return abs(vector[0] * axis[0] + vector[1] * axis[1])

    def reach(card, axis):
        across, up = sides(card)
        return (CARD_WIDTH * along(across, axis) + CARD_LENGTH * along(up, axis)) / 2

    return all(along(gap, axis) < reach(a, axis) + reach(b, axis) for axis in sides(a) + sides(b))


def test_the_overlap_check_sees_how_cards_are_turned():
    def card(x, angle):
        return Transform(Point(0, 0, 0), Point(x, 0, 0), angle)

    assert not overlap(card(0, 0), card(1.1, 0))
    assert overlap(card(0, 0), card(1.1, pi / 2))


def test_the_default_is_holdem_against_three():
    layout = build_layout()
    assert [(name, group.start, group.count) for name, group in layout.groups.items()] == [
        ("player", 0, 2),
        ("river", 2, 5),
        ("npc0", 7, 2),
        ("npc1", 9, 2),
        ("npc2", 11, 2),
    ]
    assert list(layout.deal_order) == [0, 7, 9, 11, 1, 8, 10, 12, 2, 3, 4, 5, 6]
    assert layout.seats == compute_npc_seats(3)


def test_json_has_camel_case_keys():
    plan = json.loads(msgspec.json.encode(build_layout(jitter=False)))
    assert list(plan) == ["seats", "allCards", "groups", "dealOrder"]
    assert list(plan["seats"][0]) == ["origin", "target", "spread", "spreadAxis", "baseRotY"]
    assert list(plan["allCards"][0]) == ["origin", "target", "rotY"]
    assert plan["allCards"][0]["target"] == {"x": -0.75, "y": 0, "z": -4.5}
    assert plan["groups"]["river"] == {"start": 2, "count": 5}


def test_no_river_and_no_opponents_leave_no_groups_for_them():
    layout = build_layout(5, 0, 0)
    assert (list(layout.groups), layout.seats) == (["player"], ())


@pytest.mark.parametrize("count", range(1, 8))
def test_rows_of_up_to_seven_are_centred_and_one_and_a_half_apart(count):
    layout = build_layout(count, count, 9)
    for group_id, z in [("player", -4.5), ("river", 0)]:
        row = cards_of(layout, group_id)
        assert [card.target.x for card in row] == [
            1.5 * n - 0.75 * (count - 1) for n in range(count)
        ]
        assert {(card.target.z, card.origin.z) for card in row} == {(z, 10)}


@pytest.mark.parametrize("counts", COUNTS, ids=str)
def test_groups_tile_the_cards_and_are_dealt_round_by_round(counts):
    each, river, npcs = counts
    layout = build_layout(*counts)
    owners = [(name, n) for name, group in layout.groups.items() for n in range(group.count)]
    tiled = [i for name in layout.groups for i in resolve_flip_indices(layout.groups, name)]
    assert tiled == sorted(layout.deal_order) == list(range(len(layout.all_cards)))
    hands = ["player", *(f"npc{n}" for n in range(npcs))]
    assert [owners[index] for index in layout.deal_order] == [
        *((name, n) for n in range(each) for name in hands),
        *(("river", n) for n in range(river)),
    ]


@pytest.mark.parametrize("counts", COUNTS, ids=str)
@pytest.mark.parametrize("jitter", [False, True])
def test_no_two_groups_overlap(counts, jitter):
    layout = build_layout(*counts, jitter=jitter, seed=3)
    cards = [(name, card) for name in layout.groups for card in cards_of(layout, name)]
    assert not [
        (name, other)
        for (name, a), (other, b) in combinations(cards, 2)
        if name != other and abs(a.target.x - b.target.x) < 2 and overlap(a, b)
    ]


@pytest.mark.parametrize("counts", EDGES, ids=str)
def test_each_fan_lies_as_its_seat_says(counts):
    layout = build_layout(*counts, jitter=False)
    for n, seat in enumerate(layout.seats):
        for place, card in enumerate(cards_of(layout, f"npc{n}")):
            expected = {"x": seat.target.x, "z": seat.target.z}
            expected[seat.spread_axis] += (place - (counts[0] - 1) / 2) * seat.spread
            assert {"x": card.target.x, "z": card.target.z} == pytest.approx(expected, abs=1e-5)
            assert (card.origin, card.rot_y) == (seat.origin, seat.base_rot_y)


@pytest.mark.parametrize("count", range(1, 52))
def test_seats_run_left_to_right_across_the_top_and_face_the_table(count):
    seats = compute_npc_seats(count)
    places = [(seat.target.x, seat.target.z) for seat in seats]
    assert places == sorted(set(places)) == [(-x, z) for x, z in reversed(places)]
    for seat, (x, z) in zip(seats, places, strict=True):
        assert z > 0
        assert x * sin(seat.base_rot_y) + z * cos(seat.base_rot_y) < 0
        assert (seat.spread_axis == "x") == (seat.base_rot_y == pi)


def test_seats_are_evenly_spaced_along_an_ellipse():
    places = [(seat.target.x, seat.target.z) for seat in compute_npc_seats(51)]
    gaps = [dist(a, b) for a, b in pairwise(places)]
    assert max(gaps) / min(gaps) < 1.002
    depth = places[25][1]
    widths = [abs(x) / (1 - (z / depth) ** 2) ** 0.5 for x, z in places if x]
    assert max(widths) / min(widths) < 1.001


def test_jitter_moves_only_origins_and_angles():
    plain, jittered = build_layout(jitter=False), build_layout(seed=5)
    assert msgspec.structs.replace(jittered, all_cards=plain.all_cards) == plain
    for a, b in zip(plain.all_cards, jittered.all_cards, strict=True):
        assert a.target == b.target
        assert a.origin != b.origin
        assert 0 < abs(a.rot_y - b.rot_y) < 0.1


def test_jitter_repeats_only_with_a_seed():
    assert build_layout(seed=0) == build_layout(seed=0) != build_layout(seed="table-7")
    assert build_layout() != build_layout()


@pytest.mark.parametrize("name", ["cards_per_player", "river_size", "npc_count"])
@pytest.mark.parametrize("count", [-1, 2.5, 2.0, True, "2", None, 53])
def test_a_bad_count_is_named(name, count):
    with pytest.raises(ValueError, match=f"^{name} must be a whole number from 0 to 5"):
        build_layout(**{name: count})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cards_per_player": 52, "npc_count": 9}, "525 places: the most is 520"),
        ({"jitter": "no"}, "jitter must be"),
        ({"seed": [1]}, "seed must be"),
    ],
)
def test_other_bad_arguments_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        build_layout(**options)


def test_flip_indices_are_places_within_a_group():
    groups = build_layout().groups
    assert resolve_flip_indices(groups, "river", iter([2, 0])) == (4, 2)
    assert resolve_flip_indices(groups, "npc1") == (9, 10)
    assert resolve_flip_indices(groups, "river", []) == ()


@pytest.mark.parametrize("indices", [[5], [-1], [True], [1.0], 3])
def test_a_flip_never_reaches_outside_its_group(indices):
    with pytest.raises(ValueError, match=r"^indices"):
        resolve_flip_indices(build_layout().groups, "river", indices)


def test_an_unknown_group_is_told_the_known_ones():
    with pytest.raises(ValueError, match="unknown group 'npc3': choose from player, river, npc0"):
        resolve_flip_indices(build_layout().groups, "npc3")


def test_a_single_opponent_sits_at_top_centre():
    (seat,) = compute_npc_seats(1)
    assert (seat.target.x, seat.spread_axis) == (0, "x")


def test_side_seats_fan_along_z_and_top_seats_along_x():
    assert [seat.spread_axis for seat in compute_npc_seats(3)] == ["z", "x", "z"]


def felt_taken(cards):
    """The box round some cards at whatever angle they lie: least and most X, then Z."""
    xs, zs = [], []
    for card in cards:
        across, along = abs(cos(card.rot_y)), abs(sin(card.rot_y))
        dx = (CARD_WIDTH * across + CARD_LENGTH * along) / 2
        dz = (CARD_WIDTH * along + CARD_LENGTH * across) / 2
        xs += card.target.x - dx, card.target.x + dx
        zs += card.target.z - dz, card.target.z + dz
    return min(xs), max(xs), min(zs), max(zs)


def test_all_counts_that_fit_a_deck_tile_permute_and_never_overlap():
    fitting = [
        (each, river, npcs)
        for each in range(1, 53)
        for npcs in range(52 // each)
        for river in range(53 - each * (npcs + 1))
    ]
    for counts in fitting:
        layout = build_layout(*counts, jitter=False)
        places = {name: range(g.start, g.start + g.count) for name, g in layout.groups.items()}
        tiled = [index for group in places.values() for index in group]
        assert tiled == sorted(layout.deal_order) == list(range(len(layout.all_cards))), counts
        fans = [layout.all_cards[group.start : group.stop] for group in places.values()]
        for (a, one), (b, other) in combinations([(felt_taken(fan), fan) for fan in fans], 2):
            apart = a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]
            assert apart or not any(overlap(c, d) for c in one for d in other), counts
