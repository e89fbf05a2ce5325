"""Who is paid what from a tournament's pool. Prizes are whole units, and add up to the pool."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import isfinite

MOST_PAID = 500
MOST_IN_DEAL = 14
"""The work of `icm` doubles with each player."""

_USUAL = {
    4: (100,),
    7: (65, 35),
    15: (50, 30, 20),
    27: (40, 27, 19, 14),
    40: (35, 24, 18, 13, 10),
}


def check_payouts(payouts: Sequence[float]) -> None:
    """Raise a `ValueError` unless these percentages share out the whole pool."""
    if not 0 < len(payouts) <= MOST_PAID or not all(isfinite(p) and p > 0 for p in payouts):
        raise ValueError(f"payouts must list 1 to {MOST_PAID} percentages, each above 0")
    if abs((total := sum(payouts)) - 100) > 1e-6:
        raise ValueError(f"payouts add up to {total:.10g}, and must add up to 100")
    if any(better < worse for better, worse in pairwise(payouts)):
        raise ValueError("payouts start with first place, and a lower place must not get more")


def usual_payouts(players: int) -> tuple[float, ...]:
    """Percentages for a field of this size. A large one pays an eighth of its players.

    >>> usual_payouts(9)
    (50, 30, 20)
    """
    for most, payouts in _USUAL.items():
        if players <= most:
            return payouts
    weights = [1 / (place + 0.5) for place in range(1, -(-players // 8) + 1)]
    return tuple(share / 100 for share in _shared(10_000, list(map(Fraction, weights))))


def prizes_for(pool: int, payouts: Sequence[float] | None, players: int) -> list[int]:
    """The prize of each paid place. Places that nobody can take leave their share to the others.

    >>> prizes_for(101, [50, 30, 20], players=2)
    [64, 37]
    """
    paid = (payouts or usual_payouts(players))[:players]
    return _shared(pool, [Fraction(str(percent)) for percent in paid])


def split_prizes(prizes: Sequence[int], place: int, tied: int) -> list[int]:
    """What each of `tied` players gets who share the places from `place` down."""
    return _evenly(sum(prizes[place - 1 : place - 1 + tied]), [Fraction(1)] * tied)


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Share `prizes` by the Independent Chip Model. `stacks` start with the largest.

    Each place goes to one of those who are left, with a chance in proportion to their chips.

    >>> icm([5000, 3000, 2000], [500, 300, 200])
    [384, 327, 289]
    """
    values = [0.0] * len(stacks)
    chances = {tuple(range(len(stacks))): 1.0}
    for prize in prizes[: len(stacks)]:
        following: dict[tuple[int, ...], float] = defaultdict(float)
        for left, chance in chances.items():
            per_chip = chance / sum(stacks[player] for player in left)
            for at, player in enumerate(left):
                values[player] += per_chip * stacks[player] * prize
                following[left[:at] + left[at + 1 :]] += per_chip * stacks[player]
        chances = following
    # Rounded, so that an exact share is not cut by a unit for an error in the last digit.
    return _evenly(sum(prizes[: len(stacks)]), [Fraction(f"{value:.6f}") for value in values])


def _shared(total: int, weights: Sequence[Fraction]) -> list[int]:
    """Each share is rounded down, and the first gets what is left."""
    whole = sum(weights) or 1
    shares = [int(total * weight / whole) for weight in weights]
    return [total - sum(shares[1:]), *shares[1:]] if shares else []


def _evenly(total: int, weights: Sequence[Fraction]) -> list[int]:
    """Each share is rounded down, and those that lost the most by it get a unit each."""
    whole = sum(weights) or 1
    exact = [total * weight / whole for weight in weights]
    shares = list(map(int, exact))
    for at in sorted(range(len(exact)), key=lambda at: -(exact[at] % 1))[: total - sum(shares)]:
        shares[at] += 1
    return shares
