"""A layout seen from above, as SVG: every card in its place, numbered in deal order.

One unit of the picture is one unit of the layout, with the picture's y as -Z. It has no ids and no
style sheet, so any number of pictures can share a page; its glows are stacks of faint shapes.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import zip_longest
from math import cos, degrees, hypot, sin, sqrt
from typing import NamedTuple

from cardtable.core.layout.parts import CARD_LENGTH, CARD_WIDTH, Layout, Transform

_NIGHT, _RAIL, _FELT, _LIGHT = "#0b0d0c", "#1d1712", "#073d2c", "#1fa874"
_GOLD, _IVORY, _INK, _MUTED = "#e6bd68", "#fbf5e4", "#1c1a14", "#a89f88"
_PIXELS_PER_UNIT = 40
# From a card's centre to the rail, at the least.
_ELBOW_ROOM = 2.1
_NARROWEST_STRIP = 0.29
_LONGEST_TITLE = 60
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _Felt(NamedTuple):
    """All points within `radius` of the level line from `(-reach, y)` to `(reach, y)`."""

    y: float
    reach: float
    radius: float

    @property
    def zoom(self) -> float:
        """Lettering grows with the table, so that it can be read when the picture is shrunk."""
        return min(max(1.0, (self.reach + self.radius) / 12), 2.0)

    def shape(self, grown: float, **paint: str | float) -> str:
        r = self.radius + grown
        half = self.reach + r
        return _tag("rect", x=-half, y=self.y - r, width=2 * half, height=2 * r, rx=r, **paint)

    def edge_behind(self, x: float, y: float) -> tuple[float, float]:
        """Where the ray from the river's centre through this point above it meets the edge."""
        stretch = (self.y - self.radius) / y
        if abs(x * stretch) > self.reach:
            square, towards = x * x + y * y, abs(x) * self.reach + y * self.y
            inside = self.radius**2 - self.reach**2 - self.y**2
            stretch = (towards + sqrt(towards**2 + square * inside)) / square
        return x * stretch, y * stretch


def layout_svg(layout: Layout, title: str = "") -> str:
    """Draw the layout with the player at the bottom. A title is cut at 60 characters."""
    if not isinstance(title, str):
        raise ValueError(f"title must be a text, not {title!r:.40}")
    title = _NOT_IN_XML.sub("\ufffd", title)
    felt = _felt_under(layout)
    zoom = felt.zoom
    half = felt.reach + felt.radius + 1.8 * zoom
    top = felt.y - felt.radius - (3.4 if title else 1.8) * zoom
    bottom = felt.y + felt.radius + 3.1 * zoom
    width, height = 2 * half, bottom - top
    caption = "Cards are numbered in the order of the deal"
    parts = [
        _tag("title", escape(title or "Table layout")),
        _tag("rect", x=-half, y=top, width=width, height=height, rx=0.4, fill=_NIGHT),
        *_table(felt),
        *_seats(layout, felt),
        *_cards(layout),
        _text(caption, 0, bottom - 0.7 * zoom, 0.38 * zoom, _MUTED, font_weight="400"),
    ]
    if title:
        line = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"
        size = min(0.85 * zoom, 0.9 * width / len(line))
        parts.append(_text(line, 0, top + 1.3 * zoom, size, _GOLD, font_family="Georgia, serif"))
    return _tag(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-half:.3f} {top:.3f} {width:.3f} {height:.3f}",
        width=round(width * _PIXELS_PER_UNIT / zoom),
        height=round(height * _PIXELS_PER_UNIT / zoom),
        style="max-width:100%;height:auto",
        role="img",
        font_family="system-ui, sans-serif",
        font_weight="700",
        text_anchor="middle",
    )


def _felt_under(layout: Layout) -> _Felt:
    """The smallest felt that leaves room round every card, and is never less than a usual table."""
    places = [card.target for card in layout.all_cards] + [seat.target for seat in layout.seats]
    points = [(0.0, 4.5), (0.0, -4.5), *((place.x, -place.z) for place in places)]
    far, near = min(y for _, y in points), max(y for _, y in points)
    middle, inner = (far + near) / 2, (near - far) / 2 + 0.2
    reach = max(abs(x) - sqrt(inner**2 - (y - middle) ** 2) for x, y in points)
    return _Felt(middle, max(reach, 3.5), inner + _ELBOW_ROOM)


def _table(felt: _Felt) -> Iterator[str]:
    yield felt.shape(0.55, fill=_RAIL, stroke="#3d3020", stroke_width=0.05)
    yield felt.shape(0, fill=_FELT, stroke=_GOLD, stroke_width=0.06)
    for step in range(1, 25):
        yield felt.shape(-felt.radius * step / 32, fill=_LIGHT, opacity=0.018)
    yield felt.shape(-0.4, fill="none", stroke=_GOLD, stroke_width=0.025, opacity=0.35)


def _seats(layout: Layout, felt: _Felt) -> Iterator[str]:
    """A node on the rail for each seat, and a guide line to it from the middle, under its cards."""
    zoom, rail = felt.zoom, felt._replace(radius=felt.radius + 0.3 * felt.zoom)
    guide = {"fill": "none", "stroke": _GOLD, "stroke_dasharray": "0.12 0.2"}
    for n, seat in enumerate(layout.seats):
        x, y = rail.edge_behind(seat.target.x, -seat.target.z)
        start = f"{seat.target.x * 0.3:.3f},{-seat.target.z * 0.3:.3f}"
        points = f"{start} {x:.3f},{y:.3f}"
        yield _tag("polyline", points=points, stroke_width=0.04, opacity=0.55, **guide)
        yield _tag("circle", cx=x, cy=y, r=0.8 * zoom, fill=_NIGHT, stroke=_GOLD, stroke_width=0.06)
        yield _text(f"npc{n}", x, y, 0.38 * zoom, _GOLD)
    y = rail.y + rail.radius
    yield _tag("polyline", points=f"0,1.9 0,{y:.3f}", stroke_width=0.04, opacity=0.55, **guide)
    for step in range(16):
        yield _tag("circle", cy=y, r=(1 + step**1.5 / 70) * zoom, fill="#ffc757", opacity=0.045)
    yield _tag("circle", cy=y, r=0.95 * zoom, fill=_GOLD, stroke=_IVORY, stroke_width=0.06)
    yield _text("player", 0, y, 0.4 * zoom, _INK)
    if "river" in layout.groups:
        yield _text("river", 0, 1.3, 0.4 * zoom, _GOLD)


def _cards(layout: Layout) -> Iterator[str]:
    numbers = {index: n for n, index in enumerate(layout.deal_order, 1)}
    for group_id, group in layout.groups.items():
        cards = layout.all_cards[group.start : group.start + group.count]
        fill = {"player": "#f7dc9c", "river": _IVORY}.get(group_id, "#efe7d0")
        parts = [_card(card, fill) for card in cards]
        parts += _numbers(cards, [numbers[group.start + n] for n in range(group.count)])
        yield _tag("g", "".join(parts), data_group=group_id)


def _card(card: Transform, fill: str) -> str:
    x, y, turn = card.target.x, -card.target.z, degrees(card.rot_y)
    return _tag(
        "rect",
        x=-CARD_WIDTH / 2,
        y=-CARD_LENGTH / 2,
        width=CARD_WIDTH,
        height=CARD_LENGTH,
        rx=0.1,
        transform=f"translate({x:.3f} {y:.3f}) rotate({turn:.2f})",
        fill=fill,
        stroke="#7a6535",
        stroke_width=0.03,
    )


def _numbers(cards: Sequence[Transform], numbers: Sequence[int]) -> Iterator[str]:
    """A number lies in the middle of what shows of its card, along it if that is narrow."""
    digits = len(str(max(numbers[:-1], default=0)))
    for place, (card, above, number) in enumerate(zip_longest(cards, cards[1:], numbers)):
        x, y, turn = card.target.x, -card.target.z, 0
        size = 0.56 if number < 100 else 0.42
        dx, dy = (above.target.x - x, -above.target.z - y) if above else (CARD_WIDTH, 0.0)
        if (strip := hypot(dx, dy)) < CARD_WIDTH:
            back = (CARD_WIDTH - strip) / 2 / strip
            x, y = x - back * dx, y - back * dy
            if strip < _NARROWEST_STRIP:
                yield _tab(number, x, y, card.rot_y, place % 3 - 1, min(0.44, 3 * strip))
                continue
            size = min(size, 1.1 * strip)
            if dx and (upright := 1.2 * strip / digits) > 0.7 * size:
                size = min(size, upright)
            elif dx:
                turn = -90
        yield _text(str(number), x, y, size, _INK, turn)


def _tab(number: int, x: float, y: float, angle: float, lane: int, width: float) -> str:
    """A number too large for its strip, on a disc in one of three lanes along the card."""
    along = lane * CARD_LENGTH / 3
    x, y = x + along * sin(angle), y - along * cos(angle)
    size = width * (0.7 if number < 100 else 0.5)
    disc = _tag("circle", cx=x, cy=y, r=width / 2, fill=_IVORY)
    return disc + _text(str(number), x, y, size, _INK)


def _text(
    words: str, x: float, y: float, size: float, fill: str, turn: int = 0, **font: str
) -> str:
    # Browsers set type badly below their least font size, so it is set large and scaled down.
    place = f"translate({x:.3f} {y:.3f}) rotate({turn}) scale({size / 20:.5f})"
    return _tag("text", escape(words), transform=place, y=7, font_size=20, fill=fill, **font)


def _tag(name: str, markup: str = "", /, **attributes: str | float) -> str:
    pairs = (
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else round(value, 3)}"'
        for key, value in attributes.items()
    )
    return f"<{name} {' '.join(pairs)}".rstrip() + (f">{markup}</{name}>" if markup else "/>")
