"""Seven-card hands ranked by `cardtable.evaluate`, as a ratio to phevaluator's `evaluate_cards`.

Both rank the same fresh random hands, each in its own ready-made form: lists of `Card`s for one,
lists of card numbers for the other. They take turns, in process CPU time. Our table fills as hands
are met, so the first rounds are a warm-up, whose ratio is shown apart. Exits with 1 on a miss.
"""

import random
import sys
from statistics import median
from time import process_time

from phevaluator import evaluate_cards

from cardtable import evaluate, shuffled_deck

HANDS = 25_000
WARM_UP_ROUNDS = 8
ROUNDS = 21
TARGET = 0.7


def one_round(rng: random.Random) -> tuple[float, float]:
    """The seconds that we and the peer take over the same new hands."""
    deck = shuffled_deck("evaluator")
    hands = [rng.sample(deck, 7) for _ in range(HANDS)]
    numbers = [list(map(int, hand)) for hand in hands]
    start = process_time()
    for hand in hands:
        evaluate(hand)
    middle = process_time()
    for cards in numbers:
        evaluate_cards(*cards)
    return middle - start, process_time() - middle


def main() -> int:
    rng = random.Random(1)
    cold = [one_round(rng) for _ in range(WARM_UP_ROUNDS)]
    rounds = [one_round(rng) for _ in range(ROUNDS)]
    ours, peer = map(median, zip(*rounds, strict=True))
    ratio = median(theirs / own for own, theirs in rounds)
    cold_ratio = sum(theirs for _, theirs in cold) / sum(own for own, _ in cold)
    print(f"cardtable   {HANDS / ours:11,.0f} hands a second")
    print(f"phevaluator {HANDS / peer:11,.0f} hands a second")
    print(f"ratio       {ratio:11.2f} (target: at least {TARGET})")
    print(f"warm-up     {cold_ratio:11.2f} over the first {HANDS * WARM_UP_ROUNDS:,} hands")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
