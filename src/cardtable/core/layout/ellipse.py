"""The opponents' seats: left to right on a half-ellipse across the top of the table.

Each seat has the middle of an equal share of the arc. A fan of any size, its cards turned any way,
stays inside a circle round its seat. The smallest ellipse keeps those circles off the longest
river, and it grows until they are clear of each other, so no two groups can overlap.
"""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import cos, dist, hypot, pi, sin

from cardtable.core.layout.parts import (
    CARD_LENGTH,
    CARD_WIDTH,
    DECK,
    LOOSE_CARDS,
    NpcSeat,
    Point,
    check_count,
    tightened,
)

_RADIUS_X = 8.0
_RADIUS_Z = 5.0
_SPREAD = 0.4
_FAN_DIAMETER = _SPREAD * (LOOSE_CARDS - 1) + hypot(CARD_WIDTH, CARD_LENGTH)
# An ellipse's arc has no formula, so it is measured in this many straight steps.
_STEPS = 720


def compute_npc_seats(npc_count: int, cards_per_player: int = 2) -> tuple[NpcSeat, ...]:
    """Return the seats of `npc_count` opponents, from left to right.

    `cards_per_player` does not move the seats, but above seven cards it tightens each seat's
    `spread`. Raises `ValueError` unless `npc_count` is 0 to 51 and `cards_per_player` 0 to 52.

    >>> [seat.spread_axis for seat in compute_npc_seats(3)]
    ['z', 'x', 'z']
    >>> compute_npc_seats(1)[0].target
    Point(x=0.0, y=0.0, z=5.0)
    """
    check_count("npc_count", npc_count, 51)
    check_count("cards_per_player", cards_per_player, 52)
    angles = [_angle_at((place + 0.5) / npc_count) for place in range(npc_count)]
    gaps = [dist(_on_ellipse(a), _on_ellipse(b)) for a, b in pairwise(angles)]
    growth = _FAN_DIAMETER / min([_FAN_DIAMETER, *gaps])
    return tuple(_seat(angle, growth, tightened(_SPREAD, cards_per_player)) for angle in angles)


def _seat(angle: float, growth: float, spread: float) -> NpcSeat:
    # Rounding makes mirrored seats mirror exactly, and adding 0.0 turns -0.0 into 0.0.
    x, z = (round(growth * length, 6) + 0.0 for length in _on_ellipse(angle))
    target = Point(x, 0.0, z)
    if abs(angle) > pi / 4:
        return NpcSeat(DECK, target, spread, "z", pi / 2 if x < 0 else -pi / 2)
    return NpcSeat(DECK, target, spread, "x", pi)


def _on_ellipse(angle: float) -> tuple[float, float]:
    """X and Z on the smallest ellipse: -π/2 is its left end, 0 its top and π/2 its right end."""
    return _RADIUS_X * sin(angle), _RADIUS_Z * cos(angle)


def _angle_at(share: float) -> float:
    """The angle that lies this share of the arc's length from its left end."""
    lengths = _arc_lengths()
    length = share * lengths[-1]
    step = bisect(lengths, length) - 1
    beyond = (length - lengths[step]) / (lengths[step + 1] - lengths[step])
    return pi * ((step + beyond) / _STEPS - 0.5)


@cache
def _arc_lengths() -> tuple[float, ...]:
    points = [_on_ellipse(pi * (step / _STEPS - 0.5)) for step in range(_STEPS + 1)]
    return tuple(accumulate((dist(a, b) for a, b in pairwise(points)), initial=0.0))
