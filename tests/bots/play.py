"""Whole hands of poker between bots, for tests."""

from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.games.poker.variants import VARIANTS


def play(players, number, game="holdem", **options):
    """Play deck `number` out. Returns the payoffs, and each view with the action chosen from it."""
    stakes = {"ante": 1, "bring_in": 1} if VARIANTS[game].bring_in else {"blinds": (1, 2)}
    options = {"stacks": [200] * len(players)} | stakes | options
    hand = new_hand(game, deck=shuffled_deck("bots", number), **options)
    decisions = []
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        action = players[hand.to_act].choose(view)
        hand.apply(action)
        decisions.append((view, action))
    return hand.payoffs, decisions
