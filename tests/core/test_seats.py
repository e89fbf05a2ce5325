"""Teams, partners and turn order."""

import random

import pytest

from cardtable.core.seats import SeatResolver

TEAMS = {0: 0, 1: 1, 2: 0, 3: 1}


def test_partners_are_two_different_seats_on_one_team():
    seats = SeatResolver(TEAMS)
    assert [seats.team(seat) for seat in range(4)] == [0, 1, 0, 1]
    assert [seats.partner(seat) for seat in range(4)] == [2, 3, 0, 1]
    assert [seats.are_partners(2, seat) for seat in range(4)] == [True, False, False, False]


def test_partners_come_from_the_teams_and_not_from_the_seating():
    rng = random.Random(1)
    for _ in range(50):
        teams = [*range(rng.randint(1, 5))] * 2
        rng.shuffle(teams)
        seats = SeatResolver(teams, seats=len(teams))
        for seat, team in enumerate(teams):
            assert seats.partner(seat) != seat
            assert teams[seats.partner(seat)] == team


@pytest.mark.parametrize(("direction", "step"), [("counter-clockwise", 1), ("clockwise", -1)])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 10])
def test_turn_order_visits_every_seat_once_in_the_direction_of_play(direction, step, count):
    seats = SeatResolver(direction=direction, seats=count)
    for seat in range(count):
        order = seats.turn_order_from(seat)
        assert seats.next_seat(seat) == (seat + step) % count
        assert sorted(order) == list(range(count))
        assert tuple(map(seats.next_seat, order)) == (*order[1:], seat)


def test_any_whole_number_wraps_onto_a_seat():
    assert list(map(SeatResolver().from_index, [-9, -4, -1, 0, 3, 4, 9])) == [3, 0, 3, 0, 3, 0, 1]
    with pytest.raises(ValueError, match="index must be a whole number"):
        SeatResolver().from_index(1.5)


@pytest.mark.parametrize("seat", [-1, 4, 1.0, True, "1", None])
def test_the_other_calls_refuse_a_seat_out_of_range(seat):
    seats = SeatResolver(TEAMS | {4: 0})
    for call in (
        seats.team,
        seats.partner,
        seats.next_seat,
        seats.turn_order_from,
        lambda seat: seats.are_partners(seat, 0),
        lambda seat: seats.are_partners(0, seat),
        lambda seat: seats.are_partners(seat, seat),
    ):
        with pytest.raises(ValueError, match="seats run 0 to 3"):
            call(seat)


def test_a_missing_team_fails_only_the_calls_that_need_it():
    seats = SeatResolver({0: 0, 2: 0})
    assert (seats.partner(0), seats.next_seat(1)) == (2, 2)
    for call in (seats.team, seats.partner, lambda seat: seats.are_partners(seat, 3)):
        with pytest.raises(ValueError, match="seat 1 has no team"):
            call(1)


@pytest.mark.parametrize("teams", [{0: 0, 1: 1}, {0: 0, 1: 0, 2: 0}, {0: 0, 7: 0}])
def test_a_partner_is_never_a_guess(teams):
    with pytest.raises(ValueError, match="seat 0 has no single partner"):
        SeatResolver(teams).partner(0)


def test_teams_are_copied():
    teams = dict(TEAMS)
    seats = SeatResolver(teams)
    teams[0] = 1
    assert seats.team(0) == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [("teams", 4), ("teams", {"0": 0}), ("direction", "left"), ("seats", 0), ("seats", 2.0)],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(ValueError, match=f"^{name}"):
        SeatResolver(**{name: value})
