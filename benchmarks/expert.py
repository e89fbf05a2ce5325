"""The expert bot against two yardsticks: Pluribus's choices, and the equilibrium of push or fold.

Usage: python benchmarks/expert.py [FOLDER of Pluribus's .phhs files]. Exits with 1 if it misses a
target. Its results against other bots come from `cardtable arena`.
"""

import statistics
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np

import cardtable
from cardtable.bots.poker.expert.holdings import STARTS, start
from cardtable.bots.poker.expert.strategy import strategy
from cardtable.core.cards import FRESH_DECK
from cardtable.fast.training.push_or_fold import PushOrFold, equities, meetings
from cardtable.history import replay
from cardtable.history.decisions import decisions

PLURIBUS = Path(__file__).parents[2] / "shared" / "hands" / "pluribus"
AGREEMENT = {"before the flop": 0.87, "after the flop": 0.65}
MOST_BB_PER_100, MOST_MS = 0.5, 100
KINDS = {"check": "call"}


def kind(action):
    return KINDS.get(action.verb, action.verb)


def in_pluribus_place(folder):
    bot, times = cardtable.bot("expert", seed=1), []
    pairs = {when: Counter() for when in AGREEMENT}
    for result in replay(folder):
        for view, taken in decisions(result.played, result.names.index("Pluribus")):
            started = time.process_time()
            chosen = bot.choose(view)
            times.append(time.process_time() - started)
            pairs[[*AGREEMENT][bool(view.board)]][kind(taken), kind(chosen)] += 1
    met = []
    for when, counts in pairs.items():
        total = counts.total()
        same = sum(count for (theirs, ours), count in counts.items() if theirs == ours) / total
        print(f"{when}: the same kind in {same:.1%} of {total:,} (target: {AGREEMENT[when]:.0%})")
        for each in ("fold", "call", "raise"):
            theirs, ours = (sum(n for p, n in counts.items() if p[at] == each) for at in (0, 1))
            print(f"  {each}: Pluribus {theirs / total:.1%}, expert {ours / total:.1%}")
        met.append(same >= AGREEMENT[when])
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"a decision: {1000 * median:.2f} ms at the median, {1000 * slow:.1f} ms at p99")
    return all(met) and 1000 * median < MOST_MS


def push_or_fold():
    """The bot is asked through real views, and must never limp or raise by less."""
    plays = np.zeros((2, STARTS))
    for number, cards in {start(*two): two for two in combinations(FRESH_DECK, 2)}.items():
        for row, (seat, playing) in enumerate([(1, "raise 20"), (0, "call")]):
            deck = [card for card in FRESH_DECK if card not in cards]
            for place, card in zip((seat, seat + 2), cards, strict=True):
                deck.insert(place, card)
            hand = cardtable.new_hand("holdem", deck=deck, stacks=[20, 20], blinds=(1, 2))
            if seat == 0:
                hand.apply("raise 20")
            chances = strategy(hand.view(seat))
            assert chances.keys() <= {"fold", playing}
            plays[row, number] = chances.get(playing, 0)
    lost = 100 * PushOrFold(10, equities(), meetings()).exploitability(*plays)
    print(f"push or fold at 10 big blinds: an exact best response wins {lost:.4f} bb per 100")
    return lost < MOST_BB_PER_100


def main():
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else PLURIBUS
    if not folder.is_dir():
        print(f"SKIPPED: {folder} is not there; name a folder with Pluribus's hands")
    met = [not folder.is_dir() or in_pluribus_place(folder), push_or_fold()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
