"""Counterfactual regret on heads-up push-or-fold hold'em: python examples/push_or_fold.py [DEALS]

Each player has 10 big blinds, and either folds or puts all of them in. Suits are renamed at each
deal so that the player's hand is the first of its class, and one key stands for the whole class.
"""

import sys
from collections import defaultdict

import cardtable
from cardtable import Card

OPTIONS = {"stacks": [20, 20], "blinds": (1, 2)}
BIG, SMALL = 0, 1


class Node:
    """What a player has learned at one information key: for folding, and for playing."""

    def __init__(self):
        self.regrets, self.totals = [0.0, 0.0], [0.0, 0.0]

    def plays(self):
        fold, play = (max(regret, 0) for regret in self.regrets)
        return play / (fold + play) if fold + play else 0.5

    def learn(self, values, weight):
        """`values` are those of folding and playing, already scaled by the opponent's chance."""
        chance = self.plays()
        mean = values[0] * (1 - chance) + values[1] * chance
        for choice, share in enumerate((1 - chance, chance)):
            self.regrets[choice] += values[choice] - mean
            self.totals[choice] += share * weight


def key_of(cards, seat):
    """The information key of a seat that holds these cards, when its decision comes."""
    high, low = sorted(cards, reverse=True)
    held = [Card(high.rank + "c"), Card(low.rank + ("c" if high.suit == low.suit else "d"))]
    deck = [card for card in cardtable.shuffled_deck("keys") if card not in held]
    for place, card in zip((seat, seat + 2), held, strict=True):
        deck.insert(place, card)
    hand = cardtable.new_hand("holdem", deck=deck, **OPTIONS)
    if seat == BIG:
        hand.apply("raise 20")
    return cardtable.information_key(hand.view(seat))


def train(deals):
    """How often the small blind pushes, and the big blind calls, with any two cards."""
    nodes, known = defaultdict(Node), {}

    def node(cards, seat):
        if (cards, seat) not in known:
            known[cards, seat] = nodes[key_of(cards, seat)]
        return known[cards, seat]

    for number in range(deals):
        hand = cardtable.new_hand("holdem", deck=cardtable.shuffled_deck("cfr", number), **OPTIONS)
        pusher, caller = (node(hand.view(seat).cards, seat) for seat in (SMALL, BIG))
        hand.apply("raise 20")
        hand.apply("call")
        won, pushes, calls = hand.payoffs[SMALL], pusher.plays(), caller.plays()
        pusher.learn((-1, calls * won + (1 - calls) * 2), number)
        caller.learn((-2 * pushes, -won * pushes), number)

    def plays(text, seat):
        totals = node(tuple(map(Card, text.split())), seat).totals
        return totals[1] / sum(totals) if any(totals) else 0.5

    return plays


if __name__ == "__main__":
    plays = train(int(sys.argv[1]) if sys.argv[1:] else 500_000)
    for cards in ("As Ad", "Ks 7d", "9s 8s", "7s 2d"):
        print(f"{cards}: pushes {plays(cards, SMALL):.0%}, calls {plays(cards, BIG):.0%}")
