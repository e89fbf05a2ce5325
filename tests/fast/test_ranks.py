from itertools import chain, combinations

import numpy as np
import pytest

from cardtable.core.cards import FRESH_DECK
from cardtable.fast import evaluate_many
from cardtable.games.poker.ranking import HIGH


def test_all_five_card_hands_have_the_plain_engines_strengths():
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.int8).reshape(-1, 5)
    plain = np.fromiter((HIGH.strength(hand, ()) for hand in combinations(FRESH_DECK, 5)), np.int32)
    assert len(plain) == 2_598_960
    assert np.array_equal(evaluate_many(hands), plain)


@pytest.mark.parametrize("size", [6, 7])
def test_larger_hands_have_them_too(size):
    hands = np.random.default_rng(size).random((50_000, 52)).argsort()[:, :size]
    plain = [HIGH.strength([FRESH_DECK[card] for card in hand], ()) for hand in hands.tolist()]
    assert evaluate_many(hands).tolist() == plain


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([1, 2, 3, 4, 5], "shape"),
        ([[1, 2, 3, 4]], "shape"),
        ([[1, 2, 3, 4, 5], [1]], "one length"),
        ([[1.0, 2, 3, 4, 5]], "integers"),
        ([[0, 1, 2, 3, 4], [1, 2, 3, 4, 52]], "row 1 has a number not from 0 to 51"),
        ([[1, 2, 3, 4, -1]], "row 0 has a number"),
        ([[51] * 7], "row 0 has a card twice"),
    ],
)
def test_bad_rows_are_refused_by_name(cards, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate_many(cards)
