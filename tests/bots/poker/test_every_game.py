"""The casual bot plays all twelve poker games, and draws as each game asks."""

from statistics import mean, stdev

import pytest

from cardtable.bots import bot
from cardtable.bots.poker.draws import keep
from cardtable.core.cards import parse_cards
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from tests.bots.play import play


@pytest.mark.parametrize("game", VARIANTS)
def test_it_plays_legally_at_every_table_size_with_short_stacks_about(game):
    for seats in range(2, VARIANTS[game].most_players + 1):
        players = [bot("random" if seat == 1 else "casual", seat) for seat in range(seats)]
        for number in range(4):
            stacks = [(200, 9, 3, 40)[(seat + number) % 4] for seat in range(seats)]
            assert sum(play(players, number, game, stacks=stacks)[0]) == 0


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
@pytest.mark.parametrize("game", VARIANTS)
def test_it_plays_legally_under_every_limit_at_a_full_table(game, limit):
    players = [bot("casual", seat) for seat in range(VARIANTS[game].most_players)]
    for number in range(3):
        assert sum(play(players, number, game, limit=limit)[0]) == 0


@pytest.mark.parametrize("game", [game for game in VARIANTS if game != "holdem"])
def test_it_beats_random_play_over_duplicate_hands(game):
    casual, other = bot("casual", 1), bot("random", 2)
    wins = [
        play([casual, other], number, game)[0][0] + play([other, casual], number, game)[0][1]
        for number in range(120 if VARIANTS[game].usual_limit == "fixed" else 1000)
    ]
    assert mean(wins) > 2 * stdev(wins) / len(wins) ** 0.5


def test_it_agrees_to_run_it_twice():
    players = [bot("casual", 1), bot("casual", 2)]
    hands = [play(players, number, stacks=[2, 2], run_twice=True)[1] for number in range(10)]
    answers = {action for hand in hands for view, action in hand if view.phase == "run"}
    assert answers == {"run-twice"}


@pytest.mark.parametrize(
    ("game", "draws", "cards", "kept"),
    [
        ("draw5", 1, "9c 9d Ah 5s 2c", "9c 9d"),
        ("draw5", 1, "9c Jc 4c Ah 2c", "9c Jc 4c 2c"),
        ("draw5", 1, "5c 6d 7h 8s Kc", "5c 6d 7h 8s"),
        ("draw5", 1, "5c 6d 7h 8s 9c", "5c 6d 7h 8s 9c"),
        ("single-draw-27", 1, "Tc 7d 5h 3s 2c", "Tc 7d 5h 3s 2c"),
        ("triple-draw-27", 3, "Tc 7d 5h 3s 2c", "7d 5h 3s 2c"),
        ("triple-draw-27", 2, "Ac 7d Kh 3s 2c", "7d 3s 2c"),
        ("triple-draw-27", 1, "6c 5d 4h 3s 2c", "5d 4h 3s 2c"),
        ("badugi", 3, "Ac 2d 3h 9s", "Ac 2d 3h 9s"),
        ("badugi", 3, "Ac 2c 3h Ks", "Ac 3h"),
    ],
)
def test_it_keeps_the_cards_that_suit_the_game(game, draws, cards, kept):
    assert set(keep(showdown_cards(game), parse_cards(cards), draws)) == set(parse_cards(kept))
