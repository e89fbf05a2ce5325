"""Both bots play bomb pots legally, and those hands come back whole from a history."""

import pytest

from cardtable.bots import bot
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.games.poker.variants import VARIANTS
from cardtable.history import replay_text
from cardtable.history.phh.writer import hand_text


@pytest.mark.parametrize("boards", [1, 2])
@pytest.mark.parametrize("game", ["holdem", "short-deck", "omaha", "omaha8"])
def test_bots_play_a_bomb_pot_that_replays(game, boards):
    deciding = set()
    for number, seats in enumerate([2, 3, 4, VARIANTS[game].most_players] * 3):
        levels = [("strong", "casual")[(seat + number) % 2] for seat in range(seats)]
        players = [bot(level, seat) for seat, level in enumerate(levels)]
        options = {
            "stacks": [(200, 60, 3, 9)[seat % 4] for seat in range(seats)],
            "limit": ("no", "pot", "fixed")[number % 3],
            "blinds": [1, 2],
            "bomb_pot": 5,
            "boards": boards,
        }
        hand = new_hand(game, deck=shuffled_deck("bombs", number), **options)
        while (seat := hand.to_act) is not None:
            view = hand.view(seat)
            deciding.add((levels[seat], len(view.board)))
            hand.apply(players[seat].choose(view))
        [replayed] = replay_text(hand_text(hand, options))
        assert (replayed.error, replayed.net) == (None, tuple(hand.payoffs))
    assert deciding == {(level, cards) for level in ("strong", "casual") for cards in (3, 4, 5)}
