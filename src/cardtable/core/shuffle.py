"""The shuffle, version 1: a deck as a pure function of a seed and a hand number.

Other languages rebuild these decks, so no step here may ever change.
"""

import os
from collections.abc import Iterator, MutableSequence
from hashlib import sha256
from itertools import count
from struct import Struct
from typing import TypeVar
from unicodedata import normalize

from cardtable.core.cards import FRESH_DECK, Card

T = TypeVar("T")

_WORDS = 1 << 32
_BLOCK = Struct(">8I")
_FIRST_WORDS = Struct(">51I")
_FIRST_COUNTERS = tuple(n.to_bytes(4, "big") for n in range(7))
# A draw below 52 or less can reject only a word that starts with these bytes.
_MAY_BE_REJECTED = b"\xff\xff\xff"


def stream_key(seed: str, hand_number: int) -> bytes:
    """The key of one deck's stream. An empty seed takes the operating system's randomness."""
    if not isinstance(seed, str):
        raise ValueError(f"seed must be a text, not {seed!r:.40}")
    if not isinstance(hand_number, int) or isinstance(hand_number, bool) or hand_number < 0:
        raise ValueError(f"hand_number must be a whole number from 0, not {hand_number!r:.40}")
    if not seed:
        return os.urandom(32)
    try:
        text = normalize("NFC", seed).encode()
    except UnicodeEncodeError:
        raise ValueError("seed holds a lone surrogate, which UTF-8 cannot encode") from None
    return sha256(b"cardtable/shuffle/1\0%b\0%d" % (text, hand_number)).digest()


class Stream:
    """The random words of one key, and the unbiased draws made from them.

    >>> Stream(stream_key("table-7", 0)).below(52)
    23
    """

    def __init__(self, key: bytes) -> None:
        self._words = _words(key)

    def below(self, m: int) -> int:
        """Draw a whole number from 0 to `m - 1`."""
        if not isinstance(m, int) or isinstance(m, bool) or not 0 < m <= _WORDS:
            raise ValueError(f"m must be a whole number from 1 to 2**32, not {m!r:.40}")
        limit = _WORDS - _WORDS % m
        return next(word for word in self._words if word < limit) % m

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Shuffle in place, from the last item down."""
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


def _words(key: bytes) -> Iterator[int]:
    for n in count():
        yield from _BLOCK.unpack(sha256(key + n.to_bytes(4, "big")).digest())


def shuffled_deck(seed: str = "", hand_number: int = 0) -> list[Card]:
    """Return the 52 cards in shuffled order, top card first.

    The same `seed` and `hand_number` always give the same deck. An empty seed gives a random deck.
    Raises `ValueError` unless `seed` is text and `hand_number` a whole number from 0.

    >>> shuffled_deck("table-7", 0)[:4]
    [3c, Qs, 5d, Ad]
    """
    key = stream_key(seed, hand_number)
    deck = list(FRESH_DECK)
    blocks = b"".join([sha256(key + n).digest() for n in _FIRST_COUNTERS])
    if blocks.find(_MAY_BE_REJECTED) >= 0:
        # About one deck in 75,000 holds those bytes somewhere, and needs the general shuffle.
        Stream(key).shuffle(deck)
        return deck
    i = 52
    for word in _FIRST_WORDS.unpack_from(blocks):
        j = word % i
        i -= 1
        deck[i], deck[j] = deck[j], deck[i]
    return deck
