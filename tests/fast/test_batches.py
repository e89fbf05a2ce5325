"""A batch agrees with `cardtable.rl` at every step. `CARDTABLE_BATCH_GAMES` sets how many games."""

import os

import numpy as np
import pytest

from cardtable import new_hand
from cardtable.core.cards import FRESH_DECK
from cardtable.fast import batch
from cardtable.rl import env

GAMES = int(os.environ.get("CARDTABLE_BATCH_GAMES", "40"))
SHORT = {"stacks": [9, 40, None, 3, 25, 25, 1]}
TABLES = [
    ("holdem", {}),
    ("holdem", SHORT | {"ante": 1}),
    ("holdem", SHORT | {"ante": [0, 5, 0, 0, 0, 0, 0], "button": 5, "dead_blinds": [4]}),
    ("holdem", SHORT | {"limit": "pot", "blinds": (2, 5), "button": 1}),
    ("holdem", SHORT | {"limit": "fixed", "blinds": (2, 4)}),
    ("holdem", {"stacks": [60, 70], "limit": "fixed"}),
    ("holdem", {"stacks": [2, 9, 30], "blinds": (0, 0), "ante": 3}),
    ("hokm", {}),
    ("hokm", {"hakem": 3, "bam": True, "naras": True, "tak_naras": True, "low_hand_redeal": True}),
    ("hokm", {"players": 3, "hakem": 1, "saras": True}),
    ("hokm", {"players": 2, "hakem": 1, "bam": True}),
    ("pasur", {}),
    ("pasur", {"players": 3, "dealer": 0, "scores": [55, 10, 70], "last_batch_sur": True}),
    ("pasur", {"players": 4, "surs_cancel": False, "picture_sur": False}),
]


def twin_of(game, options, deck):
    twin, cards = env(game, **options), [FRESH_DECK[card] for card in deck]
    twin._deal = lambda: new_hand(game, deck=cards, **twin._options)
    twin.reset()
    return twin


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_masks_observations_and_rewards_are_the_plain_engines(game, options):
    games, rng = batch(game, 4, seed=1, **options), np.random.default_rng(2)
    steps, finished = games.reset(), 0
    twins = [twin_of(game, options, deck) for deck in games.decks]
    while finished < GAMES * (8 if game == "holdem" else 1):
        for row, twin in enumerate(twins):
            seen = twin.observe(twin.agent_selection)
            assert twin.agent_selection == f"player_{steps.to_act[row]}"
            assert np.array_equal(seen["action_mask"], steps.action_mask[row])
            assert np.array_equal(seen["observation"], steps.observation[row])
        liking = rng.random(steps.action_mask.shape) + 0.01
        liking[:, 0] /= 2 if game == "holdem" else 1
        actions = (liking * steps.action_mask).argmax(1)
        steps = games.step(actions)
        for row, twin in enumerate(twins):
            twin.step(actions[row])
            assert steps.rewards[row].tolist() == list(twin.rewards.values())
            assert steps["done"][row] == all(twin.terminations.values())
            if steps.done[row]:
                finished, twins[row] = finished + 1, twin_of(game, options, games.decks[row])


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([52, 0], "masked in game 1"),
        ([52, -1], "masked"),
        ([52, 99], "masked"),
        ([52], "shape"),
        ([52.0, 52.0], "integers"),
    ],
)
def test_a_bad_step_changes_nothing(actions, cause):
    games, twins = batch("hokm", 2, seed=1), batch("hokm", 2, seed=1)
    games.reset().action_mask[:] = 1
    twins.reset()
    with pytest.raises(ValueError, match=cause):
        games.step(actions)
    assert np.array_equal(games.step([52, 53]).observation, twins.step([52, 53]).observation)


def test_every_card_is_as_likely_in_every_place():
    games = batch("holdem", 52_000, seed=1)
    games.reset()
    counts = np.array([np.bincount(place) for place in games.decks.T])
    assert ((counts - 1000) ** 2 / 1000).sum() == pytest.approx(51 * 52, abs=300)
