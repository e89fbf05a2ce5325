"""Short ways to set up a hand for a test. The button is on the last seat by default."""

import pytest

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games import new_hand

DRY_BOARD = "2c 7d 9h Js 3c"
ROYAL_BOARD = "Ts Js Qs Ks As"


def deal(stacks, actions="", *, game="holdem", holes="", board="", **options):
    """A hand after the comma-separated `actions`.

    `holes` has a word for each player's cards, and `board` the cards that follow those.
    """
    held = zip(*map(parse_cards, holes.split()), strict=True)
    top = [*(card for cards in held for card in cards), *parse_cards(board)]
    deck = top + [card for card in FRESH_DECK if card not in top]
    return play(new_hand(game, deck=deck, stacks=stacks, **options), actions)


def play(hand, actions):
    for action in filter(None, actions.split(",")):
        hand.apply(action)
    return hand


def call_down(hand):
    """Play to the end with no raise, fold or discard."""
    while hand.to_act is not None:
        legal = hand.legal_actions()
        hand.apply(legal[legal[0] == "fold"])
    return hand


def raises(hand):
    return [action.amount for action in hand.legal_actions() if action.amount]


def refusal(hand, action):
    with pytest.raises(IllegalAction) as caught:
        hand.apply(action)
    return caught.value


def told(hand, *types):
    """The type, seat and amount of the events of these types."""
    return [(e.type, e.seat, e.amount) for e in hand.view(None).events if e.type in types]
