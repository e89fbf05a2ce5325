"""What an all-in was worth before its last cards."""

import pytest

from cardtable import new_hand
from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.poker.all_in import luck


def played(top, actions, stacks):
    cards = parse_cards(top)
    deck = [*cards, *(card for card in FRESH_DECK if card not in cards)]
    hand = new_hand("holdem", deck=deck, stacks=stacks, blinds=(1, 2))
    for action in actions.split(", "):
        hand.apply(action)
    return hand.view(None)


def test_each_pot_counts_at_its_own_players_chances():
    """Of 42 rivers, two make the queens best and two the kings. A king comes."""
    actions = "call, call, check, check, check, check, raise 48, call, call"
    view = played("As Ks Qs Ah Kh Qh 2c 7d 9h 3s Kc", actions, [50, 50, 10])
    aces, queens = 30 * 38 / 42 + 80 * 40 / 42, 30 * 2 / 42
    assert luck(view, 1000) == pytest.approx([-aces, aces + queens, -queens])


def test_a_hand_that_is_bet_to_the_river_has_no_luck_to_take_out():
    actions = "call, check, check, check, check, check, raise 48, call"
    assert luck(played("As Ks Ah Kh 2c 7d 9h 3s Kc", actions, [50, 50]), 1000) == [0, 0]
