"""The hands that the trainer plays: tables of 2 to 9 with equal stacks, in big blinds."""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from cardtable.bots.poker.expert import betting, holdings
from cardtable.fast.bits import Array
from cardtable.fast.compiling import kernel
from cardtable.fast.ranks import BITS, KEYS, NO_CARDS, strength

for module in (betting, holdings):
    for function in vars(module).values():
        if getattr(function, "__module__", "") == module.__name__ and hasattr(function, "__code__"):
            register_jitable(function)

_SEATS = (*[2] * 6, 3, 4, *[6] * 12, 7, 8, 8, 9)
_USUAL_STACK, _USUAL_SHARE = 100.0, 0.55
_LEAST_STACK, _MOST_STACK = 3.0, 160.0
_ANTE_SHARE, _MOST_ANTES = 0.15, 2.0

BETTING = np.dtype(
    [
        *((name, np.float64, 9) for name in ("stacks", "bets")),
        *((name, np.float64) for name in ("pot", "bet")),
        *((name, np.int8, 9) for name in ("states", "blinds", "leaders")),
        *((name, np.int8) for name in ("seats", "street", "raises", "callers")),
        *((name, np.int8) for name in ("early_raises", "opener")),
    ],
    align=True,
)
"""A `Betting`, as kernels hold it."""
DEAL = np.dtype(
    [
        ("stack", np.float64),
        ("deck", np.int64, 52),
        ("buckets", np.int64, (4, 9)),
        ("field_sizes", np.int64, 4),
        ("fields", np.int32, (4, 1176)),
    ],
    align=True,
)
"""The deck has the board first, then two cards a seat. A street's field is the strength of every
two cards on its board. Buckets and fields are worked out when first needed."""


@kernel
def deal_hand(deal: Any, table: Any) -> int:
    """Shuffle, and post the blinds. Returns the big blind's seat."""
    seats = table.seats = _SEATS[np.random.randint(len(_SEATS))]
    for place in range(5 + 2 * seats):
        other = np.random.randint(place, 52)
        deal.deck[place], deal.deck[other] = deal.deck[other], deal.deck[place]
    deal.buckets[:], deal.field_sizes[:] = -1, 0
    deal.stack = _USUAL_STACK
    if np.random.random() > _USUAL_SHARE:
        deal.stack = _LEAST_STACK * (_MOST_STACK / _LEAST_STACK) ** np.random.random()
    table.stacks[:], table.bets[:], table.leaders[:] = deal.stack, 0, betting.NOBODY
    table.states[:], table.blinds[:] = betting.WAITING, 0
    table.street = table.raises = table.callers = table.early_raises = table.opener = 0
    table.pot = np.random.uniform(0, _MOST_ANTES) * (np.random.random() < _ANTE_SHARE)
    table.bet = 0.0
    big = 0 if seats == 2 else 1
    for seat, blind in ((1 - big, 1), (big, 2)):
        table.blinds[seat] = blind
        betting.put_in(table, seat, blind / 2)
    return big


@kernel
def _board(deck: Array, size: int) -> tuple[int, int]:
    key, bits = NO_CARDS, 0
    for place in range(size):
        key, bits = key + KEYS[deck[place]], bits | BITS[deck[place]]
    return key, bits


@kernel
def strength_of(deal: Any, seat: int, street: int) -> int:
    key, bits = _board(deal.deck, street + 2)
    first, second = deal.deck[5 + 2 * seat], deal.deck[6 + 2 * seat]
    return strength(key + KEYS[first] + KEYS[second], bits | BITS[first] | BITS[second])


@kernel
def bucket_of(deal: Any, seat: int, street: int) -> int:
    if deal.buckets[street, seat] < 0:
        first, second = deal.deck[5 + 2 * seat], deal.deck[6 + 2 * seat]
        if street == 0:
            deal.buckets[0, seat] = holdings.start(first, second)
        else:
            board, standing = _board(deal.deck, street + 2)[1], _standing(deal, seat, street)
            deal.buckets[street, seat] = holdings.bucket(first, second, board, street, standing)
    return deal.buckets[street, seat]  # type: ignore[no-any-return]


@kernel
def _standing(deal: Any, seat: int, street: int) -> float:
    field, size = deal.fields[street], deal.field_sizes[street]
    if size == 0:
        board_key, board_bits = _board(deal.deck, street + 2)
        rest = deal.deck[street + 2 :]
        for place in range(len(rest)):
            key, bits = board_key + KEYS[rest[place]], board_bits | BITS[rest[place]]
            for other in rest[:place]:
                field[size] = strength(key + KEYS[other], bits | BITS[other])
                size += 1
        deal.field_sizes[street] = size
    own, halves = np.int32(strength_of(deal, seat, street)), 0
    for place in range(size):
        halves += (own > field[place]) + (own >= field[place])
    return halves / (2 * size)  # type: ignore[no-any-return]
