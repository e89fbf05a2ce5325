"""Random hands of four-player Hokm a second, beside OpenSpiel's spades and hearts.

Each timed hand starts from a freshly shuffled deck, picks every action evenly from the legal ones
through the public API, and ends with its payoffs. OpenSpiel is dealt that deck card by card, which
spares it listing its chance outcomes. Its hearts passes no cards.

The engines take turns in short rounds, timed in process CPU time. The exit status is 1 if
cardtable misses its target against either game.

    pip install -e '.[bench]' && python benchmarks/hokm.py
"""

import platform
import sys
from functools import partial
from random import Random
from statistics import median
from time import process_time

import pyspiel

from cardtable import new_hand, shuffled_deck

TARGET = 0.5
ROUNDS, HANDS = 15, 1000


def play_cardtable(rng: Random) -> int:
    """Play a round's hands, and return the number of decisions made."""
    seed, decisions = str(rng.random()), 0
    for number in range(HANDS):
        hand = new_hand("hokm", deck=shuffled_deck(seed, number))
        while hand.to_act is not None:
            hand.apply(rng.choice(hand.legal_actions()))
            decisions += 1
        assert len(hand.payoffs) == 4
    return decisions


def play_openspiel(game: pyspiel.Game, before_deal: tuple[int, ...], rng: Random) -> int:
    decisions = 0
    for _ in range(HANDS):
        deck = list(range(52))
        rng.shuffle(deck)
        state = game.new_initial_state()
        for outcome in (*before_deal, *deck):
            state.apply_action(outcome)
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
        assert len(state.returns()) == 4
    return decisions


def main() -> int:
    engines = {
        "cardtable hokm": play_cardtable,
        "OpenSpiel spades": partial(play_openspiel, pyspiel.load_game("spades"), ()),
        # Hearts opens with a chance node for the direction of the pass: 0 is none.
        "OpenSpiel hearts": partial(play_openspiel, pyspiel.load_game("hearts"), (0,)),
    }
    rates: dict[str, list[float]] = {name: [] for name in engines}
    decisions = dict.fromkeys(engines, 0)
    for play in engines.values():
        play(Random("warm-up"))
    for seed in range(ROUNDS):
        for name, play in engines.items():
            start = process_time()
            decisions[name] += play(Random(seed))
            rates[name].append(HANDS / (process_time() - start))

    print(f"Python {platform.python_version()}, medians over {ROUNDS} rounds")
    print(f"{'':17} {'hands/s':>8} {'decisions/hand':>15} {'cardtable is':>13}")
    ratios = []
    for name, rate in rates.items():
        ratios.append(median(a / b for a, b in zip(rates["cardtable hokm"], rate, strict=True)))
        per_hand = decisions[name] / (ROUNDS * HANDS)
        print(f"{name:17} {median(rate):8,.0f} {per_hand:15.1f} {ratios[-1]:12.2f}x")
    met = min(ratios) >= TARGET
    print(f"The target, {TARGET} times OpenSpiel: {'met' if met else 'missed'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
