"""The strong bot of the flop games plays legally, repeatably and by the betting."""

from collections import Counter
from random import Random

import pytest

from cardtable.bots import bot
from cardtable.bots.poker.strong import advise, starts
from cardtable.bots.poker.strong.betting_history import PricedAction, moves_by_seat
from cardtable.core.cards import parse_cards
from cardtable.games import new_hand
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from tests.bots.play import play

GAMES = ("holdem", "short-deck", "omaha", "omaha8")
TO_THE_FLOP = ["call", "check"]
TO_THE_RIVER = TO_THE_FLOP + ["check"] * 4
ODD_TABLES = [
    {"stacks": [3, 40, 1], "ante": 1, "run_twice": True},
    {"stacks": [50, 50, 50], "blinds": (0, 0), "ante": 2},
    {"stacks": [90, 200, 30, 60], "straddle": 2, "limit": "pot"},
    {"stacks": [60, None, 60, 60, 60], "posts": [4]},
    {"stacks": [10**39] * 2, "blinds": (10**36, 2 * 10**36)},
]


def button_view(cards, board, actions, game="holdem", **options):
    """The button's view, heads-up, with these cards after these actions."""
    cards, board = parse_cards(cards), parse_cards(board)
    rest = showdown_cards(game).without(cards + board)
    dealt = [card for pair in zip(rest, cards, strict=False) for card in pair]
    deck = [*dealt, *board, *rest[len(cards) :]]
    hand = new_hand(game, deck=deck, stacks=[200, 200], blinds=(1, 2), **options)
    for action in actions:
        hand.apply(action)
    return hand.view(1)


def answers(*position, **options):
    view = button_view(*position, **options)
    return Counter(advise(view, Random(seed)).action.verb for seed in range(10))


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_legally_at_every_size_of_table_and_in_every_limit(game):
    for seats in range(2, VARIANTS[game].most_players + 1):
        players = [bot("random" if seat % 3 == 1 else "strong", seat) for seat in range(seats)]
        payoffs, _ = play(players, seats, game, limit=("no", "pot", "fixed")[seats % 3])
        assert sum(payoffs) == 0


@pytest.mark.parametrize("options", ODD_TABLES)
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_fixes_its_play_at_odd_tables_whatever_it_has_remembered(game, options):
    def moves():
        players = [bot("strong", seat) for seat in range(len(options["stacks"]))]
        return [action for _, action in play(players, 1, game, **options)[1]]

    first = moves()
    starts._equities.cache_clear()
    assert moves() == first


def test_the_story_measures_each_move_against_the_pot():
    view = button_view("As Ah", "2c 7d 9h", ["raise 6", "call", "raise 6"])
    assert moves_by_seat(view) == [
        [PricedAction("call", 0, 1, 1, 2), PricedAction("raise", 3, 0, 0.5, 3)],
        [PricedAction("raise", 0, 0, 1, 2.5)],
    ]


@pytest.mark.parametrize(("cards", "known"), [("As Ah", 0.852), ("7c 2d", 0.346), ("Js Ts", 0.575)])
def test_the_starting_table_agrees_with_known_equities(cards, known):
    tiers = zip(starts.equities("holdem", parse_cards(cards)), starts.TIER_SHARES, strict=True)
    assert sum(equity * share for equity, share in tiers) == pytest.approx(known, abs=0.025)


@pytest.mark.parametrize(
    ("cards", "verb"), [("As Jh", "call"), ("9s 9h", "call"), ("9s 6h", "fold")]
)
def test_a_wild_all_in_is_called_by_good_hands_alone(cards, verb):
    assert answers(cards, "", ["call", "raise 200"]) == {verb: 10}


def test_it_bets_top_pair_for_value_on_the_river():
    assert answers("Ks Qh", "Kd 8c 3h 6s 2d", [*TO_THE_RIVER, "check"]) == {"raise": 10}


def test_it_folds_nothing_to_a_bet_but_calls_with_a_big_draw():
    assert answers("4s 2h", "Kd Qd 9c", [*TO_THE_FLOP, "raise 4"])["fold"] >= 8
    assert answers("Ad 5d", "Kd Qd 9c", [*TO_THE_FLOP, "raise 4"])["fold"] == 0


def test_a_rival_who_bet_every_street_is_given_a_better_hand():
    def chance(actions):
        view = button_view("8s 7s", "Kd 8c 3h Js 2d", [*actions, "raise 30"])
        return advise(view, Random(1)).details["chance"]

    barrels = [*TO_THE_FLOP, "raise 4", "call", "raise 12", "call"]
    checks = ["raise 18", "call"] + ["check"] * 4
    assert chance(barrels) < chance(checks)


def test_it_bluffs_with_nothing_sometimes_but_not_always():
    view = button_view("5s 4h", "Kd Qc 9h 8s 2d", [*TO_THE_RIVER, "check"])
    assert {advise(view, Random(seed)).reason for seed in range(20)} == {"bluff", "free"}


def test_the_best_low_never_folds_in_hi_lo():
    position = "As 2h 9c 9d", "3d 5c 8h Ks Qd", [*TO_THE_RIVER, "raise 4"]
    assert answers(*position, game="omaha8")["fold"] == 0


def test_it_runs_it_twice():
    view = button_view("As Ah", "", ["raise 200", "call", "run-twice"], run_twice=True)
    assert advise(view, Random(0)).action == "run-twice"
