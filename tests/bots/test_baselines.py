"""The baselines play legally, and as their names say."""

from random import Random

import pytest
from msgspec.structs import replace

from cardtable import new_hand, shuffled_deck
from cardtable.bots.baselines import baselines
from cardtable.core.cards import parse_cards
from cardtable.games import GAMES, hokm, pasur, poker
from cardtable.games.hokm.actions import PLAYS
from cardtable.games.pasur.actions import play
from cardtable.games.pasur.captures import moves


def choice(name, view, **changes):
    return baselines(GAMES[view.game])[name](replace(view, **changes), Random(0))


def first_view(game, **options):
    hand = new_hand(game, deck=shuffled_deck("baselines"), **options)
    return hand.view(hand.to_act)


@pytest.mark.parametrize("game", [*poker.GAMES, *hokm.GAMES, *pasur.GAMES], ids=lambda g: g.id)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_baseline_finishes_a_hand_of_each_game_that_lists_it(game, players):
    options = {"stacks": [40] * players} if game.family == "poker" else {"players": players}
    assert baselines(game)
    for name in baselines(game):
        hand = new_hand(game.id, deck=shuffled_deck("baselines"), **options)
        while hand.to_act is not None:
            hand.apply(choice(name, hand.view(hand.to_act)))


def test_greedy_hokm_names_its_longest_suit():
    assert choice("greedy", first_view("hokm"), cards=parse_cards("2d 3d 4d Ks As")) == "trump d"


@pytest.mark.parametrize(
    ("trick", "cards", "played"),
    [("9h", "2h Th Ah", "Th"), ("9h 2s", "2h Ah", "2h"), ("9h", "2c 3s As", "3s")],
)
def test_greedy_hokm_wins_cheaply_or_plays_low(trick, cards, played):
    legal = tuple(PLAYS[card] for card in parse_cards(cards))
    spot = {"phase": "play", "trump": "s", "board": parse_cards(trick), "legal": legal}
    assert choice("greedy", first_view("hokm"), **spot) == f"play {played}"


@pytest.mark.parametrize(
    ("pool", "cards", "played"),
    [("Td 5h Kh", "Ah 6s", "Ah"), ("Ah 4h", "6s Td", "6s"), ("Kh", "2c 9h Ad", "9h")],
)
def test_greedy_pasur_takes_the_most_points_and_lays_the_fewest(pool, cards, played):
    board = parse_cards(pool)
    legal = tuple(play(*move) for move in moves(parse_cards(cards), board))
    assert str(choice("greedy", first_view("pasur"), board=board, legal=legal).cards[0]) == played


def test_poker_baselines_keep_their_habits():
    view = first_view("holdem", stacks=[200, 200])
    names = ("always-call", "always-raise", "all-in")
    assert [choice(name, view) for name in names] == ["call", "raise 4", "raise 200"]
    assert choice("equity", view, cards=parse_cards("As Ah")) == "raise 5"
    assert choice("equity", view, cards=parse_cards("7s 2h"), bets=(200, 1), to_call=199) == "fold"
