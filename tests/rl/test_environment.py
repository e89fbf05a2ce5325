import copy
import subprocess
import sys
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

import cardtable
from cardtable import rl
from cardtable.games.encodings import ENCODINGS

HOUSE = {"saras": True, "naras": True, "tak_naras": True, "low_hand_redeal": True}
TABLES = [
    ("holdem", {}),
    ("holdem", {"stacks": [30, 200, 90], "limit": "pot"}),
    *[("hokm", {"players": players, **HOUSE}) for players in (2, 3, 4)],
    *[("pasur", {"players": players}) for players in (2, 3, 4)],
]


def offered(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(rl.env(game, **options), num_cycles=60)
    seed_test(lambda: rl.env(game, **options), num_cycles=60)


def outcomes(env, agent):
    """The agent's view after each move that the masks lead to."""
    for action in offered(env):
        trial = copy.copy(env)
        trial._hand, trial._cumulative_rewards = env._hand.copy(), dict(env._cumulative_rewards)
        trial.step(action)
        view = trial.view(agent)
        yield from outcomes(trial, agent) if view == env.view(agent) else [view]


@pytest.mark.parametrize(("game", "options"), TABLES[2:])
def test_the_masks_lead_to_every_legal_move_and_no_other(game, options):
    env, rng = rl.env(game, **options), Random(1)
    env.reset(seed=1)
    while (seat := env._hand.to_act) is not None:
        agent, wanted = env.agent_selection, set()
        before = env.view(agent)
        for move in before.legal:
            hand = env._hand.copy()
            hand.apply(move)
            wanted.add(hand.view(seat))
        assert set(outcomes(env, agent)) == wanted
        while env.view(agent) == before:
            env.step(rng.choice(offered(env)))
    assert tuple(env.rewards.values()) == env._hand.payoffs


def test_holdem_offers_four_sizes_of_raise():
    view = cardtable.new_hand("holdem", stacks=[200] * 3, blinds=(2, 4), button=0).view(0)
    moves = ENCODINGS["holdem"].moves(view)
    assert list(moves.values()) == ["fold", "call", "raise 8", "raise 9", "raise 14", "raise 200"]


@pytest.mark.parametrize("game", ENCODINGS)
def test_unseen_cards_do_not_change_an_observation(game, monkeypatch):
    def first_sight(deck):
        monkeypatch.setattr("cardtable.rl.environment.shuffled_deck", lambda *_: deck)
        env = rl.env(game)
        env.reset()
        return env.view("player_0"), env.observe("player_0")["observation"].tolist()

    deck = cardtable.shuffled_deck("sight")
    view, seen = first_sight(deck)
    unseen = [card for card in deck if card not in (*view.cards, *view.board)]
    assert (
        first_sight(
            [
                unseen.pop() if card in set(deck) - {*view.cards, *view.board} else card
                for card in deck
            ]
        )[1]
        == seen
    )
    assert first_sight(cardtable.shuffled_deck("sight", 1))[1] != seen


def test_a_masked_action_is_refused_and_changes_nothing():
    env = rl.env("hokm")
    env.reset(seed=1)
    with pytest.raises(cardtable.IllegalAction, match=r"choose from \[52, 53, 54, 55\]"):
        env.step(0)
    assert offered(env) == [52, 53, 54, 55]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("razz", {}, "choose from holdem, hokm, pasur"),
        ("hokm", {"players": 5}, "players must be"),
        ("holdem", {"run_twice": True}, "run_twice is no option"),
        ("holdem", {"stacks": [1, 1]}, "larger stacks"),
    ],
)
def test_a_bad_environment_is_refused(game, options, message):
    with pytest.raises(ValueError, match=message):
        rl.env(game, **options)


def test_a_missing_extra_says_what_to_install():
    code = "import sys; sys.modules['numpy'] = None; import cardtable.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[rl]'" in done.stderr


def test_use_before_a_reset_says_to_reset():
    env = rl.env("hokm")
    for use in (env.last, lambda: env.step(0), lambda: env.observe("player_0")):
        with pytest.raises(AttributeError, match=r"call reset\(\) first"):
            use()


def test_a_dead_blind_is_observed_as_an_ante_from_that_seat():
    def observed(**options):
        table = rl.env("holdem", stacks=[50] * 4, **options)
        table.reset(seed=1)
        return table.observe("player_2")["observation"].tolist()

    assert observed(dead_blinds=[2]) == observed(ante=[0, 0, 1, 0], blinds=(1, 2)) != observed()


@pytest.mark.parametrize("game", ENCODINGS)
def test_each_unmasked_move_goes_to_its_numbers_and_back(game):
    table = rl.env(game)
    table.reset(seed=1)
    while (view := table.view(table.agent_selection)).legal:
        assert table.state_space.contains(table.state())
        numbers = rl.action_numbers(view, view.legal[-1])
        assert rl.action_of(view, *numbers) == view.legal[-1]
        for number in numbers:
            if table.view(table.agent_selection) == view:
                table.step(number)
    with pytest.raises(ValueError, match="masked"):
        rl.action_of(view, 0)
