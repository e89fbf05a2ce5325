"""Poker hands a second through the public API, beside PokerKit and, at hold'em, OpenSpiel.

Six seats of 200 chips play at blinds of 1/2, or in stud with an ante and a bring-in of 1; fixed
limit bets 2 and 4. A seat that faces a bet folds 15% of the time; any seat makes the least raise
20% of the time, if it may; otherwise it checks, calls or brings in. At a draw it throws 0, 1 or 2
cards. Each timed hand starts from a freshly shuffled deck and ends with its payoffs.

The engines take turns in short rounds, timed in process CPU time, so that a busy machine slows
them alike. The exit status is 1 if cardtable misses a target.

    pip install -e '.[bench]' && python benchmarks/engine.py
"""

import argparse
import platform
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import pokerkit
import pyspiel

from cardtable import new_hand, shuffled_deck
from cardtable.games.poker.variants import VARIANTS

HOLDEM_TARGET, OTHER_TARGET = 75, 30
"""Times PokerKit."""
VIEWS_TARGET = 0.7
"""Times OpenSpiel."""
WARM_UP_ROUNDS = 10
"""cardtable fills its tables of hands as it meets them."""
FOLD_BELOW, RAISE_FROM = 0.15, 0.80

Play = Callable[[int, Random], int]
"""Plays so many hands, and returns the number of decisions made."""


def play_cardtable(hands: int, rng: Random, views: bool = False) -> int:
    seed, decisions = str(rng.random()), 0
    for number in range(hands):
        deck = shuffled_deck(seed, number)
        hand = new_hand("holdem", deck=deck, stacks=[200] * 6, blinds=(1, 2))
        while hand.to_act is not None:
            legal = hand.view(hand.to_act).legal if views else hand.legal_actions()
            roll = rng.random()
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


def play_openspiel(hands: int, rng: Random, views: bool = False) -> int:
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
            if views:
                state.observation_tensor()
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


class FixedLimitOmahaHiLo(pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter):
    """PokerKit's own is played as pot limit."""

    betting_structure = pokerkit.BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


OTHERS = {
    "FT": ("holdem", "fixed", pokerkit.FixedLimitTexasHoldem),
    "NS": ("short-deck", "no", pokerkit.NoLimitShortDeckHoldem),
    "PO": ("omaha", "pot", pokerkit.PotLimitOmahaHoldem),
    "FO/8": ("omaha8", "fixed", FixedLimitOmahaHiLo),
    "F7S": ("stud", "fixed", pokerkit.FixedLimitSevenCardStud),
    "F7S/8": ("stud8", "fixed", pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter),
    "FR": ("razz", "fixed", pokerkit.FixedLimitRazz),
    "N2L1D": ("single-draw-27", "no", pokerkit.NoLimitDeuceToSevenLowballSingleDraw),
    "F2L3D": ("triple-draw-27", "fixed", pokerkit.FixedLimitDeuceToSevenLowballTripleDraw),
    "FB": ("badugi", "fixed", pokerkit.FixedLimitBadugi),
}
"""Every other game that PHH has a code for."""


def play_cardtable_game(game: str, limit: str, hands: int, rng: Random) -> int:
    stakes = {"ante": 1, "bring_in": 1} if VARIANTS[game].bring_in else {"blinds": (1, 2)}
    # The list of a draw starts with standing pat, and has the single cards before the pairs.
    by_count = (0, 1, 1 + VARIANTS[game].streets[0].down)
    seed, decisions = str(rng.random()), 0
    for number in range(hands):
        deck = shuffled_deck(seed, number)
        hand = new_hand(game, deck=deck, stacks=[200] * 6, limit=limit, **stakes)
        while hand.to_act is not None:
            legal, roll = hand.legal_actions(), rng.random()
            first = legal[0]
            if first == "stand-pat":
                hand.apply(legal[by_count[int(3 * roll)]])
            elif first == "bring-in":
                hand.apply(legal[roll >= RAISE_FROM])
            elif roll < FOLD_BELOW and legal[1] == "call":
                hand.apply(legal[0])
            elif roll >= RAISE_FROM and len(legal) > 2:
                hand.apply(legal[2])
            else:
                hand.apply(legal[1])
            decisions += 1
        assert sum(hand.payoffs) == 0
    return decisions


def play_pokerkit_game(game: pokerkit.Poker, hands: int, rng: Random) -> int:
    decisions = 0
    for _ in range(hands):
        state = game([200] * 6, 6)
        while state.status:
            roll = rng.random()
            if state.actor_index is None:
                cards = state.hole_cards[state.stand_patter_or_discarder_index]
                state.stand_pat_or_discard(cards[: int(3 * roll)])
            elif roll >= RAISE_FROM and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif state.bring_in_status:
                state.post_bring_in()
            elif roll < FOLD_BELOW and state.checking_or_calling_amount:
                state.fold()
            else:
                state.check_or_call()
            decisions += 1
        assert sum(state.payoffs) == 0
    return decisions


Engines = dict[str, tuple[Play, int]]
"""With the hands in a round of each, chosen so that the rounds last about as long."""

HOLDEM: Engines = {
    "cardtable": (play_cardtable, 2000),
    "OpenSpiel": (play_openspiel, 1500),
    "PokerKit": (play_pokerkit, 25),
}
WITH_VIEWS: Engines = {
    "cardtable": (partial(play_cardtable, views=True), 800),
    "OpenSpiel": (partial(play_openspiel, views=True), 800),
}
"""At each decision the seat to act gets its view, or from OpenSpiel its observation."""


def engines_for(game: str, limit: str, peer: type[pokerkit.Poker]) -> Engines:
    forced = (1, 1) if VARIANTS[game].bring_in else (0, (1, 2))
    bets = (2, 4) if limit == "fixed" else (2,)
    theirs = peer(tuple(pokerkit.Automation), True, *forced, *bets)
    return {
        "cardtable": (partial(play_cardtable_game, game, limit), 300),
        "PokerKit": (partial(play_pokerkit_game, theirs), 6),
    }


def race(code: str, engines: Engines, rounds: int) -> float:
    """Print a row for each engine, and return cardtable's speed as a ratio to the last one's."""
    rates: dict[str, list[float]] = {name: [] for name in engines}
    decisions = dict.fromkeys(engines, 0)
    for play, hands in engines.values():
        play(WARM_UP_ROUNDS * hands, Random("warm-up"))
    for seed in range(rounds):
        for name, (play, hands) in engines.items():
            start = process_time()
            decisions[name] += play(hands, Random(seed))
            rates[name].append(hands / (process_time() - start))
    ratios = {}
    for name, (_, hands) in engines.items():
        ratios[name] = median(a / b for a, b in zip(rates["cardtable"], rates[name], strict=True))
        rate, per_hand = median(rates[name]), decisions[name] / (rounds * hands)
        print(f"{code:6} {name:10} {rate:8,.0f} {per_hand:15.1f} {ratios[name]:12.2f}x", flush=True)
    return ratios[name]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "--rounds", type=int, default=21, help="turns at hold'em; other games get a third as many"
    )
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")

    print(f"Python {platform.python_version()}, medians over the rounds")
    print(f"{'':17} {'hands/s':>8} {'decisions/hand':>15} {'cardtable is':>13}")
    missed = ["NT"] if race("NT", HOLDEM, rounds) < HOLDEM_TARGET else []
    missed += ["views"] if race("views", WITH_VIEWS, rounds) < VIEWS_TARGET else []
    for code, row in OTHERS.items():
        if race(code, engines_for(*row), max(1, rounds // 3)) < OTHER_TARGET:
            missed.append(code)
    verdict = f"missed by {', '.join(missed)}" if missed else "met"
    print(
        f"The targets are {HOLDEM_TARGET} times PokerKit at NT, {OTHER_TARGET} at the other games,"
    )
    print(f"and {VIEWS_TARGET} times OpenSpiel with views: {verdict}.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
