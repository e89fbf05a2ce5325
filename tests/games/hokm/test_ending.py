"""When a hand of Hokm ends, and what it scores."""

import pytest

from cardtable.games.hokm.ending import ending
from cardtable.games.hokm.options import HokmOptions
from tests.games.hokm.deals import dealt, play, play_out, suit


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_of_two_sides_to_seven_tricks_wins(players):
    options = HokmOptions(players=players)
    assert [ending(tricks, 0, options) for tricks in ([6, 0], [6, 6])] == [None, None]
    assert ending([7, 1], 0, options) == (0, "win")
    assert ending([6, 7], 1, options) == (1, "win")


def test_of_three_a_lead_that_cannot_be_caught_wins():
    three = HokmOptions(players=3)
    assert ending([7, 4, 4], 2, three) == ending([8, 2, 2], 0, three) == (0, "win")
    assert [ending(tricks, 0, three) for tricks in ([7, 4, 3], [8, 3, 1], [7, 1, 0])] == [None] * 3


@pytest.mark.parametrize(("tricks", "third"), [([6, 6, 5], 2), ([7, 3, 7], 1), ([1, 8, 8], 0)])
def test_of_three_a_tie_for_the_most_gives_the_hand_to_the_third(tricks, third):
    assert ending(tricks, 0, HokmOptions(players=3)) == (third, "win")


@pytest.mark.parametrize(
    ("hands", "payoffs", "result"),
    [
        ((suit("s"), "", "", ""), (0, 2, 0, 2), "kot"),
        (("", "", suit("s"), ""), (0, 2, 0, 2), "kot"),
        (("", suit("s"), "", ""), (3, 0, 3, 0), "hakem-kot"),
        ((suit("s"), "", ""), (0, 2, 0), "kot"),
    ],
)
def test_the_first_seven_tricks_score_two_or_three_against_the_hakem(hands, payoffs, result):
    view = play_out(play(dealt(*hands, hakem=1), "", "s")).view(None)
    assert (view.payoffs, view.result, sum(view.tricks)) == (payoffs, result, 7)
    win = view.events[-1]
    assert (win.type, win.amount, win.detail) == ("win", max(payoffs), result)
    assert win.seat == payoffs.index(max(payoffs))


def test_bam_takes_every_trick_and_scores_the_target():
    view = play_out(play(dealt(suit("s"), "", "", "", bam=True, target=5), "", "s")).view(None)
    assert (view.payoffs, view.result, view.tricks) == ((5, 0, 5, 0), "bam", (13, 0))


def test_of_three_bam_needs_all_seventeen_tricks():
    options = HokmOptions(players=3, bam=True)
    assert [ending([tricks, 0, 0], 0, options) for tricks in (7, 9, 13, 16)] == [None] * 4
    assert ending([17, 0, 0], 0, options) == (0, "bam")


@pytest.mark.parametrize(
    ("players", "tricks", "taker", "end"),
    [
        (4, [7, 1], 1, (0, "kot")),
        (4, [1, 12], 0, (1, "hakem-kot")),
        (3, [0, 7, 1], 2, (1, "hakem-kot")),
        (4, [7, 1], 0, (0, "win")),
    ],
)
def test_a_failed_bam_scores_its_kot_at_the_first_lost_trick(players, tricks, taker, end):
    assert ending(tricks, taker, HokmOptions(players=players, bam=True)) == end
