"""The quick way to a view gives what the plain way does."""

from random import Random

import pytest

from cardtable import new_hand, shuffled_deck
from cardtable.games.poker.variants import VARIANTS


@pytest.mark.parametrize("game", VARIANTS)
def test_a_kept_part_of_a_view_is_never_stale(game):
    rng = Random(game)
    for number in range(60):
        stacks = [
            rng.choice([3, 20, 200]) for _ in range(rng.randint(2, VARIANTS[game].most_players))
        ]
        stacks.insert(rng.randrange(len(stacks)), None)
        hand = new_hand(game, deck=shuffled_deck(game, number), stacks=stacks, ante=number % 2)
        asking = rng.choice([0.1, 1])
        while hand.to_act is not None:
            legal, twin = hand.legal_actions(), hand.copy()
            # A copy that goes another way shares what is kept.
            twin.apply(legal[0])
            for each in (twin, hand):
                for seat in (None, *range(len(stacks))):
                    if rng.random() < asking:
                        assert each.view(seat) == each._whole_view(seat)
            hand.apply(legal[min(1, len(legal) - 1)] if rng.random() < 0.6 else rng.choice(legal))
