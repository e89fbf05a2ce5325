"""Arranged deals of Hokm, for tests."""

import pytest

from cardtable import IllegalAction, new_hand
from cardtable.core.cards import FRESH_DECK, parse_cards


def suit(letter):
    """A whole suit, from the ace down."""
    return " ".join(rank + letter for rank in "AKQJT98765432")


def stacked(top, **options):
    """A hand whose deck starts with these cards, and goes on in fresh order."""
    cards = parse_cards(top)
    return new_hand("hokm", deck=[*cards, *(c for c in FRESH_DECK if c not in cards)], **options)


def dealt(*hands, **options):
    """Three or four seats hold these cards first, from the hakem on, and any others after."""
    piles = [list(parse_cards(cards)) for cards in hands]
    left_out = list(FRESH_DECK[:1]) if len(hands) == 3 else []
    rest = [card for card in FRESH_DECK if not any(card in pile for pile in [*piles, left_out])]
    deck = left_out
    for batch in (5, 4, 4, 4) if len(hands) == 3 else (5, 4, 4):
        for pile in piles:
            deck += [pile.pop(0) if pile else rest.pop(0) for _ in range(batch)]
    return new_hand("hokm", deck=deck, players=len(hands), **options)


def play(hand, cards, trump=None):
    if trump:
        hand.apply(f"trump {trump}")
    for card in cards.split():
        hand.apply(f"play {card}")
    return hand


def play_out(hand):
    """Every seat plays its last legal card in fresh-deck order."""
    while hand.to_act is not None:
        hand.apply(hand.legal_actions()[-1])
    return hand


def refusal(hand, action):
    """The rule and details of a refusal, which must change nothing."""
    viewers = [None, *range(hand.view(None).players)]
    before = [hand.view(seat) for seat in viewers]
    with pytest.raises(IllegalAction) as refused:
        hand.apply(action)
    assert [hand.view(seat) for seat in viewers] == before
    return refused.value.rule, refused.value.details
