"""The actions of a hand, strictly and leniently."""

import copy

import pytest

from cardtable.history import replay_text
from cardtable.history.phh.fields import checked_hand
from cardtable.history.phh.replayed_hand import ReplayedHand
from tests.history.hands import (
    BOARD,
    CHECKED_DOWN,
    DEAL,
    FIXED,
    HEADS_UP,
    STUD,
    TO_SHOWDOWN,
    TWO,
    WALK,
    fault,
    play,
    stacks,
)

BLIND = "d dh p1 ????, d dh p2 ????, d dh p3 ????, p3 f, p1 cc, p2 cc"
ALL_IN = f"{DEAL}, p3 f, p1 cbr 100, p2 cc"
DRAW = TWO | {"variant": "'N2L1D'"}
LIMIT = FIXED | {"variant": "'FT'"}


def test_comments_and_empty_actions_do_nothing_but_have_an_index():
    assert stacks(f"{DEAL}, , # a pause, p3 f # quickly, p1 f#too, # over") == [99, 101, 100]
    assert fault(f"{DEAL}, , # a pause, p1 f")[0] == 5


def test_a_show_may_name_unknown_cards():
    assert stacks(f"{BLIND}, {CHECKED_DOWN}, p1 sm KsKh, p2 sm AsAh") == [98, 102, 100]


def test_a_discard_may_name_an_unknown_card_which_is_then_out_of_play():
    start = "d dh p1 ??????????, d dh p2 2c3c4c5c7d, p2 cc, p1 cc, p1 sd Ks, p2 sd"
    assert stacks(f"{start}, d dh p1 ??, p1 cbr 2, p2 f", **DRAW) == [102, 98]
    assert fault(f"{start}, d dh p1 Ks", **DRAW)[0] == 6
    assert fault(start.replace("Ks", "7d"), **DRAW)[0] == 4


def test_a_hand_that_stays_unknown_loses_to_any_known_one():
    assert stacks(f"{BLIND}, {CHECKED_DOWN}, p1 sm ????, p2 sm 4d5h") == [98, 102, 100]
    assert stacks(f"{BLIND}, {CHECKED_DOWN}, p1 sm As??, p2 sm 4d5h") == [98, 102, 100]


@pytest.mark.parametrize(
    "show", ["p1 sm AdAc", "p1 sm As", "p1 sm AsAhAd", "p1 sm AsAs", "p3 sm -"]
)
def test_a_show_must_be_of_a_live_seats_own_cards(show):
    assert fault(f"{TO_SHOWDOWN}, {show}, p2 sm -")[0] == 15


def test_a_show_cannot_name_a_card_that_lies_elsewhere():
    assert fault(f"{BLIND}, {CHECKED_DOWN}, p1 sm Jc4d, p2 sm 4h5h")[0] == 15


def test_a_card_outside_the_short_deck_is_a_fault():
    assert fault("d dh p1 As2h", variant="'NS'")[0] == 0


@pytest.mark.parametrize(
    ("opening", "legal"),
    [("p2 pb, p3 f, p1 f", True), ("p1 pb, p2 f, p3 f", True), ("p3 pb", False)],
)
def test_stud_opens_with_an_unknown_up_card_or_the_known_cards_choice(opening, legal):
    result = play(f"d dh p1 ????3c, d dh p2 ??????, d dh p3 ????Kd, {opening}", **STUD)
    assert (result.error and result.error.action) == (None if legal else 3)


@pytest.mark.parametrize(
    "end",
    [
        f"p1 sm -, p2 sm -, {BOARD}",
        f"{BOARD}, p2 sm KhKs, p1 sm AsAh",
        f"p2 sm -, p1 sm -, {BOARD}, p1 sm -, p2 sm -",
        "d db 2c7d9h, p2 sm -, d db 3s, d db Jc, p1 sm -",
    ],
)
def test_shows_come_in_any_order_and_after_an_all_in_before_or_after_the_cards(end):
    assert stacks(f"{ALL_IN}, {end}") == [200, 0, 100]


def test_a_side_pot_that_all_its_seats_muck_goes_to_the_last_of_them():
    moves = f"{DEAL}, p3 cbr 10, p1 cbr 100, p2 cc, {BOARD}, p3 sm -, p1 sm, p2 sm"
    assert stacks(moves, starting_stacks=[100, 100, 10]) == [0, 180, 30]


def test_the_only_seat_with_chips_may_check():
    moves = f"{DEAL}, p3 cc, p1 f, p2 cc, {BOARD}, p2 sm -, p3 sm -"
    short = {"starting_stacks": [100, 100, 2]}
    assert stacks(moves, **short) == stacks(moves.replace(" p2 cc,", ""), **short) == [99, 103, 0]
    assert fault(moves.replace("p2 cc", "p3 cc"), **short)[0] == 5


def test_a_bet_under_the_least_stands_only_if_it_puts_every_opponent_all_in():
    moves = f"{HEADS_UP}, p2 cbr 3, p1 cc, {BOARD}, p1 sm -, p2 sm -"
    assert stacks(moves, **TWO | {"starting_stacks": [3, 100]}) == [6, 97]
    assert fault(moves, **TWO | {"starting_stacks": [4, 100]})[0] == 2


@pytest.mark.parametrize("moves", ["", DEAL, f"{DEAL}, p3 f, p1 cc, p2 cc", ALL_IN, TO_SHOWDOWN])
def test_actions_that_stop_early_are_an_error_of_no_action(moves):
    action, message = fault(moves)
    assert action is None
    assert "stop before" in message


def test_the_first_fault_is_the_one_reported():
    assert fault(f"{DEAL}, p1 f, nonsense")[0] == 3
    assert fault(f"{DEAL}, p3 cbr 3, nonsense")[0] == 3


@pytest.mark.parametrize(
    ("moves", "changes", "action", "expected"),
    [
        (f"{DEAL}, p1 f", {}, 3, [99, 101, 100]),
        (f"{DEAL}, p3 f, p1 cc, d db 2c7d9h, p2 cbr 2, p1 f", {}, 5, [98, 102, 100]),
        ("p3 f, p1 f", {}, 0, [99, 101, 100]),
        (f"{TO_SHOWDOWN}, p2 sm -", {}, None, [102, 98, 100]),
        (f"{DEAL}, p3 cbr 3, p1 cbr 20, p2 f, p3 f", {}, 3, [105, 98, 97]),
        (f"{DEAL}, p3 cbr 9, p1 cbr 30, p2 f, p3 f", LIMIT, 3, [111, 98, 91]),
        (f"{DEAL}, p3 cbr 4, p1 cbr 6, p2 cbr 8, p3 cbr 10, p1 f, p2 f", LIMIT, 6, [94, 92, 114]),
        (
            f"{DEAL}, p3 cbr 10, p1 cbr 12, p2 cc, p3 cbr 40, p2 f, {BOARD}, p1 sm -, p3 sm -",
            {"starting_stacks": [12, 100, 100]},
            6,
            [36, 88, 88],
        ),
        (f"{WALK}, p1 sm AsAh", {}, 5, [99, 101, 100]),
        (f"{WALK}, p2 sm", {}, 5, [99, 101, 100]),
        (f"{WALK}, p2 cc, p2 cc", {}, 5, [99, 101, 100]),
        (f"{BLIND}, {CHECKED_DOWN}, p1 sm ????, p2 sm ????", {}, None, [100, 100, 100]),
    ],
    ids=[
        "silent fold",
        "silent check",
        "missing deal",
        "missing show",
        "small raise",
        "fixed size",
        "cap",
        "reopening",
        "late show",
        "late muck",
        "late check",
        "no known hand",
    ],
)
def test_a_lapse_is_a_fault_unless_lenient_which_says_what_it_forgave(
    moves, changes, action, expected
):
    assert fault(moves, **changes)[0] == action
    result = play(moves, lenient=True, **changes)
    assert list(result.finishing_stacks) == expected
    assert result.forgiven


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    ("moves", "action"),
    [
        ("d dh p1 AsAh, d dh p2 AsKh", 1),
        (f"{DEAL}, p3 f, p1 cc, p2 cc, d db Qs2c3c", 6),
        (f"{DEAL}, p3 f, p1 cc, p2 cc, d db 2c3c4c5c", 6),
        (f"{DEAL}, p3 cbr 101", 3),
        (f"{DEAL}, p3 cbr 2", 3),
        (f"{DEAL}, p3 cbr ten", 3),
        (f"{DEAL}, p3 raises", 3),
        (f"{DEAL}, p4 f", 3),
        (f"{DEAL}, p3 f, p3 f", 4),
        (f"{DEAL}, p3 pb", 3),
        ("d dh p1 AsXx", 0),
        ("d dh p1 AsAhAd", 0),
        (f"{WALK}, p2 cbr 10", 5),
    ],
)
def test_some_faults_are_never_forgiven(moves, action, lenient):
    assert fault(moves, lenient=lenient)[0] == action


def test_lenience_does_not_finish_a_hand_that_was_cut_short():
    assert fault(f"{DEAL}, p3 cbr 6", lenient=True)[0] is None


def test_an_all_in_for_less_than_the_bring_in_may_be_written_as_a_completion():
    text = """
        variant = 'F7S'
        antes = [0, 0]
        bring_in = 2
        small_bet = 5
        big_bet = 10
        starting_stacks = [1, 50]
        actions = ['d dh p1 9s8s2d', 'd dh p2 KhQhAc', 'p1 {}', 'p2 f']
    """
    posted, completed = (next(replay_text(text.format(move))) for move in ("pb", "cbr 1"))
    assert completed.finishing_stacks == posted.finishing_stacks == (1, 50)


def test_a_replayed_hand_refuses_to_be_copied():
    fields = {"variant": "NT", "antes": [0, 0], "blinds_or_straddles": [1, 2], "min_bet": 2}
    actions = ["d dh p1 AsKs", "d dh p2 QhQd", "p2 f"]
    hand = ReplayedHand(
        checked_hand(fields | {"starting_stacks": [9, 9], "actions": actions}), False
    )
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(hand)
