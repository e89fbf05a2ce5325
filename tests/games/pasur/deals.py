"""Pasur hands for tests: dealt to order, played at random, or worked by hand."""

import json
from pathlib import Path
from random import Random

from cardtable import Misdeal, new_hand, shuffled_deck
from cardtable.core.cards import FRESH_DECK, parse_cards

WORKED = [
    worked
    for worked in json.loads((Path(__file__).parents[2] / "data/games.json").read_text("utf-8"))
    if worked["game"] == "pasur"
]


def dealt(first, pool, *, second="", stock="", players=2, **options):
    """The first two to play hold these cards among others; `stock` is the top of the stock."""
    first, second, pool, stock = map(parse_cards, (first, second, pool, stock))
    spare = [card for card in FRESH_DECK if card not in (*first, *second, *pool, *stock)]
    deck = []
    for cards in (first, second, (), ())[:players]:
        deck += [*cards, *(spare.pop(0) for _ in range(4 - len(cards)))]
    return new_hand("pasur", deck=[*deck, *pool, *stock, *spare], players=players, **options)


def good_deals(many, **options):
    for number in range(many):
        try:
            yield new_hand("pasur", deck=shuffled_deck("pasur", number), **options)
        except Misdeal:
            continue


def random_turns(many, **options):
    """For each turn of some random hands: the player's view before and after, and its action."""
    rng = Random(1)
    for hand in good_deals(many, **options):
        while (seat := hand.to_act) is not None:
            before = hand.view(seat)
            hand.apply(action := rng.choice(before.legal))
            yield before, action, hand.view(seat)
