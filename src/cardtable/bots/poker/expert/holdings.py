"""The bucket that the blueprint knows two cards by. Cards are their numbers, from 0 to 51.

Before the flop each of the 169 kinds of start is a bucket. After it, a bucket joins how the hand
stands now with what it draws to. Changing a bucket means training the blueprint again.
"""

from cardtable.bots.poker.expert.betting import step

_STANDINGS = (0.12, 0.25, 0.37, 0.48, 0.57, 0.65, 0.72, 0.79, 0.85, 0.9, 0.935, 0.965, 0.985)
_RIVER_STANDINGS = (
    *(0.06, 0.13, 0.2, 0.28, 0.36, 0.44, 0.52, 0.59, 0.65, 0.7, 0.75, 0.79),
    *(0.83, 0.86, 0.89, 0.915, 0.935, 0.955, 0.97, 0.98, 0.988, 0.994, 0.998),
)
_OUTS = (2.5, 4.0, 7.5, 12.0)
_DRAWS = len(_OUTS) + 1
_JACK = 9

STARTS = 169
BUCKETS = (STARTS, *[(len(_STANDINGS) + 1) * _DRAWS] * 2, len(_RIVER_STANDINGS) + 1)
"""How many there are on each street."""


def start(first: int, second: int) -> int:
    """13 times one rank plus the other. A suited hand's higher rank comes first."""
    low, high = min(first, second) >> 2, max(first, second) >> 2
    return 13 * high + low if first & 3 == second & 3 else 13 * low + high


def suited_bit(card: int) -> int:
    """Sets of cards here have sixteen bits for each suit."""
    return 1 << 16 * (card & 3) + (card >> 2)


def bucket(first: int, second: int, board: int, street: int, standing: float) -> int:
    """`standing` is the share of all two cards that these beat on the board, a tie being half."""
    if street == 3:
        return step(_RIVER_STANDINGS, standing)
    return step(_STANDINGS, standing) * _DRAWS + step(_OUTS, _outs(first, second, board, street))


def _outs(first: int, second: int, board: int, street: int) -> float:
    """The cards that would make a straight or a flush, with a little for weaker hopes."""
    held = suited_bit(first) | suited_bit(second)
    outs, shared, own = 0.0, 0, 0
    for shift in range(0, 64, 16):
        mine, common = held >> shift & 0x1FFF, board >> shift & 0x1FFF
        own, shared = own | mine, shared | common
        if mine and _count(mine | common) == 4:
            outs += 9 if _count(mine) == 2 or mine >> _JACK else 4
        elif mine and street == 1 and _count(mine | common) == 3:
            outs += 1.5
    outs += 4 * min(2, _count(_fillers(own | shared) & ~_fillers(shared)))
    return outs + 1.25 * ((1 << (first >> 2) > shared) + (1 << (second >> 2) > shared))


def _fillers(ranks: int) -> int:
    """The ranks that would complete a straight, as bits. The ace also stands below the two."""
    line, found = ranks << 1 | ranks >> 12, 0
    for foot in range(10):
        lacking = 31 << foot & ~line
        if lacking & lacking - 1 == 0:
            found |= lacking
    return found >> 1 | (found & 1) << 12


def _count(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & bits - 1, count + 1
    return count
