"""The casual bot plays hold'em like a sensible home player."""

from collections import Counter
from statistics import mean, stdev

import pytest

from cardtable.bots import bot
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games import new_hand
from tests.bots.play import play

TO_THE_FLOP = ["call", "check"]
TO_THE_RIVER = TO_THE_FLOP + ["check"] * 4


class Always:
    """Takes one place in the list of legal actions, or the last if there are too few."""

    def __init__(self, place):
        self.place = place

    def choose(self, view):
        return view.legal[min(self.place, len(view.legal) - 1)]


def answers(cards, board, actions):
    """What forty bots do on the button, heads-up, with these cards after these actions."""
    cards, board = parse_cards(cards), parse_cards(board)
    rest = [card for card in FRESH_DECK if card not in cards + board]
    deck = [rest[0], cards[0], rest[1], cards[1], *board, *rest[2:]]
    hand = new_hand("holdem", deck=deck, stacks=[200, 200], blinds=(1, 2))
    for action in actions:
        hand.apply(action)
    return Counter(bot("casual", seed).choose(hand.view(1)).verb for seed in range(40))


@pytest.mark.parametrize("rival", ["random", "caller", "min-raiser", "all-in"])
def test_it_clearly_beats_simple_players_over_duplicate_hands(rival):
    simple = {"caller": Always(1), "min-raiser": Always(2), "all-in": Always(3)}
    casual, other = bot("casual", 1), simple.get(rival) or bot("random", 2)
    wins = [
        play([casual, other], number)[0][0] + play([other, casual], number)[0][1]
        for number in range(1000)
    ]
    assert mean(wins) > 3 * stdev(wins) / len(wins) ** 0.5


@pytest.fixture(scope="module")
def home_game():
    players = [bot("casual", seat) for seat in range(6)]
    return [play(players, number)[1] for number in range(300)]


def test_it_never_folds_when_a_check_is_free(home_game):
    free = [action for hand in home_game for view, action in hand if "check" in view.legal]
    assert {action.verb for action in free} == {"check", "raise"}


def test_most_hands_see_a_flop_and_few_are_for_a_whole_stack(home_game):
    assert mean(bool(hand[-1][0].board) for hand in home_game) > 0.75
    assert mean(min(hand[-1][0].stacks) == 0 for hand in home_game) < 0.1


@pytest.mark.parametrize(
    ("cards", "board", "actions"),
    [
        ("As Ah", "", ["raise 6", "raise 200"]),
        ("Ks Kh", "", ["raise 6", "raise 200"]),
        ("9s 9h", "9d 5c Kh", [*TO_THE_FLOP, "raise 198"]),
        ("6h 5h", "Kh 9h 2s", [*TO_THE_FLOP, "raise 2"]),
        ("7d 3h", "As Ks Qs Js Ts", [*TO_THE_RIVER, "raise 198"]),
    ],
)
def test_it_keeps_big_hands_cheap_draws_and_a_sure_split(cards, board, actions):
    assert "fold" not in answers(cards, board, actions)


@pytest.mark.parametrize(
    ("cards", "board", "actions"),
    [
        ("7s 2h", "", ["call", "raise 200"]),
        ("6h 5h", "Kh 9h 2s", [*TO_THE_FLOP, "raise 198"]),
        ("4d 3h", "Ks Kd 9c 9h Qs", [*TO_THE_RIVER, "raise 8"]),
    ],
)
def test_it_folds_rags_dear_draws_and_what_the_board_gives_everyone(cards, board, actions):
    assert set(answers(cards, board, actions)) == {"fold"}


def test_it_mostly_bets_a_big_hand_and_sometimes_bluffs():
    checked_to = [*TO_THE_RIVER, "check"]
    assert answers("Ks Kh", "Kd 9c 7h 2s Qs", checked_to)["raise"] > 30
    assert 0 < answers("4d 3h", "Kd 9c 7h 2s Qs", checked_to)["raise"] < 20
