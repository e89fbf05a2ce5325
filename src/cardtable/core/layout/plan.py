"""The plan of one deal: every card's place, the groups, and the order in which cards fly.

Jitter is the only randomness. It is added last, and to origins and angles alone.
"""

from collections.abc import Iterable, Mapping
from random import Random

from cardtable.core.layout.ellipse import compute_npc_seats
from cardtable.core.layout.parts import (
    CARD_WIDTH,
    DECK,
    Group,
    Layout,
    NpcSeat,
    Point,
    Transform,
    check_count,
    tightened,
)

# A plan may have more places than a deck has cards: eight-handed stud has 56. This limit only keeps
# plans small.
MOST_PLACES = 520

_PLAYER = Point(0.0, 0.0, -4.5)
_RIVER = Point(0.0, 0.0, 0.0)
_ROW_SPACING = 1.5
# A card that covers part of the one before lies this much higher, so that the two never flicker.
_CARD_THICKNESS = 0.004
_MOST_SCATTER = 0.5
_MOST_TURN = 0.06


def build_layout(
    cards_per_player: int = 2,
    river_size: int = 5,
    npc_count: int = 3,
    *,
    jitter: bool = True,
    seed: int | str | None = None,
) -> Layout:
    """Work out where each card of a deal lands, and the order in which the cards are dealt.

    The player and each of `npc_count` opponents get `cards_per_player` cards, and `river_size`
    cards lie in the middle. `jitter` varies each card's starting point and angle a little, and a
    `seed` makes that variation repeatable.

    Raises `ValueError` for a bad argument: no count may exceed a deck, and the whole plan may have
    at most 520 places.

    >>> layout = build_layout(cards_per_player=2, river_size=5, npc_count=3)
    >>> layout.groups["river"], layout.deal_order
    (Group(start=2, count=5), (0, 7, 9, 11, 1, 8, 10, 12, 2, 3, 4, 5, 6))
    """
    seats = compute_npc_seats(npc_count, cards_per_player)
    check_count("river_size", river_size, 52)
    if (places := cards_per_player * (npc_count + 1) + river_size) > MOST_PLACES:
        raise ValueError(
            f"cards_per_player {cards_per_player}, river_size {river_size} and npc_count "
            f"{npc_count} need {places} places: the most is {MOST_PLACES}"
        )
    if not isinstance(jitter, bool):
        raise ValueError(f"jitter must be True or False, not {jitter!r:.40}")
    if isinstance(seed, bool) or not isinstance(seed, int | str | None):
        raise ValueError(f"seed must be a whole number, a text or None, not {seed!r:.40}")

    fans = {"player": _row(_PLAYER, cards_per_player)}
    if river_size:
        fans["river"] = _row(_RIVER, river_size)
    fans |= {f"npc{n}": _fan(seat, cards_per_player) for n, seat in enumerate(seats)}

    cards: list[Transform] = []
    groups: dict[str, Group] = {}
    for group_id, fan in fans.items():
        groups[group_id] = Group(len(cards), len(fan))
        cards += fan
    if jitter:
        rng = Random(seed)
        cards = [_jittered(card, rng) for card in cards]

    hands = [group for group_id, group in groups.items() if group_id != "river"]
    rounds = [hand.start + card for card in range(cards_per_player) for hand in hands]
    river = range(cards_per_player, cards_per_player + river_size)
    return Layout(seats, tuple(cards), groups, (*rounds, *river))


def resolve_flip_indices(
    groups: Mapping[str, Group], group_id: str, indices: Iterable[int] | None = None
) -> tuple[int, ...]:
    """Turn places within one group of a layout into indices of its `all_cards`.

    `groups` is the layout's `groups`, and `group_id` names one, such as `river`. `indices` are
    places in that group, from 0; the default is all of them. Raises `ValueError` for an unknown
    group or a place that the group lacks.

    >>> resolve_flip_indices(build_layout().groups, "river", [0, 1, 2])
    (2, 3, 4)
    """
    if not isinstance(groups, Mapping):
        raise ValueError(f"groups must be a layout's groups, not {groups!r:.40}")
    if not isinstance(group_id, str) or group_id not in groups:
        raise ValueError(f"unknown group {group_id!r:.40}: choose from {', '.join(groups)}")
    group = groups[group_id]
    if not isinstance(indices, Iterable | None):
        raise ValueError(f"indices must be a sequence of places, not {indices!r:.40}")
    places = range(group.count) if indices is None else tuple(indices)
    for place in places:
        if type(place) is not int or not 0 <= place < group.count:
            raise ValueError(
                f"indices: {group_id} has no place {place!r:.40}; it has {group.count}, from 0"
            )
    return tuple(group.start + place for place in places)


def _row(centre: Point, count: int) -> list[Transform]:
    return _fan(NpcSeat(DECK, centre, tightened(_ROW_SPACING, count), "x", 0.0), count)


def _fan(seat: NpcSeat, count: int) -> list[Transform]:
    lift = _CARD_THICKNESS if seat.spread < CARD_WIDTH else 0.0
    fan = []
    for place in range(count):
        offset = (place - (count - 1) / 2) * seat.spread
        dx, dz = (offset, 0.0) if seat.spread_axis == "x" else (0.0, offset)
        x, y, z = seat.target.x + dx, place * lift, seat.target.z + dz
        target = Point(round(x, 6), round(y, 6), round(z, 6))
        fan.append(Transform(seat.origin, target, seat.base_rot_y))
    return fan


def _jittered(card: Transform, rng: Random) -> Transform:
    dx, dy = (rng.uniform(-_MOST_SCATTER, _MOST_SCATTER) for _ in range(2))
    origin = Point(card.origin.x + dx, card.origin.y + dy, card.origin.z)
    return Transform(origin, card.target, card.rot_y + rng.uniform(-_MOST_TURN, _MOST_TURN))
