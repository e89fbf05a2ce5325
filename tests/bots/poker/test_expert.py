"""The expert: its blueprint, its reading of any table, and plays that nobody would dispute."""

from itertools import combinations
from random import Random

import pytest

from cardtable import bot, new_hand, shuffled_deck
from cardtable.bots.levels import advise
from cardtable.bots.poker.expert import blueprint, holdings
from cardtable.bots.poker.expert.ranges import equity_against_ranges
from cardtable.bots.poker.expert.reading import Reading, bucket
from cardtable.bots.poker.expert.strategy import strategy
from cardtable.core.cards import FRESH_DECK, parse_cards
from tests.history.phh.test_writer import awkward_options

TO_THE_RIVER = ["call", "check", "check", "check", "check", "check"]


def view_with(cards, *actions, seats=6, stack=200, board="", **options):
    """The view of whoever is to act after the actions, holding these cards."""
    own, shared = parse_cards(cards), parse_cards(board)

    def played(deck):
        hand = new_hand("holdem", deck=deck, blinds=(1, 2), **{"stacks": [stack] * seats} | options)
        for action in actions:
            hand.apply(action)
        return hand

    seat, deck = played(None).to_act, [card for card in FRESH_DECK if card not in own + shared]
    for place, card in zip((seat, seat + seats), own, strict=True):
        deck.insert(place, card)
    deck[2 * seats : 2 * seats] = shared
    return played(deck).view(seat)


def share_played(*actions, **table):
    starts = {}
    for two in combinations(FRESH_DECK, 2):
        starts.setdefault(holdings.start(*two), []).append(two)
    folds = [
        len(all_) * strategy(view_with(all_[0], *actions, **table)).get("fold", 0)
        for all_ in starts.values()
    ]
    return 1 - sum(folds) / 1326


def test_what_ships_is_small():
    assert blueprint.PATH.stat().st_size < 5_000_000


def test_at_ten_big_blinds_it_pushes_and_calls_as_the_equilibrium_does():
    assert share_played(seats=2, stack=20) == pytest.approx(0.583, abs=0.003)
    assert share_played("raise 20", seats=2, stack=20) == pytest.approx(0.374, abs=0.003)


def test_it_opens_more_hands_the_later_it_sits():
    first, button = share_played(), share_played("fold", "fold", "fold")
    assert 0.09 < share_played(seats=9) < first < 0.25 < 0.33 < button < 0.55


@pytest.mark.parametrize(
    ("view", "never"),
    [
        (view_with("As Ah", "raise 6", "raise 20", "raise 200"), "fold"),
        (view_with("7s 2h", "raise 6"), "call"),
        (view_with("As Qs", seats=9), "fold"),
        (view_with("As Kd", seats=9), "fold"),
        (view_with("9c 3d", ante=1), "raise 199"),
        (view_with("As Ah", "call", "call", "call"), "fold"),
        (view_with("2c 3d", *TO_THE_RIVER, "raise 198", seats=2, board="As Ks Qs Js Ts"), "fold"),
        (
            view_with(
                "As Ks",
                *TO_THE_RIVER,
                "raise 198",
                seats=2,
                board="Qs Js Ts 2d 3h",
            ),
            "fold",
        ),
        (view_with("4s 2h", "raise 6", "call", "raise 12", seats=2, board="Kd Qd 9c"), "call"),
    ],
)
def test_it_avoids_plain_blunders(view, never):
    assert strategy(view)
    assert never not in strategy(view)


@pytest.mark.parametrize("cards", ["9c 2c", "8c 5c"])
def test_it_does_not_call_two_all_ins_with_rubbish(cards):
    view = view_with(cards, "raise 30", "call", stack=30)
    assert strategy(view) == {"fold": 1}


def test_a_small_all_in_does_not_stop_it_from_raising_the_deep_stacks():
    view = view_with("As Ah", "raise 6", stacks=[200, 200, 6, 200, 200, 200])
    assert next(iter(strategy(view))).verb == "raise"


@pytest.mark.parametrize(
    ("cards", "draw"), [("7c 2d", 0), ("Qd Jc", 2), ("6h 5h", 3), ("8c 7d", 3), ("8h 7h", 4)]
)
def test_a_bucket_tells_draws_apart(cards, draw):
    board = "Th 9h 2s" if cards != "Qd Jc" else "Th 8h 2s"
    assert bucket(parse_cards(cards), parse_cards(board)) % 5 == draw


def test_a_raise_narrows_the_range_that_it_assumes():
    against_anybody = equity_against_ranges(view_with("Ks 9d"))
    assert against_anybody == pytest.approx(0.578, abs=0.04)
    assert equity_against_ranges(view_with("Ks 9d", "raise 5")) < against_anybody - 0.12


def test_it_follows_the_chips_and_plays_legally_at_any_table():
    rng, players, advised = Random(1), [bot("expert", 1), bot("expert", 2), bot("random", 3)], 0
    for number in range(300):
        options = awkward_options("holdem", "no", rng)
        hand = new_hand("holdem", deck=shuffled_deck("expert", number), **options)
        while hand.to_act is not None:
            view = hand.view(hand.to_act)
            if view.phase == "bet":
                table = Reading(view).table
                assert table.pot == view.pot + sum(view.bets)
                assert table.stacks[Reading(view).place] == view.stacks[view.seat]
            if number < 10:
                advice = advise(view, rng, "expert")
                hand.copy().apply(advice.action)
                advised += advice.reason == "blueprint"
            hand.apply(rng.choice(players).choose(view))
    assert advised > 10


@pytest.mark.parametrize(("game", "options"), [("omaha", {}), ("holdem", {"limit": "fixed"})])
def test_in_other_games_it_plays_as_strong(game, options):
    hand = new_hand(game, deck=shuffled_deck("other"), stacks=[200] * 3, blinds=(1, 2), **options)
    expert, strong = bot("expert", 1), bot("strong", 1)
    while hand.to_act is not None:
        action = expert.choose(view := hand.view(hand.to_act))
        assert action == strong.choose(view)
        hand.apply(action)
