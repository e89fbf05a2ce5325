"""Options: their defaults, and the refusal of bad ones."""

from array import array

import pytest

from cardtable.games import new_hand
from tests.games.poker.hands import deal, play, raises

BAD = {
    "stacks": [
        None, 200, "22", [], [50], [50, None], [50] * 11, [50, 0], [50, -1], [50, 1.0], [50, True],
        [50, "50"], [50, 10**5000], [50, -(10**5000)], {50, 60}, {0: 50, 1: 50}, iter([50, 50]),
    ],
    "button": [-1, 4, 1.0, True, "0", lambda: 0],
    "blinds": [2, (2,), (1, 2, 4), (2, 1), (-1, 2), (0.5, 1), (0, 0), (None, 2), "12"],
    "ante": [-1, 0.5, True, "1", [1, 1], [1, 1, 1, -1], [None, 1, 1, 1]],
    "limit": ["none", "", 1, ["no"]],
    "bets": [(2, 4)],
    "blind_seats": [0, (0,), (0, 0), (0, None), (0, 3), (3, 0), (0, 9)],
    "posts": [2, [3], [9], [1], [2, 2], [None]],
    "bring_in": [1],
    "blind": [(1, 2)],
}  # fmt: skip


@pytest.mark.parametrize(("name", "place"), [(n, i) for n in BAD for i in range(len(BAD[n]))])
def test_bad_option_is_refused_by_name(name, place):
    with pytest.raises(ValueError, match=rf"^{name}\b"):
        new_hand("holdem", **{"stacks": [50, 50, 50, None], name: BAD[name][place]})


@pytest.mark.parametrize("bets", [(0, 2), (4, 2), 4, (2.0, 4)])
def test_bad_fixed_limit_bets_are_refused(bets):
    with pytest.raises(ValueError, match=r"^bets\b"):
        deal([50, 50], limit="fixed", bets=bets)


def test_posts_need_a_big_blind():
    with pytest.raises(ValueError, match="posts needs a big blind"):
        deal([50] * 4, ante=1, posts=[2])


def test_unknown_game_is_told_the_choices():
    with pytest.raises(ValueError, match=r"unknown game 'snap': choose from .*holdem"):
        new_hand("snap")


@pytest.mark.parametrize("one", [True, 1.0])
def test_value_that_only_equals_an_accepted_one_is_still_refused(one):
    deal([50, 50], blinds=(1, 2))
    with pytest.raises(ValueError, match="blinds"):
        deal([50, 50], blinds=(one, 2))


def test_list_changed_by_its_owner_changes_the_next_hand_only():
    stacks = [50, 50]
    first = deal(stacks)
    stacks[0] = 80
    assert (first.view(None).stacks, deal(stacks).view(None).stacks) == ((48, 49), (78, 49))


@pytest.mark.parametrize("stacks", [(50, 51), range(50, 52), array("i", [50, 51])])
def test_any_sequence_does_for_a_list(stacks):
    assert deal(stacks, blinds=range(1, 3)).view(0) == deal([50, 51]).view(0)


def test_blinds_are_one_and_two_unless_there_is_an_ante():
    assert deal([50] * 3).view(None).bets == deal([50] * 3, ante=0).view(None).bets == (1, 2, 0)
    assert deal([50] * 3, ante=1).view(None) == deal([50] * 3, ante=1, blinds=(0, 0)).view(None)


def test_fixed_limit_bets_are_one_big_blind_and_two():
    hand = deal([50, 50], "call, check", blinds=(1, 3), limit="fixed")
    assert (raises(hand), raises(play(hand, "check, check"))) == ([3], [6])


def test_only_occupied_seats_count_towards_the_most_players():
    assert sum(deal([50] * 10 + [None] * 2).view(None).in_hand) == 10
