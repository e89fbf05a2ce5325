from collections import Counter
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from cardtable import information_key, new_hand, sample_hand, shuffled_deck
from cardtable.core.cards import parse_cards
from cardtable.core.events import Event
from cardtable.games.hokm.sampling import deal_around_voids


@pytest.mark.parametrize(("game", "seats"), [("triple-draw-27", 6), ("badugi", 8), ("stud8", 8)])
def test_a_sample_fits_after_the_deck_has_run_out(game, seats):
    rng, ran_out = Random(game), 0
    for number in range(6):
        hand = new_hand(game, deck=shuffled_deck(game, number), stacks=[500] * seats)
        while hand.to_act is not None:
            legal = hand.legal_actions()
            hand.apply(rng.choice(legal) if legal[0] == "stand-pat" else legal[legal[0] == "fold"])
            view = hand.view(rng.choice([None, *range(seats)]))
            if hand.to_act is None or rng.random() < 0.2:
                assert sample_hand(view, number).view(view.seat) == view
        ran_out += any(event.type in ("reshuffle", "board") for event in view.events)
    assert ran_out


def test_a_seed_fixes_a_sample_and_another_seed_changes_it():
    view = new_hand("holdem", stacks=[200] * 3).view(0)
    others = [sample_hand(view, seed).view(1).cards for seed in (1, 1, 2, 3)]
    assert others[0] == others[1]
    assert len(set(others)) > 1


def test_every_deal_that_respects_the_voids_is_as_likely():
    cards, rng = parse_cards("2c 3c 2d 3d 2h"), Random(1)
    dealt = (deal_around_voids(cards, [2, 2], [{0}, {1}], rng) for _ in range(4000))
    counts = Counter(tuple(map(frozenset, hands)) for hands in dealt)
    possible = {
        (frozenset(order[:2]), frozenset(order[2:4]), frozenset(order[4:]))
        for order in permutations(cards)
        if all(card.suit != "c" for card in order[:2]) and all(c.suit != "d" for c in order[2:4])
    }
    assert counts.keys() == possible
    assert list(counts.values()) == pytest.approx([4000 / len(possible)] * len(possible), rel=0.15)


def test_a_view_that_no_hand_has_is_refused():
    view = new_hand("holdem", stacks=[200] * 3).view(0)
    with pytest.raises(ValueError, match="no hand of holdem has this view"):
        sample_hand(replace(view, pot=7))
    with pytest.raises(ValueError, match="view must come from"):
        sample_hand("AhKh")


def test_a_key_ignores_the_order_of_a_hand_and_what_is_hidden_and_nothing_else():
    def key_after_swapping(one, other):
        deck = shuffled_deck("keys")
        deck[one], deck[other] = deck[other], deck[one]
        return information_key(new_hand("holdem", deck=deck, stacks=[200] * 2).view(0))

    assert key_after_swapping(0, 0) == key_after_swapping(0, 2) == key_after_swapping(1, 9)
    assert key_after_swapping(0, 0) != key_after_swapping(0, 1)


def test_a_sample_fits_where_a_short_big_blind_is_not_the_small_bet():
    hand = new_hand("holdem", limit="fixed", stacks=[200, 2, 200], bets=(4, 8))
    while (seat := hand.to_act) is not None:
        assert sample_hand(hand.view(seat), 1).view(seat) == hand.view(seat)
        hand.apply(hand.legal_actions()[1])


def test_only_pokers_wins_are_known_to_follow_from_the_other_events():
    view = new_hand("hokm").view(0)
    views = [replace(view, events=(Event("win", 1, 0, parse_cards(c)),)) for c in ("As", "2c")]
    assert len(set(map(information_key, views))) == 2
