"""The extra `fast`, beside its peers: batches, ranking in bulk, and equity.

All run on one core, warm, in turns, timed in process CPU time. The exit status is 1 if a target is
missed.

    pip install -e '.[bench]' && python benchmarks/fast.py
"""

import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import eval7
import numpy as np
from open_spiel.python import rl_environment
from phevaluator import evaluate_cards

from cardtable import equity, fast, shuffled_deck
from cardtable.fast import compiling
from cardtable.games.poker.equity import KERNELS

ROUNDS = 5
BATCH = 512
RANGE = "22+, A2s+, KTs+, QTs+, JTs, ATo+, KQo"
SIX_SEATS = {
    "betting": "nolimit",
    "numPlayers": 6,
    "numRounds": 4,
    "blind": "1 2 0 0 0 0",
    "firstPlayer": "3 1 1 1",
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
    "stack": "200 200 200 200 200 200",
    "bettingAbstraction": "fchpa",
}

Work = Callable[[], int]
"""Does some, and returns how much."""


def our_steps(game: str, **options: object) -> Work:
    games, rng = fast.batch(game, BATCH, seed=1, **options), np.random.default_rng(1)

    def work() -> int:
        steps = games.reset()
        for _ in range(200):
            liking = rng.integers(1, 128, steps.action_mask.shape, np.int8)
            steps = games.step((liking * steps.action_mask).argmax(1))
        return 200 * BATCH

    return work


def their_steps(game: str, **options: object) -> Work:
    kind = rl_environment.ObservationType.OBSERVATION
    env, rng = rl_environment.Environment(game, observation_type=kind, **options), Random(1)

    def work() -> int:
        step = env.reset()
        for _ in range(1000):
            legal = step.observations["legal_actions"][step.observations["current_player"]]
            step = env.step([rng.choice(legal)])
            step = env.reset() if step.last() else step
        return 1000

    return work


def ranking() -> tuple[Work, Work]:
    hands = np.random.default_rng(1).random((500_000, 52), np.float32).argsort()[:, :7].copy()
    some = hands[:50_000].tolist()
    return (
        lambda: len(fast.evaluate_many(hands)),
        lambda: len([evaluate_cards(*hand) for hand in some]),
    )


def exact_equity() -> tuple[Work, Work]:
    """Each round takes the next 20 of 100 match-ups. The plain code is the released way."""
    decks = [shuffled_deck("match-ups", number) for number in range(20 * (ROUNDS + 1))]
    kernels = KERNELS.counting

    def with_counting(counting: object) -> Work:
        left = iter(decks)

        def work() -> int:
            KERNELS.counting = counting
            for _, deck in zip(range(20), left, strict=False):
                assert equity([deck[:2], deck[2:4]]).exact
            KERNELS.counting = kernels
            return 20

        return work

    return with_counting(kernels), with_counting(None)


def range_equity() -> tuple[Work, Work]:
    hand, hands, deals = [eval7.Card("Jh"), eval7.Card("Th")], eval7.HandRange(RANGE), 2_000_000

    def theirs() -> int:
        eval7.py_hand_vs_range_monte_carlo(hand, hands, [], deals)
        return deals

    return lambda: equity(["Jh Th", RANGE], samples=deals).deals, theirs


def race(name: str, ours: Work, theirs: Work, target: float) -> bool:
    def rate(work: Work) -> float:
        start = process_time()
        return work() / (process_time() - start)

    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS + 1)][1:]
    own, other = map(median, zip(*rounds, strict=True))
    ratio = median(one / two for one, two in rounds)
    print(f"{name:38} {own:13,.0f} {other:12,.1f} {ratio:8.1f} {target:7}", flush=True)
    return ratio >= target


def main() -> int:
    compiling.CORES = 1
    print(f"{'a second':38} {'cardtable':>13} {'peer':>12} {'ratio':>8} {'target':>7}")
    holdem = our_steps("holdem", stacks=[200] * 6), their_steps("universal_poker", **SIX_SEATS)
    met = [
        race("Hokm steps; OpenSpiel's spades", our_steps("hokm"), their_steps("spades"), 50),
        race("hold'em steps; OpenSpiel's", *holdem, 50),
        race("hands ranked; phevaluator", *ranking(), 30),
        race("exact match-ups; the plain code", *exact_equity(), 40),
        race("deals against a range; eval7", *range_equity(), 1.5),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
