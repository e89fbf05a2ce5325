"""The high ranking, against the known counts and against phevaluator."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise

import pytest
from phevaluator import evaluate_cards

from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.poker.ranking import HIGH


def strength(text):
    return HIGH.strength(parse_cards(text), ())


def assert_order_is_phevaluators(hands):
    # phevaluator numbers its cards as we do, and its best hand is 1.
    pairs = sorted({(HIGH.strength(h[:2], h[2:]), -evaluate_cards(*map(int, h))) for h in hands})
    assert len(pairs) > 1000
    assert all(a < b and x < y for (a, x), (b, y) in pairwise(pairs))


def test_all_five_card_hands_fall_into_the_known_classes():
    counts, examples = Counter(), {}
    for cards in combinations(FRESH_DECK, 5):
        found = HIGH.strength(cards, ())
        counts[found] += 1
        examples[found] = cards
    classes = Counter()
    for found in sorted(counts):
        classes[HIGH.holding(examples[found], ()).category] += counts[found]
    assert len(counts) == 7462
    assert list(classes.items()) == [
        ("high-card", 1_302_540),
        ("pair", 1_098_240),
        ("two-pair", 123_552),
        ("trips", 54_912),
        ("straight", 10_200),
        ("flush", 5_108),
        ("full-house", 3_744),
        ("quads", 624),
        ("straight-flush", 40),
    ]
    assert_order_is_phevaluators(examples.values())


def test_random_hands_of_five_to_seven_cards_are_ordered_as_by_phevaluator():
    rng = random.Random(1)
    assert_order_is_phevaluators(rng.sample(FRESH_DECK, n) for n in (5, 6, 7) * 15_000)


def test_every_seven_ranks_without_a_flush_are_ordered_as_by_phevaluator():
    assert_order_is_phevaluators(
        [FRESH_DECK[4 * rank + place % 4] for place, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), 7)
        if max(map(ranks.count, ranks)) <= 4
    )


def test_every_flush_is_ordered_as_by_phevaluator():
    assert_order_is_phevaluators(
        [FRESH_DECK[4 * rank + sum(ranks) % 4] for rank in ranks]
        for size in (5, 6, 7)
        for ranks in combinations(range(13), size)
    )


@pytest.mark.parametrize(
    ("hole", "board", "category", "ranks", "cards"),
    [
        ("2c", "", "high-card", "2", "2c"),
        ("7d Ks", "", "high-card", "K", "Ks 7d"),
        ("8d 8s", "", "pair", "8", "8d 8s"),
        ("3c 3d", "Ah 9s 7c 5d Jh", "pair", "3", "3c 3d Ah Jh 9s"),
        ("2c 2d", "Kh Ks 9c 9d 5h", "two-pair", "K9", "Kh Ks 9c 9d 5h"),
        ("7c 7d", "Kh Ks 9c 9d 5h", "two-pair", "K9", "Kh Ks 9c 9d 7c"),
        ("4c 4d", "4h As Kd", "trips", "4", "4h 4c 4d As Kd"),
        ("Ac 2d", "3h 4s 5c Kd Kh", "straight", "5", "5c 4s 3h 2d Ac"),
        ("Ac 2d", "3h 4s 5c 6d", "straight", "6", "6d 5c 4s 3h 2d"),
        ("Qc Kd", "Ah 2s 3c", "high-card", "A", "Ah Kd Qc 3c 2s"),
        ("9c 8c", "9h 8d 7h 6s 5c", "straight", "9", "9h 8d 7h 6s 5c"),
        ("Ah 2h", "As 9h 7h 4h 3h", "flush", "A", "Ah 9h 7h 4h 3h"),
        ("5c 5d", "5h Qs Qc Qd Ah", "full-house", "Q5", "Qs Qc Qd 5h 5c"),
        ("6c 6d", "6h 6s 3c 3d Jh", "quads", "6", "6h 6s 6c 6d Jh"),
        ("As 2s", "3s 4s 5s 6d Ks", "straight-flush", "5", "5s 4s 3s 2s As"),
    ],
)
def test_a_holding_names_the_hand_and_its_cards(hole, board, category, ranks, cards):
    found = HIGH.holding(parse_cards(hole), parse_cards(board))
    assert (found.category, found.ranks) == (category, tuple(ranks))
    assert found.cards == parse_cards(cards)


def test_the_cards_of_a_holding_are_held_and_as_strong_as_the_whole_hand():
    rng = random.Random(2)
    two_suits = [card for card in FRESH_DECK if card.suit in "ds"]
    for _ in range(10_000):
        cards = rng.sample(rng.choice([FRESH_DECK, two_suits, FRESH_DECK[:20]]), rng.randint(1, 7))
        best = HIGH.holding(cards[:2], cards[2:]).cards
        assert len(set(best) & set(cards)) == len(best) == min(5, len(cards))
        assert HIGH.strength(best, ()) == HIGH.strength(cards, ())


def test_suits_never_rank_hands():
    assert strength("As Ks 9s 5s 3s") == strength("Ac Kc 9c 5c 3c")


@pytest.mark.parametrize("cards", ["", "As As", "2c 3c 4c 5c 6c 7c 8c 9c"])
def test_a_holding_needs_one_to_seven_different_cards(cards):
    with pytest.raises(ValueError, match="1 to 7 different cards"):
        HIGH.holding(parse_cards(cards), ())
