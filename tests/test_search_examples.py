"""The examples of searching and learning do what they say, in short forms."""

import runpy
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_searcher_beats_random_play():
    assert runpy.run_path(EXAMPLES / "hokm_search.py")["share_won"](24) > 0.6


def test_regret_learns_to_play_aces_and_to_give_up_the_worst_hand():
    plays = runpy.run_path(EXAMPLES / "push_or_fold.py")["train"](15_000)
    assert min(plays("As Ad", 0), plays("As Ad", 1)) > 0.9
    assert plays("7s 2d", 0) < 0.3


def test_self_play_learns_to_beat_random_play():
    example = runpy.run_path(EXAMPLES / "self_play.py")
    assert example["share_won"](example["train"](25)) > 0.53
