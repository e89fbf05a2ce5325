"""Pots, and who shows, mucks and wins."""

from cardtable.games.poker.view import Pot
from tests.games.poker.hands import DRY_BOARD, ROYAL_BOARD, deal, play, told

ACES_KINGS_QUEENS = {"holes": "AhAd KhKd QhQd", "board": DRY_BOARD}
ALL_TIE = {"holes": "2c2d 3c3d 4c4d 5c5d", "board": ROYAL_BOARD}


def showdown(hand):
    return [(kind, seat) for kind, seat, _ in told(hand, "show", "muck")]


def test_unmatched_bet_goes_back_and_the_last_seat_wins_without_showing():
    hand = deal([50] * 3, "raise 20, fold, fold")
    assert told(hand, "refund", "show", "win") == [("refund", 2, 18), ("win", 2, 5)]
    view = hand.view(0)
    assert (view.awards[0].holding, view.events[-1].cards) == (None, ())
    assert view.hands == ((), (), (None, None))


def test_unmatched_ante_goes_back():
    hand = deal([3, 50], ante=5, holes="AhAd KhKd", board=DRY_BOARD)
    assert told(hand, "refund", "win") == [("refund", 1, 2), ("win", 0, 6)]


def test_each_all_in_closes_a_pot_that_only_its_payers_can_win():
    hand = deal([10, 30, 100], "raise 100, call, call", **ACES_KINGS_QUEENS)
    assert hand.view(None).pots == (Pot(30, (0, 1, 2)), Pot(40, (1, 2)))
    assert hand.payoffs == (20, 10, -30)


def test_folded_chips_stay_in_the_pots_that_they_reached():
    hand = deal([10, 100, 100], "raise 20, call, call", **ACES_KINGS_QUEENS)
    assert hand.view(None).pots == (Pot(30, (0, 1, 2)), Pot(20, (1, 2)))
    assert play(hand, "fold").view(None).pots == (Pot(30, (0, 2)), Pot(20, (2,)))
    assert hand.payoffs == (20, -20, 0)


def test_half_an_equal_ante_wins_half_of_each_other_ante():
    assert deal([2, 50, 50], "check," * 8, ante=4, **ACES_KINGS_QUEENS).payoffs == (4, 0, -4)


def test_unequal_antes_are_dead_money_in_the_main_pot():
    hand = deal([1, 50, 50], "fold", blinds=(1, 2), ante=[0, 6, 0], **ACES_KINGS_QUEENS)
    assert hand.payoffs == (7, -7, 0)


def test_seat_all_in_for_a_dead_ante_can_win_the_dead_money():
    hand = deal([3, 50, 50], "fold", blinds=(1, 2), ante=[6, 0, 1], **ACES_KINGS_QUEENS)
    assert hand.payoffs == (1, 0, -1)


def test_odd_chips_go_one_each_from_the_buttons_left():
    hand = deal([50] * 4, "call, call, call, fold" + ", check" * 9, button=1, **ALL_TIE)
    assert told(hand, "win") == [("win", 2, 3), ("win", 0, 3), ("win", 1, 2)]


def test_each_pot_is_divided_by_itself():
    holes = "AhAd AcAs KhKd QhQd 4h4d"
    hand = deal(
        [50, 50, 3, 4, 50], "raise 3, call, raise 5, call, call", holes=holes, board=DRY_BOARD
    )
    play(hand, "call" + ", check" * 9)
    assert [(award.pot, award.chips) for award in hand.view(None).awards] == [
        (0, 8),
        (0, 7),
        (1, 2),
        (1, 2),
        (2, 2),
        (2, 1),
    ]


def test_all_in_shows_every_hand_before_the_rest_of_the_board():
    hand = deal([20] * 3, "call, raise 20, call, call", **ACES_KINGS_QUEENS)
    types = [event.type for event in hand.view(None).events[-7:]]
    assert types == ["show"] * 3 + ["board"] * 3 + ["win"]
    assert showdown(hand) == [("show", 0), ("show", 1), ("show", 2)]


def test_all_in_hands_stay_hidden_while_others_bet_and_then_all_are_shown():
    hand = deal([2, 50, 50], "call, call, check" + ", check" * 5, **ACES_KINGS_QUEENS)
    assert showdown(hand) == []
    assert showdown(play(hand, "check")) == [("show", 1), ("show", 2), ("show", 0)]


def test_last_to_bet_on_the_river_shows_first_and_beaten_hands_muck():
    hand = deal([50] * 3, "call, call" + ", check" * 8, **ACES_KINGS_QUEENS)
    play(hand, "raise 2, call, call")
    assert showdown(hand) == [("show", 1), ("muck", 2), ("show", 0)]


def test_without_a_river_bet_the_opener_shows_first():
    hand = deal([50] * 3, "raise 4, call, call" + ", check" * 9, **ACES_KINGS_QUEENS)
    assert showdown(hand) == [("show", 0), ("muck", 1), ("muck", 2)]


def test_hand_that_ties_is_shown():
    hand = deal([50] * 4, "call, call, call" + ", check" * 13, **ALL_TIE)
    assert showdown(hand) == [("show", seat) for seat in range(4)]
