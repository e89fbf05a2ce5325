"""Hold'em hands a second through the public API, beside PokerKit and OpenSpiel.

Six seats of 200 chips play no limit at blinds of 1/2. A seat that faces a bet folds 15% of the
time; any seat makes the least raise 20% of the time, if it may; otherwise it checks or calls. Each
timed hand starts from a freshly shuffled deck and ends with its payoffs.

The engines take turns in short rounds, timed in process CPU time, so that a busy machine slows
them alike. The exit status is 1 if cardtable misses its target.

    pip install -e '.[bench]' && python benchmarks/engine.py
"""

import argparse
import platform
import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import pokerkit
import pyspiel

from cardtable import new_hand, shuffled_deck

TARGET = 75
"""Times PokerKit."""
FOLD_BELOW, RAISE_FROM = 0.15, 0.80

Play = Callable[[int, Random], int]
"""Plays so many hands, and returns the number of decisions made."""


def play_cardtable(hands: int, rng: Random) -> int:
    seed, decisions = str(rng.random()), 0
    for number in range(hands):
        deck = shuffled_deck(seed, number)
        hand = new_hand("holdem", deck=deck, stacks=[200] * 6, blinds=(1, 2))
        while hand.to_act is not None:
            legal, roll = hand.legal_actions(), rng.random()
            if roll < FOLD_BELOW and legal[1] == "call":
                hand.apply(legal[0])
            elif roll >= RAISE_FROM and len(legal) > 2:
                hand.apply(legal[2])
            else:
                hand.apply(legal[1])
            decisions += 1
        assert sum(hand.payoffs) == 0
    return decisions


def play_pokerkit(hands: int, rng: Random) -> int:
    game = pokerkit.NoLimitTexasHoldem(tuple(pokerkit.Automation), True, 0, (1, 2), 2)
    decisions = 0
    for _ in range(hands):
        state = game([200] * 6, 6)
        while state.status:
            roll = rng.random()
            if roll < FOLD_BELOW and state.checking_or_calling_amount:
                state.fold()
            elif roll >= RAISE_FROM and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            else:
                state.check_or_call()
            decisions += 1
        assert sum(state.payoffs) == 0
    return decisions


def play_openspiel(hands: int, rng: Random) -> int:
    game = pyspiel.load_game(
        "universal_poker(betting=nolimit,numPlayers=6,numRounds=4,blind=1 2 0 0 0 0,"
        "firstPlayer=3 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
        "stack=200 200 200 200 200 200,bettingAbstraction=fullgame)"
    )
    decisions = 0
    for _ in range(hands):
        deck = list(range(52))
        rng.shuffle(deck)
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(deck.pop())
                continue
            # 0 folds, and is offered only against a bet; 1 checks or calls; raises follow.
            legal, roll = state.legal_actions(), rng.random()
            first_raise = 2 if legal[0] == 0 else 1
            if roll < FOLD_BELOW and legal[0] == 0:
                state.apply_action(0)
            elif roll >= RAISE_FROM and len(legal) > first_raise:
                state.apply_action(legal[first_raise])
            else:
                state.apply_action(1)
            decisions += 1
        assert abs(sum(state.returns())) < 1e-6
    return decisions


ENGINES: dict[str, tuple[Play, int]] = {
    "cardtable": (play_cardtable, 2000),
    "OpenSpiel": (play_openspiel, 1500),
    "PokerKit": (play_pokerkit, 25),
}
"""With the hands in a round of each, chosen so that the rounds last about as long."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=21, help="turns that each engine takes")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")

    rates: dict[str, list[float]] = {name: [] for name in ENGINES}
    decisions = dict.fromkeys(ENGINES, 0)
    for play, hands in ENGINES.values():
        play(hands, Random("warm-up"))
    for seed in range(rounds):
        for name, (play, hands) in ENGINES.items():
            start = process_time()
            decisions[name] += play(hands, Random(seed))
            rates[name].append(hands / (process_time() - start))

    print(f"Python {platform.python_version()}, medians of {rounds} rounds")
    print(f"{'':10} {'hands/s':>8} {'decisions/hand':>15} {'cardtable is':>13}")
    ratios = {}
    for name, (_, hands) in ENGINES.items():
        ratios[name] = median(a / b for a, b in zip(rates["cardtable"], rates[name], strict=True))
        per_hand = decisions[name] / (rounds * hands)
        print(f"{name:10} {median(rates[name]):8,.0f} {per_hand:15.1f} {ratios[name]:12.2f}x")
    met = ratios["PokerKit"] >= TARGET
    print(f"The target of {TARGET} times PokerKit is {'met' if met else 'missed'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
