"""A Hokm bot that searches by determinization: python examples/hokm_search.py [HANDS]

It deals the unseen cards in several ways that fit its view, tries each legal action in each, plays
the rest at random, and takes the action that did best.
"""

import sys
from random import Random

import cardtable


class Searcher:
    def __init__(self, deals=12, seed=None):
        self.deals, self.rng = deals, Random(seed)

    def choose(self, view):
        if len(view.legal) == 1:
            return view.legal[0]
        scores = dict.fromkeys(view.legal, 0)
        for _ in range(self.deals):
            world = cardtable.sample_hand(view, seed=self.rng.getrandbits(32))
            for action in scores:
                hand = world.copy()
                hand.apply(action)
                while hand.to_act is not None:
                    hand.apply(self.rng.choice(hand.legal_actions()))
                scores[action] += 2 * hand.payoffs[view.seat] - max(hand.payoffs)
        return max(scores, key=scores.get)


def share_won(hands):
    """Of hands against a `random` pair, with each seat hakem in turn."""
    players, won = [Searcher(seed=1), cardtable.bot("random", seed=1)], 0
    for number in range(hands):
        deck = cardtable.shuffled_deck("search", number)
        hand = cardtable.new_hand("hokm", deck=deck, hakem=number % 4)
        while hand.to_act is not None:
            hand.apply(players[hand.to_act % 2].choose(hand.view(hand.to_act)))
        won += hand.payoffs[0] > 0
    return won / hands


if __name__ == "__main__":
    print(f"won {share_won(int(sys.argv[1]) if sys.argv[1:] else 100):.0%} of the hands")
