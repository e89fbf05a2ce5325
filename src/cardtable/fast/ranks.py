"""The strength of hold'em hands, by table. The numbers are those of `cardtable.evaluate`.

A hand is the sum of its cards' keys, beside the union of their bits. A key counts the seven low
ranks and the six high ranks in base 5, and each suit in four bits. Without a flush, the two counts
of ranks lead to the hand's strength in three small tables.
"""

from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable.core.cards import FRESH_DECK
from cardtable.fast.compiling import kernel
from cardtable.games.poker.ranking import high

_LOW_RANKS = 7
_HIGH_SHIFT, SUIT_SHIFT = 17, 32
NO_CARDS = high.NO_CARDS << SUIT_SHIFT
_FIVE_OF_A_SUIT = high.FIVE_OF_A_SUIT << SUIT_SHIFT

RANK_KEYS = np.array(
    [
        5**rank if rank < _LOW_RANKS else 5 ** (rank - _LOW_RANKS) << _HIGH_SHIFT
        for rank in range(13)
    ]
)
KEYS = np.array([RANK_KEYS[card >> 2] + (1 << SUIT_SHIFT + 4 * (card & 3)) for card in FRESH_DECK])
BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in FRESH_DECK])
"""Thirteen bits for each suit."""


def _rank_sets(ranks: range) -> list[tuple[int, ...]]:
    """Each way to hold up to seven cards of these ranks, the smallest first."""
    every = (each for size in range(8) for each in combinations_with_replacement(ranks, size))
    return [each for each in every if all(each.count(rank) <= 4 for rank in each)]


def _tables() -> tuple[NDArray[np.int16], NDArray[np.int32], NDArray[np.int32]]:
    lows, keys = _rank_sets(range(_LOW_RANKS)), RANK_KEYS.tolist()
    places, starts = np.zeros(5**_LOW_RANKS, np.int16), np.zeros(5 ** (13 - _LOW_RANKS), np.int32)
    for place, low in enumerate(lows):
        places[sum(keys[rank] for rank in low)] = place
    strengths: list[int] = []
    for top in _rank_sets(range(_LOW_RANKS, 13)):
        starts[sum(keys[rank] for rank in top) >> _HIGH_SHIFT] = len(strengths)
        for low in lows:
            if len(low) + len(top) > 7:
                break
            strengths.append(high.unsuited([*low, *top]) if len(low) + len(top) >= 5 else 0)
    return places, starts, np.array(strengths, np.int32)


# Numba compiles arrays of under a megabyte into the kernels that use them.
_PLACES, _STARTS, _UNSUITED = _tables()
FLUSHES = np.array(
    [high.suited(n) if 5 <= n.bit_count() <= 7 else 0 for n in range(8192)], np.int32
)
"""By the ranks of one suit, as bits; 0 for fewer than five."""


@kernel
def unsuited(key: int) -> int:
    """The strength of five to seven cards by their ranks alone."""
    return _UNSUITED[_STARTS[key >> _HIGH_SHIFT & 0x7FFF] + _PLACES[key & 0x1FFFF]]  # type: ignore[no-any-return]


@kernel
def strength(key: int, bits: int) -> int:
    """The strength of five to seven different cards. `key` starts from `NO_CARDS`."""
    if key & _FIVE_OF_A_SUIT:
        flush = max(FLUSHES[bits & 0x1FFF], FLUSHES[bits >> 16 & 0x1FFF])
        return max(flush, FLUSHES[bits >> 32 & 0x1FFF], FLUSHES[bits >> 48 & 0x1FFF])  # type: ignore[no-any-return]
    return unsuited(key)


@kernel
def _evaluate_rows(cards: NDArray[Any], strengths: NDArray[np.int32]) -> int:
    """Return the first row with a bad or repeated card, or -1."""
    for row in range(len(cards)):
        key, bits, total = NO_CARDS, 0, 0
        for place in range(cards.shape[1]):
            card = np.uint64(cards[row, place])
            if card >= np.uint64(52):
                return row
            key, bits, total = key + KEYS[card], bits | BITS[card], total + BITS[card]
        if bits != total:
            return row
        strengths[row] = strength(key, bits)
    return -1


def evaluate_many(cards: ArrayLike) -> NDArray[np.int32]:
    """Rank hold'em hands in bulk. The better hand gets the greater number, and a tie is equal.

    `cards` is an integer array with one hand of 5 to 7 cards in each row. A card's number is its
    place in a fresh deck, `int(card)`. Raises `ValueError` for another shape or type, or for a bad
    or repeated card.

    >>> aces, kings = evaluate_many([[48, 49, 0, 5, 14], [44, 45, 0, 5, 14]])
    >>> bool(aces > kings)
    True
    """
    try:
        rows = np.asarray(cards)
    except ValueError:
        raise ValueError("cards must have rows of one length, from 5 to 7") from None
    if rows.ndim != 2 or not 5 <= rows.shape[1] <= 7:
        raise ValueError(f"cards must have the shape (hands, 5 to 7), not {rows.shape}")
    if rows.dtype.kind not in "iu":
        raise ValueError(f"cards must be integers from 0 to 51, not {rows.dtype}")
    strengths = np.empty(len(rows), np.int32)
    bad = _evaluate_rows(np.ascontiguousarray(rows, rows.dtype.newbyteorder("=")), strengths)
    if bad >= 0:
        hand = rows[bad].tolist()
        fault = (
            "a card twice" if all(0 <= card < 52 for card in hand) else "a number not from 0 to 51"
        )
        raise ValueError(f"cards: row {bad} has {fault}: {hand}")
    return strengths
