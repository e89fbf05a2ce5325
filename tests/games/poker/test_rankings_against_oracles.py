"""Every ranking puts hands in the order that PokerKit and phevaluator do."""

import random
from itertools import combinations, pairwise

import pokerkit
import pytest
from phevaluator import evaluate_omaha_cards

from cardtable.core.cards import FRESH_DECK, parse_cards
from cardtable.games.poker import ranking

SHORT = FRESH_DECK[16:]
LOW = FRESH_DECK[:32] + FRESH_DECK[-4:]
# Small decks make the rare hands common: quads, wheels and straight flushes.
DECKS = [FRESH_DECK, LOW, LOW[:16] + LOW[-4:], LOW[:8] + LOW[-4:], LOW[::2], LOW[::4]]
SHORT_DECKS = [SHORT, SHORT[::2], SHORT[:16] + SHORT[-4:]]
ORACLES = [
    ("HIGH", pokerkit.StandardHighHand, 2, 5),
    ("SHORT_DECK", pokerkit.ShortDeckHoldemHand, 2, 5),
    ("OMAHA_HIGH", pokerkit.OmahaHoldemHand, 4, 5),
    ("OMAHA_HIGH", pokerkit.OmahaHoldemHand, 4, 3),
    ("OMAHA_LOW", pokerkit.OmahaEightOrBetterLowHand, 4, 5),
    ("ACE_TO_FIVE", pokerkit.RegularLowHand, 7, 0),
    ("ACE_TO_FIVE", pokerkit.RegularLowHand, 5, 0),
    ("EIGHT_LOW", pokerkit.EightOrBetterLowHand, 7, 0),
    ("DEUCE_TO_SEVEN", pokerkit.StandardLowHand, 5, 0),
    ("BADUGI", pokerkit.BadugiHand, 4, 0),
]


def deals(name, held, board, count):
    rng = random.Random(1)
    for _ in range(count):
        cards = rng.sample(rng.choice(SHORT_DECKS if name == "SHORT_DECK" else DECKS), held + board)
        yield cards[:held], cards[held:]


def strength(name, text):
    return getattr(ranking, name).strength(parse_cards(text), ())


@pytest.mark.parametrize(("name", "oracle", "held", "board"), ORACLES)
def test_the_order_is_pokerkits(name, oracle, held, board):
    classes = {}
    for deal in deals(name, held, board, 600):
        if name == "DEUCE_TO_SEVEN" and {card.rank for card in deal[0]} == set("A2345"):
            continue  # PokerKit calls this a straight; it has its own test below.
        ours = getattr(ranking, name).strength(*deal)
        theirs = oracle.from_game_or_none(*("".join(map(str, cards)) for cards in deal))
        assert bool(ours) == (theirs is not None)
        if ours:
            assert classes.setdefault(ours, theirs) == theirs
    assert len(classes) > 40
    assert all(classes[worse] < classes[better] for worse, better in pairwise(sorted(classes)))


def test_omahas_order_is_phevaluators():
    pairs = {
        (ranking.OMAHA_HIGH.strength(hole, board), -evaluate_omaha_cards(*map(int, board + hole)))
        for hole, board in deals("OMAHA_HIGH", 4, 5, 10_000)
    }
    assert len(pairs) > 1000
    assert all(a < b and x < y for (a, x), (b, y) in pairwise(sorted(pairs)))


@pytest.mark.parametrize(("name", "held", "board"), [(row[0], *row[2:]) for row in ORACLES])
def test_a_holdings_cards_are_held_and_as_strong_as_the_hand_at_every_size(name, held, board):
    order = getattr(ranking, name)
    for hole, shared in deals(name, held, board, 150):
        for size in range(1, held + board + 1):
            own, common = hole[:size], shared[: max(0, size - held)]
            found, best = order.strength(own, common), order.holding(own, common)
            assert (found > 0) == (best is not None)
            if best:
                parts = [[card for card in best.cards if card in part] for part in (own, common)]
                assert sum(map(len, parts)) == len(set(best.cards))
                assert order.strength(*parts) == found


def test_there_are_56_eight_lows():
    hands = combinations(FRESH_DECK[::4], 5)
    assert len({ranking.EIGHT_LOW.strength(hand, ()) for hand in hands} - {0}) == 56


def test_in_deuce_to_seven_a_wheel_is_the_best_ace_high():
    hands = ["Kc Qd Jh Ts 8c", "Ac 5d 4h 3s 2c", "Ac 6d 4h 3s 2c", "2c 2d 5h 4s 3c"]
    hands += ["Kc Qc Jc Tc 8c", "Ac 5c 4c 3c 2c", "Ac 6c 4c 3c 2c"]
    assert all(a > b for a, b in pairwise(strength("DEUCE_TO_SEVEN", hand) for hand in hands))


@pytest.mark.parametrize(
    ("low", "hands"),
    [
        (False, ["2c 2d 2h 3s", "3c 3d 2h 2s", "Ac Ad Kh Qs", "Ac 7d 3h 2s", "Kc Qc Jc Tc"]),
        (True, ["Ac 2c 3c 4c", "Kc Qd Jh Ts", "Ac Ad 2h 3s", "Kc Kd 2h 3s", "Ac Ad 2h 2s"]),
    ],
)
def test_up_cards_open_by_pairs_and_ranks_alone(low, hands):
    assert all(a > b for a, b in pairwise(ranking.showing(parse_cards(h), low) for h in hands))
