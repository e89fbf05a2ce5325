"""The shuffle is fixed for good: other languages rebuild these decks."""

import json
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

from cardtable.core.cards import FRESH_DECK
from cardtable.core.shuffle import Stream, shuffled_deck, stream_key

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "shuffle.json").read_text("utf-8"))


def words(key):
    for n in count():
        block = sha256(key + n.to_bytes(4, "big")).digest()
        yield from (int.from_bytes(block[at : at + 4], "big") for at in range(0, 32, 4))


def step_by_step(key):
    """The deck by the plain steps, and how many words they rejected."""
    deck, stream, rejected = list(FRESH_DECK), words(key), 0
    for i in range(51, 0, -1):
        while (word := next(stream)) >= 2**32 - 2**32 % (i + 1):
            rejected += 1
        j = word % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck, rejected


@pytest.mark.parametrize("vector", VECTORS)
def test_shuffle_matches_its_vectors(vector):
    key = stream_key(vector["seed"], vector["handNumber"])
    stream = Stream(key)
    assert key.hex() == vector["key"]
    assert [stream.below(2**32) for _ in vector["firstWords"]] == vector["firstWords"]
    assert " ".join(map(str, shuffled_deck(vector["seed"], vector["handNumber"]))) == vector["deck"]


# Found by search: the first word of deck 1129337 is rejected; deck 53042 only looks as if one were.
@pytest.mark.parametrize(("hand_number", "rejected"), [(0, 0), (53042, 0), (1129337, 1)])
def test_deck_skips_a_word_that_would_bias_it_and_no_other(hand_number, rejected):
    deck = shuffled_deck("rejected", hand_number)
    assert (deck, rejected) == step_by_step(stream_key("rejected", hand_number))


def test_draw_skips_words_from_the_last_whole_multiple_up():
    key, m = stream_key("half are rejected", 0), 2**31 + 1
    stream, accepted = Stream(key), (word for word in words(key) if word < m)
    assert [stream.below(m) for _ in range(40)] == [next(accepted) for _ in range(40)]


def test_empty_seed_gives_a_new_deck_each_time():
    first, second = shuffled_deck("", 0), shuffled_deck("", 0)
    assert first != second
    assert sorted(first) == sorted(second) == list(FRESH_DECK)


@pytest.mark.parametrize("seed", [None, 7, b"seed", "\ud800"])
def test_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match=r"^seed"):
        shuffled_deck(seed, 0)


@pytest.mark.parametrize("hand_number", [-1, 1.0, True, "1"])
def test_bad_hand_number_is_refused(hand_number):
    with pytest.raises(ValueError, match=r"^hand_number"):
        shuffled_deck("seed", hand_number)


@pytest.mark.parametrize("m", [0, 2**32 + 1, 2.0, True])
def test_draw_needs_a_bound_that_a_word_can_reach(m):
    with pytest.raises(ValueError, match=r"^m must be"):
        Stream(stream_key("seed", 0)).below(m)
