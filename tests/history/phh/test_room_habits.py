"""What real rooms write that the tables here never do."""

from pathlib import Path

import pytest

from cardtable.history import replay, story
from tests.history.hands import BOARD, DEAL, STUD, TWO, WALK, fault, play, stacks

INPUTS = Path(__file__).parents[2] / "data" / "inputs"
PAIR = "d dh p1 Kc3d8s, d dh p2 Qh4c6d, p2 pb, p1 cc, d dh p1 8h, d dh p2 Jc"
TWO_AT_STUD = TWO | STUD


@pytest.mark.parametrize(
    ("name", "lapse", "finish", "net"),
    [
        ("winner-shows-after-fold", False, (99, 98, 103), (-1, -2, 3)),
        ("stud-open-pair", False, (204, 196), (4, -4)),
        ("unknown-stacks", False, (None, None, None), (-1, -7, 8)),
        ("actions-stop-early", True, (499, 455, 546), (-1, -45, 46)),
        ("all-in-seat-is-folded", True, (0, 380, 430), (-10, -20, 30)),
    ],
)
def test_each_habit_gives_its_stacks_and_net(name, lapse, finish, net):
    (strict,) = replay(INPUTS / f"{name}.phh")
    (result,) = replay(INPUTS / f"{name}.phh", lenient=True)
    assert (result.finishing_stacks, result.net, result.names) == (finish, net, None)
    assert bool(strict.error) == bool(result.forgiven) == lapse


def test_the_winner_alone_may_show_after_the_folds_and_only_its_own_cards():
    assert "  p2 shows Ks Kh" in story(play(f"{WALK}, p2 sm -"))
    assert fault(f"{WALK}, p2 sm 2c2d")[0] == fault(f"{WALK}, p1 sm AsAh")[0] == 5


def test_an_open_pair_allows_either_bet_until_a_big_one():
    assert stacks(f"{PAIR}, p1 cbr 2, p2 cbr 6, p1 cbr 10, p2 f", **TWO_AT_STUD) == [107, 93]
    assert stacks(f"{PAIR}, p1 cbr 2, p2 cbr 4, p1 f", **TWO_AT_STUD) == [97, 103]
    assert fault(f"{PAIR}, p1 cbr 4, p2 cbr 6", **TWO_AT_STUD)[0] == 7
    assert fault(f"{PAIR}, p1 cbr 3", **TWO_AT_STUD)[0] == 6


def test_the_big_bet_needs_a_pair_and_plain_stud():
    assert fault(f"{PAIR.replace('8h', 'Ah')}, p1 cbr 4", **TWO_AT_STUD)[0] == 6
    assert fault(f"{PAIR}, p1 cbr 4", **TWO_AT_STUD | {"variant": "'F7S/8'"})[0] == 6


@pytest.mark.parametrize(
    ("moves", "start", "finish"),
    [
        ("p3 cbr 6, p1 f, p2 f", [100, 2, 100], [99, 0, 103]),
        (f"p3 cc, p1 f, p2 cc, {BOARD}", [1, 100, 100], [0, 103, 98]),
        (f"p3 cc, p1 cc, p2 f, {BOARD}", [100, 2, 100], [104, 0, 98]),
        ("p3 f, p1 f", [1, 100, 100], [0, 101, 100]),
        ("p3 f, p2 f", [100, 2, 100], [101, 1, 100]),  # Its uncalled chip goes back.
    ],
)
def test_a_seat_that_is_all_in_on_its_blind_and_folded_gives_up_its_share(moves, start, finish):
    assert stacks(f"{DEAL}, {moves}", lenient=True, starting_stacks=start) == finish


def test_a_seat_that_bet_its_last_chip_is_never_folded():
    moves = f"{DEAL}, p3 cbr 9, p1 cc, p3 f, p2 f"
    assert fault(moves, lenient=True, starting_stacks=[100, 100, 9])[0] == 5


@pytest.mark.parametrize(
    ("moves", "game"),
    [
        (f"{DEAL}, p3 f, p1 cc, p2 cc, d db 2c7d9h, d db 3s", {}),
        (f"{DEAL}, p3 f, p1 cc, p2 cc, {BOARD}, p1 cbr 2", {}),
        (f"{PAIR}, d dh p1 2s, d dh p2 2h, d dh p1 3s, d dh p2 3h, p1 cc, p2 cc", TWO_AT_STUD),
    ],
)
def test_no_card_or_call_is_made_up_for_actions_that_stop_early(moves, game):
    assert "stop before" in fault(moves, lenient=True, **game)[1]
