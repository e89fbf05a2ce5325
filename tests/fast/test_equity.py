"""The kernels count what the plain code counts."""

import subprocess
import sys

import pytest

from cardtable import equity
from cardtable.fast.equity import KernelCounting
from cardtable.games.poker.equity import KERNELS


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (["AhKh", "QsQd"], {}),
        (["7c6c", "Ac2c", "7d7h"], {"dead": "5c 9c Kd"}),
        (["AhKh", "QsQd"], {"board": "Qh 7h"}),
        (["AhKh", "Qs ??"], {"board": "Qh 7h 2c"}),
        (["AhKh", "QQ+, AKo:0.25"], {"board": "Qh 7h 2c"}),
        (["AhKh", "QQ+, AKs, A5s-A2s, KQo:0.5"], {"seed": 1, "samples": 9000}),
        (["any", "TT+:0.3, AK", "AQs+", "2c ??"], {"seed": 2, "samples": 5000, "board": "As"}),
    ],
)
def test_an_answer_is_the_same_with_the_kernels_and_without(monkeypatch, hands, options):
    answers = []
    for counting in (None, KernelCounting()):
        monkeypatch.setattr(KERNELS, "counting", counting)
        answers.append(equity(hands, **options))
    plain, quick = answers
    assert (quick.exact, quick.deals) == (plain.exact, plain.deals)
    assert quick.shares == pytest.approx(plain.shares, abs=1e-12)


def test_ranges_that_cannot_be_dealt_together_are_refused():
    with pytest.raises(ValueError, match="dealt together"):
        equity(["AA", "AA", "AA"])


def test_workers_that_are_forked_after_a_call_can_make_their_own():
    program = """
import multiprocessing, cardtable.fast
def share(hand):
    return round(cardtable.equity([hand, "QsQd"]).shares[0], 2)
share("AhKh")
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(share, ["AhKh"]))
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)
    assert said == "[0.46]\n"
