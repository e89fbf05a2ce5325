"""`evaluate` names, orders and refuses hands."""

import operator
import pickle
import random

import pytest

from cardtable import evaluate
from cardtable.core.cards import FRESH_DECK, parse_cards

SIX = ["As", "Kd", "9h", "7c", "5d", "3s"]


@pytest.mark.parametrize(
    ("game", "cards", "board", "name"),
    [
        ("holdem", "As Ks", "Qs Js Ts", "a royal flush"),
        ("short-deck", "As 6s", "7s 8s 9s Ks", "a straight flush, nine high"),
        ("omaha", "As Kd Qd Jd", "2s 5s 7s 9s 9c", "a pair of nines"),
        ("stud", "6c 6d 6h 6s 2c 3d Kh", "", "four sixes"),
        ("razz", "Ac 2c 3c 4c 5c Kd Kh", "", "5-4-3-2-A low"),
        ("razz", "Ac Ad 3c 3d Kh Kd Ks", "", "two pair, threes and aces"),
        ("triple-draw-27", "2c 3d 4h 5s 6c", "", "a straight, six high"),
        ("badugi", "Ac 2c 3h Ks", "", "three-card K-3-A"),
    ],
)
def test_a_hand_has_its_games_name(game, cards, board, name):
    assert evaluate(cards, board, game=game).name == name


def test_every_form_of_the_same_cards_gives_the_same_hand():
    rng = random.Random(1)
    for _ in range(2000):
        cards = rng.sample(FRESH_DECK, 7)
        texts = list(map(str, cards))
        forms = [evaluate(cards[:2], cards[2:]), *map(evaluate, (cards, texts, " ".join(texts)))]
        assert len(set(forms)) == len({hand.name for hand in forms}) == 1


def test_a_result_outlives_its_list_and_a_pickle():
    cards = [*SIX, "Ad"]
    evaluate(cards)
    hand = evaluate(cards)
    cards.clear()
    assert pickle.loads(pickle.dumps(hand)).name == "a pair of aces"


def test_the_better_hand_is_greater_within_one_ranking_only():
    wheel, pair = "Ac 2d 3h 4s 5c", "Ac Ad 3h 4s 5c"
    assert evaluate(wheel, game="razz") > evaluate(pair, game="razz")
    assert evaluate(pair) <= evaluate(wheel) == evaluate(wheel, game="stud")
    with pytest.raises(TypeError, match="different rankings"):
        max(evaluate(wheel), evaluate(wheel, game="razz"))


@pytest.mark.parametrize("name", ["lt", "le", "eq", "ne", "ge", "gt"])
def test_every_comparison_follows_strength(name):
    compare = getattr(operator, name)
    hands = [evaluate(text) for text in ("Ac Ad 3h 4s 5c", "Ah As 3c 4d 5d", "Ac 2d 3h 4s 5c")]
    for a in hands:
        for b in hands:
            assert compare(a, b) == compare(a.strength, b.strength)


def test_only_a_hand_that_qualifies_in_a_hi_lo_game_has_a_low():
    assert evaluate("Ac 2d 3h 4s 8c Kd Kh", game="stud8").low.name == "8-4-3-2-A low"
    assert evaluate("Ac 2d 3h 4s 9c Kd Kh", game="stud8").low is None
    assert evaluate("Ac 2d 3h 4s 8c Kd Kh", game="stud").low is None


@pytest.mark.parametrize(
    ("cards", "game", "message"),
    [
        ([*SIX, "As"], "holdem", "As is given twice"),
        (parse_cards([*SIX, "As"]), "holdem", "As is given twice"),
        ([*SIX, parse_cards("As")[0]], "holdem", "As is given twice"),
        ([*SIX, "Xx"], "holdem", "'Xx' is not a card"),
        ([0, 5, 10, 15, 20, 25, 30], "holdem", "0 is not a card"),
        (None, "holdem", "cards must be cards"),
        ("As Kd", "holdem", "5 to 7 cards in all, not 2"),
        (SIX, "omaha", "4 cards and a board of 3 to 5"),
        (SIX, "badugi", "4 cards and no board, not 6"),
        (SIX, "short-deck", "5d is not in short-deck"),
        (SIX, "snap", "unknown poker game 'snap'"),
    ],
)
def test_bad_cards_are_refused_by_name(cards, game, message):
    evaluate([*SIX, "Ad"])  # The short way now knows these ranks.
    with pytest.raises(ValueError, match=message):
        evaluate(cards, game=game)
