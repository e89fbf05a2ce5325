"""Seven-card hands ranked a second by `cardtable.evaluate`, beside phevaluator.

Each gets the same fresh random hands, as lists in its own form of card. cardtable's table fills
itself as it meets ranks, so the first round, which is cold, is shown apart. The two take turns,
timed in process CPU time. The exit status is 1 if cardtable misses its target.
"""

import sys
from random import Random
from statistics import median
from time import process_time

from phevaluator import evaluate_cards

from cardtable import evaluate
from cardtable.core.cards import FRESH_DECK

TARGET = 0.7
ROUNDS, HANDS = 15, 50_000


def main() -> int:
    rng, rates = Random(1), []
    for _ in range(ROUNDS):
        ours = [rng.sample(FRESH_DECK, 7) for _ in range(HANDS)]
        theirs = [[int(card) for card in hand] for hand in ours]
        began = process_time()
        for hand in ours:
            evaluate(hand)
        middle = process_time()
        for numbers in theirs:
            evaluate_cards(*numbers)
        rates.append((HANDS / (middle - began), HANDS / (process_time() - middle)))
    ratio = median(own / peer for own, peer in rates)
    print(f"cardtable    {median(own for own, _ in rates):12,.0f} hands/s")
    print(f"phevaluator  {median(peer for _, peer in rates):12,.0f} hands/s")
    print(
        f"ratio {ratio:.2f} (target: {TARGET}); in the cold round {rates[0][0] / rates[0][1]:.2f}"
    )
    return ratio < TARGET


if __name__ == "__main__":
    sys.exit(main())
