"""Whole hands of hold'em between bots, for tests."""

from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand


def play(players, number, **options):
    """Play deck `number` out. Returns the payoffs, and each view with the action chosen from it."""
    options = {"stacks": [200] * len(players), "blinds": (1, 2)} | options
    hand = new_hand("holdem", deck=shuffled_deck("bots", number), **options)
    decisions = []
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        action = players[hand.to_act].choose(view)
        hand.apply(action)
        decisions.append((view, action))
    return hand.payoffs, decisions
