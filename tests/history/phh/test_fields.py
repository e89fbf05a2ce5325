"""The fields of a hand."""

from decimal import Decimal

import pytest

from tests.history.hands import (
    BOARD,
    CHECKED_DOWN,
    DEAL,
    FIXED,
    HEADS_UP,
    STUD,
    TWO,
    WALK,
    fault,
    play,
    stacks,
)


@pytest.mark.parametrize(
    ("game", "field"),
    [
        *(({}, name) for name in ("variant", "antes", "starting_stacks", "actions", "min_bet")),
        ({}, "blinds_or_straddles"),
        (STUD, "bring_in"),
        (STUD, "small_bet"),
        (FIXED | {"variant": "'FT'"}, "big_bet"),
    ],
)
def test_a_missing_field_is_named(game, field):
    assert fault(WALK, **game | {field: None}) == (None, f"the field {field} is missing")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("variant", "'XX'"),
        ("variant", "[1]"),
        ("antes", "[0, 0]"),
        ("antes", "[0, -1, 0]"),
        ("antes", "[0, true, 0]"),
        ("antes", "[0, inf, 0]"),
        ("antes", "3"),
        ("min_bet", "'2'"),
        ("min_bet", "0"),
        ("min_bet", "1e999999999"),
        ("min_bet", "1e-999999999"),
        ("starting_stacks", "[100]"),
        ("starting_stacks", "[100, nan, 100]"),
        ("starting_stacks", "[100, 0, 100]"),
        ("starting_stacks", "[100, -inf, 100]"),
        ("ante_trimming_status", "'yes'"),
        ("actions", "'p1 f'"),
    ],
)
def test_a_bad_field_is_named(field, value):
    action, message = fault(WALK, **{field: value})
    assert action is None
    assert message.startswith(field)


def test_the_last_player_has_the_button():
    assert stacks(WALK) == [99, 101, 100]
    assert fault(f"{DEAL}, p3 cc, p1 cc, p2 cc, d db 2c7d9h, p3 cc")[0] == 7


def test_heads_up_antes_and_blinds_are_reversed():
    assert stacks(f"{HEADS_UP}, p2 f", **TWO) == [101, 99]
    assert stacks(f"{HEADS_UP}, p2 cbr 6, p1 f", **TWO | {"antes": [0, 5]}) == [93, 107]


@pytest.mark.parametrize(
    ("blinds", "folds", "expected"),
    [
        ([1, 2, 4], "p1 f, p2 f", [99, 98, 103]),
        ([0, 0, 2], "p1 f, p2 f", [100, 100, 100]),
        ([2, 2, 0], "p3 f, p1 f", [98, 102, 100]),
        ([1, 2, -2], "p3 f, p1 f", [99, 103, 98]),
    ],
)
def test_the_seat_left_of_the_last_largest_blind_opens_and_a_post_is_none(blinds, folds, expected):
    assert stacks(f"{DEAL}, {folds}", blinds_or_straddles=blinds) == expected


@pytest.mark.parametrize(("trimming", "won"), [("true", 6), ("false", 12), (None, 12)])
def test_the_trimming_field_decides_whether_antes_are_dead(trimming, won):
    moves = (
        "d dh p1 QsQh, d dh p2 KsKh, d dh p3 AsAh, "
        f"p1 cc, p2 cc, {CHECKED_DOWN}, p1 sm -, p2 sm -, p3 sm -"
    )
    short = {"antes": [5, 5, 5], "starting_stacks": [100, 100, 2]}
    assert stacks(moves, ante_trimming_status=trimming, **short)[2] == won


def test_decimals_are_exact_and_split_at_the_finest_place_written():
    moves = f"d dh p1 AsKh, d dh p2 AdKc, d dh p3 QsQh, p3 f, p1 cc, p2 cc, {CHECKED_DOWN}"
    cents = {"antes": "[0.01, 0.01, 0.01]", "blinds_or_straddles": "[0.1, 0.2, 0]", "min_bet": 0.2}
    expected = [Decimal("100.01"), Decimal("100.00"), Decimal("99.99")]
    assert stacks(f"{moves}, p1 sm -, p2 sm -", **cents) == expected


def test_a_bet_alone_can_make_the_chip_finer_and_errors_speak_in_money():
    assert stacks(f"{DEAL}, p3 cbr 4.5, p1 cbr 20, p2 f, p3 f")[2] == Decimal("95.5")
    assert "4.00" in fault(f"{DEAL}, p3 cbr 3.25")[1]


def test_an_unknown_stack_is_never_all_in_and_has_no_result():
    moves = f"{DEAL}, p3 cbr 100, p1 cbr 99999999, p2 f, {BOARD}, p1 sm -, p3 sm -"
    deep = {"starting_stacks": "[inf, inf, 100]"}
    assert stacks(
        moves.replace("p2 f", "p2 cbr 999999999, p1 f").replace("p1 sm", "p2 sm"), **deep
    ) == [
        None,
        None,
        0,
    ]


def test_finishing_stacks_are_only_compared_and_other_fields_change_nothing():
    extra = {"_mine": 1, "novel": "'x'", "winnings": [9, 9, 9], "time": "12:00:00"}
    result = play(WALK, finishing_stacks=[1, 2, 3], **extra)
    assert (result.finishing_stacks, result.recorded_stacks) == ((99, 101, 100), (1, 2, 3))
    assert play(WALK, finishing_stacks=[99.0, 101, 100]).recorded_stacks is None
