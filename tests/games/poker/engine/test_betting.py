"""Turns, and the sizes of bets in each limit."""

import pytest

from tests.games.poker.hands import deal, play, raises, refusal, told

FIXED = {"blinds": (10, 20), "limit": "fixed"}
TO_THE_FLOP = "call, call, check"


def test_big_blind_may_raise_though_nobody_else_did():
    hand = deal([50] * 3, "call, call")
    assert (hand.to_act, raises(hand)) == (1, [4, 50])


def test_later_rounds_start_left_of_the_button():
    assert deal([50] * 4, "call, call, fold, check").to_act == 1


def test_round_ends_when_every_seat_has_acted_and_matched():
    hand = deal([50] * 3, "call, call, raise 6, call")
    assert hand.view(None).street == "preflop"
    assert play(hand, "call").view(None).street == "flop"


def test_only_seat_with_chips_has_a_turn_only_when_outbet():
    assert deal([50, 50, 2], "call, fold").to_act is None
    assert deal([50, 1], blinds=(1, 2)).to_act is None
    assert deal([50, 50, 3], "raise 3, fold").legal_actions() == ["fold", "call"]


def test_nobody_may_raise_unless_an_opponent_could_call_some_of_it():
    assert refusal(deal([100, 20, 20], "raise 20"), "raise 40").rule == "nobody-can-call"
    assert raises(deal([100, 21, 20], "raise 20")) == [38, 100]


def test_seat_that_cannot_cover_the_bet_calls_all_in():
    hand = deal([10, 50, 50], "raise 20")
    assert (hand.view(None).to_call, refusal(hand, "raise 40").rule) == (9, "cannot-cover")
    call = play(hand, "call").view(None).events[-1]
    assert (call.type, call.amount, call.detail) == ("call", 9, "all-in")


def test_folding_is_legal_when_a_check_is_free():
    hand = deal([50, 50], "call")
    assert hand.legal_actions() == ["fold", "check", "raise 4", "raise 50"]
    assert play(hand, "fold").payoffs == (-2, 2)


def test_check_and_call_do_not_stand_for_each_other():
    error = refusal(deal([50, 50]), "check")
    assert (error.rule, error.details) == ("cannot-check", {"call": 1})
    assert refusal(deal([50, 50], "call"), "call").rule == "nothing-to-call"


def test_nothing_is_legal_once_the_hand_is_over():
    hand = deal([50, 50], "fold")
    assert (hand.legal_actions(), refusal(hand, "check").rule) == ([], "hand-over")


def test_first_wager_of_a_round_is_a_bet_and_the_rest_are_raises():
    hand = deal([50, 50], "raise 4, call, raise 2, raise 9")
    assert told(hand, "bet", "raise") == [("raise", 1, 4), ("bet", 0, 2), ("raise", 1, 9)]


def test_least_raise_adds_the_largest_increment_of_the_round():
    hand = deal([200] * 3, "raise 10")
    assert raises(hand) == [18, 200]
    assert raises(play(hand, "raise 40")) == [70, 200]
    assert raises(play(hand, "call, call")) == [2, 160]


def test_raise_out_of_range_is_told_the_limit():
    hand = deal([200] * 3, "raise 5")
    small, large = refusal(hand, "raise 7"), refusal(hand, "raise 201")
    assert str(small) == "raise 7 is too small: the least is 8"
    assert (small.rule, small.details) == ("raise-too-small", {"amount": 7, "least": 8})
    assert (large.rule, large.details) == ("raise-too-large", {"amount": 201, "most": 200})


def test_only_an_all_in_may_raise_by_less_and_a_full_raise_goes_on_top_of_it():
    hand = deal([13, 200, 200], "raise 10")
    assert (raises(hand), refusal(hand, "raise 12").rule) == ([13], "raise-too-small")
    assert raises(play(hand, "raise 13")) == [21, 200]


def test_no_limit_has_no_cap():
    hand = deal([200] * 3, ",".join(f"raise {amount}" for amount in range(4, 22, 2)))
    assert raises(hand) == [22, 200]


def test_short_all_in_does_not_reopen_betting():
    hand = deal([17, 200, 200], "raise 10, raise 17, call")
    assert (raises(hand), refusal(hand, "raise 40").rule) == ([], "not-reopened")


def test_seat_that_checked_may_not_raise_an_all_in_under_the_big_blind():
    hand = deal([200, 11, 200], TO_THE_FLOP + ", check, raise 1", blinds=(5, 10))
    assert raises(hand) == [11, 190]
    assert raises(play(hand, "call")) == []


def test_short_all_ins_add_up_to_reopen_counted_from_each_seats_last_action():
    hand = deal([18, 200, 200, 14, 200], "raise 10, raise 14, call, raise 18, call")
    assert (hand.to_act, raises(hand)) == (2, [26, 200])
    assert (play(hand, "call").to_act, raises(hand)) == (4, [])


def test_pot_limit_raises_by_the_pot_after_calling():
    hand = deal([500] * 3, blinds=(5, 10), limit="pot")
    assert raises(hand) == [20, 35]
    assert raises(play(hand, "raise 35")) == [60, 115]
    assert raises(play(hand, "call, call")) == [10, 105]


def test_pot_limit_counts_short_blinds_as_whole_in_the_first_round_only():
    hand = deal([2, 3, 500, 500], blinds=(5, 10), limit="pot")
    assert raises(hand) == [20, 35]
    assert raises(play(hand, "call, call")) == [10, 25]


def test_pot_limit_is_never_under_the_least_raise():
    assert raises(deal([500, 500, 1], ante=[0, 0, 10], limit="pot")) == [10]


def test_fixed_limit_plays_the_small_bet_twice_and_then_the_big_bet():
    hand = deal([500, 500], **FIXED, bets=(20, 50))
    sizes = [raises(hand), raises(play(hand, "call, check"))]
    sizes += [raises(play(hand, "check, check")) for _ in range(2)]
    assert sizes == [[40], [20], [50], [50]]


@pytest.mark.parametrize(("all_in", "next_raise"), [(5, 20), (9, 20), (10, 30), (15, 35)])
def test_half_a_bet_is_raised_and_less_is_only_completed(all_in, next_raise):
    hand = deal([20 + all_in, 500, 500], f"{TO_THE_FLOP}, raise {all_in}", **FIXED)
    assert raises(hand) == [next_raise]


@pytest.mark.parametrize(("all_in", "allowed"), [(29, []), (30, [50])])
def test_half_a_bet_reopens_fixed_limit(all_in, allowed):
    hand = deal([500, 20 + all_in, 500], f"{TO_THE_FLOP}, raise 20, raise {all_in}, call", **FIXED)
    assert raises(hand) == allowed


def test_fixed_limit_is_capped_at_four_wagers_of_which_the_big_blind_is_one():
    hand = deal([500] * 3, "raise 40, raise 60, raise 80", **FIXED)
    assert refusal(hand, "raise 100").rule == "capped"
    assert raises(play(hand, "call, call, raise 20, raise 40, raise 60")) == [80]
    assert raises(play(hand, "raise 80")) == []


def test_cap_is_lifted_only_if_two_seats_were_left_before_the_fourth_wager():
    assert raises(deal([500] * 3, "raise 40, raise 60, fold, raise 80", **FIXED)) == [100]
    assert raises(deal([500] * 3, "raise 40, raise 60, raise 80, fold", **FIXED)) == []
    assert raises(deal([500, 500, 80], "call, raise 40, raise 60, raise 80", **FIXED)) == []
