"""Short ways to set up a hold'em hand for a test. The button is on the last seat by default."""

import pytest

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games import new_hand

DRY_BOARD = "2c 7d 9h Js 3c"
ROYAL_BOARD = "Ts Js Qs Ks As"


def deal(stacks, actions="", *, holes="", board="", **options):
    """A hand after the comma-separated `actions`. `holes` is each player's two cards in turn."""
    held = parse_cards(holes)
    top = [*held[::2], *held[1::2], *parse_cards(board)]
    deck = top + [card for card in FRESH_DECK if card not in top]
    return play(new_hand("holdem", deck=deck, stacks=stacks, **options), actions)


def play(hand, actions):
    for action in filter(None, actions.split(",")):
        hand.apply(action)
    return hand


def raises(hand):
    return [action.amount for action in hand.legal_actions()[2:]]


def refusal(hand, action):
    with pytest.raises(IllegalAction) as caught:
        hand.apply(action)
    return caught.value


def told(hand, *types):
    """The type, seat and amount of the events of these types."""
    return [(e.type, e.seat, e.amount) for e in hand.view(None).events if e.type in types]
