import pytest

from cardtable import bot, new_hand, shuffled_deck
from cardtable.games.poker.variants import VARIANTS


def play(game, players, number, **options):
    stacks = [200] * len(players)
    hand = new_hand(game, deck=shuffled_deck(game, number), stacks=stacks, **options)
    while (seat := hand.to_act) is not None:
        hand.apply(players[seat].choose(hand.view(seat)))
    return hand.payoffs


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
@pytest.mark.parametrize("game", VARIANTS)
def test_casual_plays_every_game_legally_at_a_full_table(game, limit):
    players = [bot("casual", seat) for seat in range(VARIANTS[game].most_players)]
    for number in range(3):
        assert sum(play(game, players, number, limit=limit)) == 0


@pytest.mark.parametrize("game", VARIANTS)
def test_casual_beats_random(game):
    pair = [bot("casual", 1), bot("random", 1)]
    won = (
        play(game, pair, n, limit="fixed")[0] + play(game, pair[::-1], n, limit="fixed")[1]
        for n in range(60)
    )
    assert sum(won) > 60
