"""The straddle, running it twice, and showing cards after the hand."""

import pytest

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import parse_cards
from cardtable.core.events import Event
from tests.games.poker.hands import DRY_BOARD, call_down, deal, play, raises, refusal, told

ONE_EACH = {"holes": "AhAd KhKd QhQd", "board": "2c7d9h Js3c Ks4d", "run_twice": True}
ALL_IN_ON_THE_FLOP = "fold, call, check, raise 8, call"


def test_straddle_is_a_live_blind_that_acts_last():
    hand = deal([50] * 4, straddle=2)
    assert (told(hand, "straddle"), hand.to_act, raises(hand)) == ([("straddle", 2, 4)], 3, [8, 50])
    assert play(hand, "call, call, call").legal_actions()[1:3] == ["check", "raise 8"]
    assert raises(play(hand, "check")) == [2, 46]


def test_pot_limit_counts_the_straddle():
    assert raises(deal([50] * 4, straddle=2, limit="pot")) == [8, 15]


@pytest.mark.parametrize(
    "options",
    [
        {"straddle": 3},
        {"straddle": True},
        {"limit": "fixed"},
        {"posts": [2]},
        {"ante": 1},
        {"stacks": [50, 50], "straddle": 1},
    ],
)
def test_bad_straddle_is_refused(options):
    with pytest.raises(ValueError, match=r"^straddle\b"):
        deal(**{"stacks": [50] * 4, "straddle": 2, **options})


def test_hands_are_shown_before_the_seats_are_asked():
    hand = deal([10] * 3, ALL_IN_ON_THE_FLOP, **ONE_EACH)
    view = hand.view(0)
    assert (view.phase, view.legal, view.to_call) == ("run", ("run-once", "run-twice"), 0)
    assert (view.hands[1], len(view.board)) == (parse_cards("KhKd"), 3)
    assert refusal(hand, "fold").rule == "must-choose-runs"


def test_each_run_wins_half_and_the_first_has_the_odd_chip():
    hand = deal(
        [11] * 3, ALL_IN_ON_THE_FLOP + ", run-twice, run-twice", ante=1, blinds=(1, 2), **ONE_EACH
    )
    view = hand.view(None)
    assert (view.board, view.second_board) == (parse_cards(DRY_BOARD), parse_cards("2c7d9hKs4d"))
    assert [(a.seat, a.chips, a.run, a.holding.ranks) for a in view.awards] == [
        (0, 12, 0, ("A",)),
        (1, 11, 1, ("K",)),
    ]
    assert [amount for *_, amount in told(hand, "board")] == [0, 0, 0, 1, 1]


@pytest.mark.parametrize("votes", ["run-once", "run-twice, run-once"])
def test_one_refusal_runs_it_once(votes):
    hand = play(deal([10] * 3, ALL_IN_ON_THE_FLOP, **ONE_EACH), votes)
    assert (hand.payoffs, hand.view(None).second_board) == ((10, -10, 0), ())


def test_nobody_is_asked_on_the_river():
    assert deal([9, 9], "call" + ", check" * 5 + ", raise 7, call", run_twice=True).payoffs


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_full_table_leaves_enough_for_two_boards(game):
    hand = deal([1] * 10, "run-twice," * 10, game=game, ante=1, run_twice=True)
    assert len({*hand.view(None).board, *hand.view(None).second_board}) == 10


def test_folded_hand_may_be_revealed_after_the_wins():
    hand = deal([50] * 3, "fold, fold", holes="AhAd KhKd QhQd")
    before, twin = hand.view(1), hand.copy()
    hand.reveal(2)
    assert hand.view(1).events == (*before.events, Event("reveal", 2, 0, parse_cards("QhQd")))
    assert (hand.view(None).hands[2], twin.view(1)) == (parse_cards("QhQd"), before)


def test_reveal_is_refused_early_twice_or_without_cards():
    def rule(seat):
        with pytest.raises(IllegalAction) as caught:
            hand.reveal(seat)
        return caught.value.rule

    hand = deal([50, 50, None], holes="AhAd KhKd", board=DRY_BOARD)
    assert rule(0) == "hand-not-over"
    call_down(hand).reveal(1)
    assert [rule(0), rule(1), rule(2)] == ["already-shown", "already-shown", "no-cards"]
