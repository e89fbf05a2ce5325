"""The twelve rows: what each deals, and the options that each takes."""

import pytest

from cardtable.core.shuffle import shuffled_deck
from cardtable.games import GAMES, new_hand
from tests.games.poker.hands import call_down, play, raises

ROWS = {
    "holdem": (2, 5, 4, "no", 10),
    "short-deck": (2, 5, 4, "no", 9),
    "omaha": (4, 5, 4, "pot", 10),
    "omaha8": (4, 5, 4, "fixed", 10),
    "stud": (7, 0, 5, "fixed", 8),
    "stud8": (7, 0, 5, "fixed", 8),
    "razz": (7, 0, 5, "fixed", 8),
    "stud5": (5, 0, 4, "fixed", 10),
    "draw5": (5, 0, 2, "fixed", 6),
    "single-draw-27": (5, 0, 2, "no", 7),
    "triple-draw-27": (5, 0, 4, "fixed", 6),
    "badugi": (4, 0, 4, "fixed", 8),
}


@pytest.mark.parametrize("game", ROWS)
def test_game_has_its_cards_rounds_limit_and_seats(game):
    view = call_down(new_hand(game, deck=shuffled_deck(game), stacks=[200] * 2)).view(0)
    rounds = sum(event.type in ("check", "call", "bring-in") for event in view.events) // 2
    most = GAMES[game].players[-1]
    assert (len(view.cards), len(view.board), rounds, view.limit, most) == ROWS[game]
    assert (GAMES[game].cards_per_player, GAMES[game].river_size) == ROWS[game][:2]


def test_short_deck_skips_the_twos_to_fives():
    deck = shuffled_deck("short")
    kept = tuple(card for card in deck if card.rank not in "2345")
    view = call_down(new_hand("short-deck", deck=deck, stacks=[9, 9])).view(0)
    assert (view.cards, view.board) == (kept[0:4:2], kept[4:9])


@pytest.mark.parametrize(
    ("options", "bring_in", "small_bet"),
    [
        ({}, 1, 2),
        ({"ante": 3}, 3, 6),
        ({"bring_in": 2}, 2, 4),
        ({"bets": (10, 20)}, 5, 10),
        ({"bets": (1, 2)}, 1, 1),
        ({"ante": 9, "bets": (4, 8)}, 2, 4),
        ({"ante": 1, "bring_in": 5}, 5, 10),
        ({"bring_in": 3, "bets": (10, 20)}, 3, 10),
        ({"ante": 2, "bring_in": 0, "limit": "no"}, 0, 2),
    ],
)
def test_stud_sizes_follow_from_whichever_are_given(options, bring_in, small_bet):
    view = new_hand("stud", stacks=[200] * 3, **options).view(None)
    assert (view.bring_in, view.big_blind) == (bring_in, small_bet)


def test_stud_without_a_bring_in_may_be_checked_round():
    hand = new_hand("stud", stacks=[50, 50], ante=1, bring_in=0)
    assert raises(hand) == [2]
    assert play(hand, "check, check").view(None).street == "fourth"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("stud", {"blinds": (1, 2)}),
        ("razz", {"straddle": 2}),
        ("stud5", {"posts": [2]}),
        ("stud8", {"blind_seats": (0, 1)}),
        ("stud", {"run_twice": True}),
        ("badugi", {"run_twice": True}),
        ("draw5", {"bring_in": 1}),
        ("holdem", {"run_twice": 1}),
        ("stud", {"bring_in": 0}),
        ("stud", {"bring_in": 1.5}),
        ("stud", {"bring_in": 5, "bets": (4, 8)}),
        ("stud", {"bets": (4, 8), "limit": "no"}),
    ],
)
def test_option_that_does_not_fit_the_game_is_refused_by_name(game, options):
    with pytest.raises(ValueError, match=rf"^{next(iter(options))}\b"):
        new_hand(game, stacks=[50] * 3, **options)
