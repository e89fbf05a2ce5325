"""A player's winnings beside their all-in expectation, as an SVG picture."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil, floor, log10

from cardtable.history.names import printable
from cardtable.history.tally import Player

_WIDTH, _HEIGHT = 900, 480
_LEFT, _RIGHT, _TOP, _BOTTOM = 80, 870, 80, 430
_MOST_POINTS = 800
_WON, _EXPECTED = "#1b7f4d", "#c77d0a"


def thinned(values: Sequence[float], most: int) -> list[tuple[int, float]]:
    """At most about `most` evenly spaced values with their places, the last among them."""
    places = {*range(0, len(values), ceil(len(values) / most)), len(values) - 1}
    return [(place, values[place]) for place in sorted(places)]


def winnings_svg(name: str, player: Player) -> str:
    hands = len(player.winnings) - 1
    heights = _ticks(min(player.winnings + player.expected), max(player.winnings + player.expected))

    def x(hand: float) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * hand / hands:.1f}"

    def y(amount: float) -> str:
        return (
            f"{_BOTTOM - (_BOTTOM - _TOP) * (amount - heights[0]) / (heights[-1] - heights[0]):.1f}"
        )

    def parts() -> Iterator[str]:
        title = f"\u2068{escape(printable(name)[:60])}\u2069, {hands:,} hands"
        yield '<rect width="100%" height="100%" fill="#fff"/>'
        yield f'<text x="{_LEFT}" y="32" font-size="20" font-weight="bold">{title}</text>'
        for amount in heights:
            stroke = "#ddd" if amount else "#777"
            yield f'<path d="M{_LEFT} {y(amount)}H{_RIGHT}" stroke="{stroke}"/>'
            place = f'x="{_LEFT - 8}" y="{y(amount)}" dy="4" text-anchor="end"'
            yield f"<text {place}>{amount:z,.10g}</text>"
        for hand in (tick for tick in _ticks(0, max(hands, 5)) if tick <= hands):
            yield f'<text x="{x(hand)}" y="{_BOTTOM + 22}" text-anchor="middle">{hand:,.0f}</text>'
        lines = (
            ("All-ins at their expectation", player.expected, _EXPECTED, "6 4", 260),
            ("Winnings", player.winnings, _WON, "none", 0),
        )
        for label, values, colour, dashes, shift in lines:
            points = " ".join(f"{x(at)},{y(value)}" for at, value in thinned(values, _MOST_POINTS))
            pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
            yield f'<polyline points="{points}" {pen}/>'
            yield f'<path d="M{_LEFT + shift} 54h28" {pen}/>'
            yield f'<text x="{_LEFT + shift + 36}" y="59">{label}: {values[-1]:+z,.2f}</text>'

    size = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" font-size="14" fill="#222"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts(), "</svg>\n"])


def _ticks(least: float, most: float) -> list[float]:
    """Round numbers that span the two.

    >>> _ticks(-30, 170)
    [-50, 0, 50, 100, 150, 200]
    """
    most = max(most, least + 0.05)
    power = 10 ** floor(log10((most - least) / 5))
    step = next(times * power for times in (1, 2, 5, 10) if 6 * times * power >= most - least)
    return [step * count for count in range(floor(least / step), ceil(most / step) + 1)]
