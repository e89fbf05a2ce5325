"""The trainer: it can be stopped, it learns, and it sorts hands as the bot does."""

import os

import numpy as np
import pytest

from cardtable.bots.poker.expert.reading import bucket
from cardtable.core.cards import FRESH_DECK
from cardtable.fast.training.push_or_fold import PushOrFold, meetings

long_form = pytest.mark.skipif(
    not os.environ.get("CARDTABLE_LONG"), reason="it compiles for 30 s: set CARDTABLE_LONG=1"
)
HEIGHTS = np.array([sum(divmod(start, 13)) + 12 * (start % 14 == 0) for start in range(169)])
ROUGH_SHARES = 0.5 + (HEIGHTS[:, None] - HEIGHTS) / 100


def test_push_or_fold_is_solved_and_a_loose_caller_is_not():
    game = PushOrFold(10, ROUGH_SHARES, meetings())
    pushes, calls = game.solve()
    assert game.exploitability(pushes, calls) < 1e-4
    assert game.exploitability(pushes, np.ones(169)) > 0.05


@long_form
def test_the_trainer_and_the_bot_put_a_hand_in_the_same_bucket():
    from cardtable.fast.training.deals import BETTING, DEAL, bucket_of, deal_hand

    (deal,), (table,) = np.zeros(1, DEAL), np.zeros(1, BETTING)
    deal["deck"] = np.arange(52)
    for _ in range(100):
        deal_hand(deal, table)
        cards = tuple(FRESH_DECK[card] for card in deal["deck"])
        for street, size in enumerate((0, 3, 4, 5)):
            assert bucket_of(deal, 0, street) == bucket(cards[5:7], cards[:size])


@long_form
def test_a_run_that_is_resumed_gives_the_same_blueprint(tmp_path):
    from cardtable.fast.training.trainer import Trainer

    straight = Trainer(7, ROUGH_SHARES)
    straight.play_round(5000)
    straight.save(tmp_path / "progress.npz")
    first, resumed = straight.blueprint(), Trainer.resume(tmp_path / "progress.npz")
    straight.play_round(5000)
    resumed.play_round(5000)
    assert resumed.blueprint() == straight.blueprint() != first
