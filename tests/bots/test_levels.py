"""What every level of bot promises."""

import pickle
import random

import pytest

from cardtable.bots import LEVELS, bot
from cardtable.core.actions import Action
from cardtable.core.hand import View
from cardtable.games import new_hand
from tests.bots.play import play


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_every_choice_is_legal_at_any_table(level, limit):
    rng = random.Random(1)
    verbs = set()
    for number in range(150):
        seats, blind = rng.randint(2, 10), rng.choice([2, 10, 50])
        payoffs, decisions = play(
            [bot(rng.choice([level, level, "random"]), number + seat) for seat in range(seats)],
            number,
            stacks=[rng.randint(1, blind * rng.choice([2, 20, 200])) for _ in range(seats)],
            blinds=(blind // 2, blind),
            ante=rng.choice([0, 0, 1]),
            button=rng.randrange(seats),
            limit=limit,
            **({"bets": (blind, 2 * blind)} if limit == "fixed" else {}),
        )
        assert sum(payoffs) == 0
        verbs |= {action.verb for _, action in decisions}
    assert verbs == {"fold", "check", "call", "raise"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_every_choice(level):
    def session(player):
        return [play([player] * 4, number) for number in range(20)]

    assert session(bot(level, 0)) == session(pickle.loads(pickle.dumps(bot(level, 0))))
    assert session(bot(level, 0)) != session(bot(level, 1))


def test_the_random_bot_plays_any_game_and_every_legal_action():
    legal = tuple(Action(f"trump {suit}") for suit in "cdhs")
    view = View("any", 0, 0, (), (), legal, (), None)
    player = bot("random", 1)
    assert {player.choose(view) for _ in range(50)} == set(legal)


@pytest.mark.parametrize("level", ["master", "", None, ["casual"]])
def test_an_unknown_level_is_told_the_known_ones(level):
    with pytest.raises(ValueError, match="choose from random, casual"):
        bot(level)


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ValueError, match="seed must be a whole number"):
        bot("casual", seed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_needs_the_view_of_the_seat_to_act(level):
    hand = new_hand("holdem", stacks=[200, 200], blinds=(1, 2))
    with pytest.raises(ValueError, match=r"hand\.view\(seat\)"):
        bot(level).choose(hand)
    with pytest.raises(ValueError, match="seat 1 is to act"):
        bot(level).choose(hand.view(0))
    hand.apply("fold")
    with pytest.raises(ValueError, match="the hand is over"):
        bot(level).choose(hand.view(0))
