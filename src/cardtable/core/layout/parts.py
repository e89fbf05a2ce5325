"""What a layout is made of, and the measures that its rows and seats share.

X runs to the right, Y up and Z away from the player. Angles are radians about Y: a card at angle
`a` has its top edge towards `(sin a, cos a)` in X and Z, so the player reads a card at 0 upright.
"""

from typing import Literal

from msgspec import Struct

CARD_WIDTH = 1.0
CARD_LENGTH = 1.4
# Rows and fans keep their spacing up to this many cards; more share the same length.
LOOSE_CARDS = 7


class Point(Struct, frozen=True):
    """A place on or above the table."""

    x: float
    y: float
    z: float


class Transform(Struct, frozen=True, rename="camel"):
    """One card's flight: where its centre starts, where it lands, and how it is turned."""

    origin: Point
    target: Point
    rot_y: float


class NpcSeat(Struct, frozen=True, rename="camel"):
    """Where one opponent's cards lie."""

    origin: Point
    target: Point
    """The centre of the fan."""
    spread: float
    """From each card to the next, along `spread_axis`."""
    spread_axis: Literal["x", "z"]
    base_rot_y: float
    """The angle at which the opponent, sitting behind the cards, reads them upright."""


class Group(Struct, frozen=True):
    """A slice of `Layout.all_cards`."""

    start: int
    count: int


class Layout(Struct, frozen=True, rename="camel"):
    """Where every card of one deal lies on the table. `build_layout` makes one."""

    seats: tuple[NpcSeat, ...]
    """The opponents, left to right."""
    all_cards: tuple[Transform, ...]
    """The player's hand, the river, then each opponent's hand."""
    groups: dict[str, Group]
    """`player`, `river`, `npc0`, `npc1`, …"""
    deal_order: tuple[int, ...]
    """Indices into `all_cards`. It times an animation and never decides who gets a card."""

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from cardtable.core.layout.picture import layout_svg

        return layout_svg(self)


DECK = Point(0.0, 2.0, 10.0)


def tightened(spacing: float, cards: int) -> float:
    """The spacing at which `cards` cards take no more room than `LOOSE_CARDS` do at `spacing`."""
    return spacing if cards <= LOOSE_CARDS else spacing * (LOOSE_CARDS - 1) / (cards - 1)


def check_count(name: str, count: int, most: int) -> None:
    """Raise a `ValueError` that names the argument unless it is a whole number up to `most`."""
    if type(count) is not int or not 0 <= count <= most:
        raise ValueError(f"{name} must be a whole number from 0 to {most}, not {count!r:.40}")
