"""The deal, the view, and reading an action."""

import copy

import pytest

from cardtable.core.actions import Action
from cardtable.core.cards import parse_cards
from cardtable.core.events import Event
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.games.poker.actions import RAISES
from cardtable.games.poker.view import Award, Holding, Pot
from tests.games.poker.hands import DRY_BOARD, deal, play, refusal

CARDS = {"holes": "AhAd KhKd QhQd", "board": DRY_BOARD}


@pytest.mark.parametrize("button", range(4))
def test_cards_go_round_from_the_lowest_seat_and_none_is_burned(button):
    deck = shuffled_deck("deal")
    hand = new_hand("holdem", deck=deck, stacks=[1, None, 1, 1], ante=1, button=button)
    assert [hand.view(seat).cards for seat in (0, 2, 3)] == [
        (deck[i], deck[i + 3]) for i in range(3)
    ]
    assert hand.view(None).board == tuple(deck[6:11])


def test_hands_without_a_deck_differ():
    hands = [new_hand("holdem", stacks=[1] * 10, ante=1) for _ in range(2)]
    assert hands[0].view(None).hands != hands[1].view(None).hands


def test_view_in_mid_hand():
    view = deal([50] * 3, "call, fold, check, raise 3", **CARDS).view(2)
    assert (view.game, view.limit, view.street, view.big_blind) == ("holdem", "no", "flop", 2)
    assert (view.cards, view.board) == (parse_cards("QhQd"), parse_cards("2c7d9h"))
    assert (view.stacks, view.bets, view.to_call) == ((49, 45, 48), (0, 3, 0), 3)
    assert (view.pot, view.pots, view.awards) == (5, (Pot(5, (1, 2)),), ())
    assert (view.in_hand, view.hands) == ((False, True, True), ((), (None, None), (None, None)))
    assert view.legal == ("fold", "call", "raise 6", "raise 48")
    assert (view.best.category, view.best.ranks) == ("pair", ("Q",))


def test_view_at_the_end_says_who_won_what_with_which_cards():
    view = deal([50] * 3, "call, fold" + ", check" * 7, **CARDS).view(None)
    kings = Holding("pair", ("K",), parse_cards("Kh Kd Js 9h 7d"))
    assert (view.stacks, view.bets, view.pot, view.to_call) == ((49, 53, 48), (0, 0, 0), 0, 0)
    assert (view.pots, view.awards) == ((Pot(5, (1, 2)),), (Award(0, 1, 5, kings),))
    assert view.events[-1] == Event("win", 1, 5, kings.cards, "pair")


def test_folded_and_mucked_cards_are_seen_by_their_owner_alone():
    hand = deal([50] * 3, "call, fold" + ", check" * 7, **CARDS)
    assert hand.view(1).hands == ((), parse_cards("KhKd"), ())
    assert (hand.view(0).cards, hand.view(2).cards) == (parse_cards("AhAd"), parse_cards("QhQd"))
    deals = [event.cards for event in hand.view(0).events if event.type == "deal"]
    assert deals == [parse_cards("AhAd"), (None, None), (None, None)]


@pytest.mark.parametrize("seat", [-1, 3, True, 1.0, "0"])
def test_view_of_no_seat_is_refused(seat):
    with pytest.raises(ValueError, match="is not a seat from 0 to 2"):
        deal([50] * 3).view(seat)


@pytest.mark.parametrize("text", ["raise 6", " RAISE \t6\n", Action("raise 6", amount=9)])
def test_action_is_read_from_its_text_in_any_case_and_spacing(text):
    hand = deal([50] * 3)
    hand.apply(text)
    assert hand.view(None).bets == (1, 2, 6)


@pytest.mark.parametrize(
    "text", ["raise -6", "raise +6", "raise 1_0", "raise ٦", "call 2", "bet 6"]
)
def test_other_text_is_no_action(text):
    assert refusal(deal([50] * 3), text).rule == "unknown-action"


def test_raises_are_not_remembered_without_end():
    assert all(RAISES[amount].amount == amount for amount in range(10_000))
    assert len(RAISES) < 5000


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_standard_copies_are_independent(copier):
    hand = deal([50] * 3)
    assert play(copier(hand), "fold, fold").payoffs == (-1, 1, 0)
    assert play(hand, "raise 6, fold, fold").payoffs == (-1, -2, 3)
