"""Stud: the deal, the bring-in, who opens, and the common card."""

import pytest

from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from tests.games.poker.hands import call_down, deal, play, raises, refusal, told

SEAT_1_IS_LOW = "AhAd9c KhKd2d QhQdJc"


def stud(stacks=(100,) * 3, actions="", holes=SEAT_1_IS_LOW, **options):
    sizes = {} if "limit" in options else {"bets": (10, 20)}
    return deal(stacks, actions, holes=holes, **{"game": "stud", "bring_in": 3, **sizes, **options})


@pytest.mark.parametrize(("game", "face_up"), [("stud", "..uuuu."), ("stud5", ".uuuu")])
def test_cards_go_round_and_only_the_up_cards_are_public(game, face_up):
    deck = shuffled_deck("stud")
    hand = new_hand(game, deck=deck, stacks=[99] * 3, button=0)
    while len(hand.view(0).cards) < len(face_up):
        play(hand, hand.legal_actions()[hand.legal_actions()[0] == "fold"])
    cards = tuple(deck[1 : 3 * len(face_up) : 3])
    assert hand.view(1).cards == cards
    assert hand.view(0).hands[1] == tuple(
        card if side == "u" else None for card, side in zip(cards, face_up, strict=True)
    )


@pytest.mark.parametrize(
    ("game", "holes", "seat"),
    [
        ("stud", "4h4dAc 5h5d3d 6h6dKc", 1),
        ("stud", "4h4d3d 5h5d3h 6h6d3c", 2),
        ("stud8", "4h4dAc 5h5d3d 6h6dKc", 1),
        ("razz", "4h4dAc 5h5d3d 6h6dKc", 2),
        ("razz", "4h4dKh 5h5dKs 6h6dKc", 1),
        ("stud5", "2cAc 5h3d 6hKc", 1),
    ],
)
def test_worst_up_card_brings_in_and_suits_break_a_tie(game, holes, seat):
    assert stud(game=game, holes=holes).to_act == seat


@pytest.mark.parametrize("action", ["fold", "check", "call", "stand-pat"])
def test_bring_in_must_post_or_complete(action):
    hand = stud()
    assert (hand.legal_actions(), hand.view(1).to_call) == (["bring-in", "raise 10"], 3)
    assert refusal(hand, action).rule == "must-bring-in"


def test_round_is_over_when_all_call_the_bring_in():
    view = stud(actions="bring-in, call, call", ante=1).view(None)
    assert (view.street, view.pot, view.bring_in) == ("fourth", 12, 3)


def test_bring_in_is_no_wager_so_a_completion_and_three_raises_follow():
    hand = stud(actions="bring-in, raise 10, raise 20, raise 30, raise 40")
    assert refusal(hand, "raise 50").rule == "capped"
    assert told(hand, "bring-in", "raise")[:2] == [("bring-in", 1, 3), ("raise", 2, 10)]


def test_completion_reopens_the_betting_however_little_it_adds():
    assert raises(stud(actions="bring-in, call, raise 10", bring_in=8)) == [20]


def test_all_in_under_half_a_bet_does_not_complete():
    hand = stud([4, 100, 100], "bring-in, call, raise 4")
    assert refusal(hand, "raise 10").rule == "not-reopened"


def test_short_bring_in_is_called_as_if_whole():
    hand = stud([100, 2, 100])
    assert hand.legal_actions() == ["bring-in"]
    assert play(hand, "bring-in").view(None).to_call == 3


def test_opener_may_complete_against_a_stack_no_larger_than_the_bring_in():
    hand = stud([3, 100], "raise 10, call", holes="AhAd9c KhKd2d")
    assert told(hand, "refund") == [("refund", 1, 7)]


def test_bring_in_as_large_as_the_small_bet_is_complete_already():
    hand = stud(bring_in=10)
    assert hand.legal_actions() == ["bring-in"]
    assert raises(play(hand, "bring-in")) == [20]


def test_no_limit_raises_by_at_least_the_bring_in():
    assert stud(limit="no").legal_actions() == ["bring-in", "raise 6", "raise 100"]


def test_pot_limit_counts_a_short_bring_in_as_whole():
    assert raises(stud([100, 2, 100], "bring-in", limit="pot", ante=1)) == [6, 12]


def test_duty_of_an_all_in_seat_passes_to_its_left():
    hand = stud([100, 1, 100], ante=1, holes="AhAd3c KhKd2d QhQdJc")
    assert (hand.to_act, hand.legal_actions()[0]) == (2, "bring-in")


def test_only_seat_with_chips_does_not_bring_in():
    hand = stud([1, 100, 1], ante=1)
    assert (hand.to_act, told(hand, "bring-in")) == (None, [])


@pytest.mark.parametrize(
    ("game", "holes", "button", "opener"),
    [
        ("stud", "2c3cAhKh 2d3d4c4d 2h3hQcJc", 2, 1),
        ("stud", "2c3cAhKh 2d3d4c5d 2h3hAsKs", 2, 0),
        ("stud", "2c3cAhKh 2d3d4c5d 2h3hAsKs", 0, 2),
        ("razz", "2c3cAh6h 2d3d4c4d 2h3h7c5c", 2, 0),
    ],
)
def test_best_up_cards_open_and_a_tie_goes_left_of_the_button(game, holes, button, opener):
    hand = stud(actions="bring-in, call, call", game=game, holes=holes, button=button)
    assert (hand.to_act, raises(hand)) == (opener, [10])


def test_big_bet_starts_in_the_third_round():
    assert raises(stud(actions="bring-in, call, call, check, check, check")) == [20]


def test_all_in_hands_are_shown_whole_after_the_last_down_card():
    view = stud([10, 10], "raise 10, call", holes="AhAd9c KhKd2d").view(None)
    assert all(len(cards) == 7 and None not in cards for cards in view.hands)


def test_eight_hands_share_a_last_card_and_the_same_seat_opens():
    deck = shuffled_deck("eight")
    hand = new_hand("stud", deck=deck, stacks=[99] * 8)
    while hand.view(None).street != "sixth":
        play(hand, hand.legal_actions()[hand.legal_actions()[0] == "fold"])
    opener = hand.to_act
    folded = play(hand.copy(), "fold" + ", check" * 7)
    assert folded.to_act == (opener + 1) % 8
    view = play(hand, "check," * 8).view(0)
    assert (view.street, view.board, view.to_act) == ("seventh", (deck[48],), opener)
    assert (len(view.cards), sum(call_down(hand).payoffs)) == (6, 0)


def test_eight_all_in_hands_share_a_last_card():
    hand = new_hand("razz", stacks=[1] * 8, ante=1)
    assert (len(hand.view(None).board), sum(hand.payoffs)) == (1, 0)


@pytest.mark.parametrize(
    ("game", "holes", "payoffs"),
    [
        ("stud", "AhKdQhJc9c2h3d AsKcQdJh9d2d3h 4c5c7d8d2sThQs", (0, 1, -1)),
        ("razz", "Ad2d3d4d5hKhKs Ac2c3c4c5sQhQs 9c9d9hTcTdJcJd", (0, 1, -1)),
    ],
)
def test_odd_chip_goes_by_the_cards_not_the_button(game, holes, payoffs):
    assert deal([1] * 3, game=game, holes=holes, ante=1).payoffs == payoffs
