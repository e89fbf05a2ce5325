"""A tournament's levels, and the clock that runs through them. A sit-and-go uses both too."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

MOST_LEVELS = 100
# Every total stays a whole number that JavaScript holds exactly.
MOST_CHIPS = 10**9
Chips = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]

_HIGHEST_BLIND = 1000 * MOST_CHIPS
_ROUND_FIGURES = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
_HOUR = 3600


class Level(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    blinds: tuple[int, int]
    seconds: Annotated[float, Meta(ge=0.1, le=24 * _HOUR)]
    ante: int = 0
    break_seconds: Annotated[float, Meta(ge=0, le=24 * _HOUR)] = 0
    """A break that follows this level."""


def check_levels(levels: Sequence[Level]) -> None:
    """Raise a `ValueError` that names the first level at fault."""
    if not 0 < len(levels) <= MOST_LEVELS:
        raise ValueError(f"levels must list 1 to {MOST_LEVELS} levels, not {len(levels)}")
    for number, level in enumerate(levels, 1):
        small, big = level.blinds
        if not (0 <= small <= big and 0 < big <= MOST_CHIPS and 0 <= level.ante <= MOST_CHIPS):
            raise ValueError(
                f"levels: level {number} needs blinds [small, big], with big at least small and "
                f"from 1 to {MOST_CHIPS:,}, and an ante from 0 to as much"
            )
    for number, (one, following) in enumerate(pairwise(levels), 2):
        if any(
            later < earlier for earlier, later in zip(one.blinds, following.blinds, strict=True)
        ):
            raise ValueError(f"levels: the blinds fall at level {number}: they may only rise")


def level_at(levels: Sequence[Level], number: int) -> Level:
    """Level `number`, from 1. After the last that is listed, each is about half as much again.

    >>> [level_at([Level((50, 100), 60, 10)], number).blinds for number in (1, 2, 3, 4)]
    [(50, 100), (75, 150), (110, 230), (170, 340)]
    """
    if number <= len(levels):
        return levels[number - 1]
    last = levels[-1]
    amounts = (*last.blinds, last.ante)
    times = 1.5 ** min(number - len(levels), MOST_LEVELS)
    small, big, ante = (min(_two_figures(amount * times), _HIGHEST_BLIND) for amount in amounts)
    return Level((small, big), last.seconds, ante)


class Clock(Struct):
    """How far play has come. Whoever owns it says how much time has passed."""

    level: int = 1
    spent: float = 0
    """Seconds of this level, and then of its break. Added time can take it below 0."""

    def run(self, seconds: float, levels: Sequence[Level]) -> None:
        self.spent += seconds
        while self.spent >= (length := _length(level_at(levels, self.level))):
            self.level, self.spent = self.level + 1, self.spent - length

    def on_break(self, levels: Sequence[Level]) -> bool:
        return self.spent >= level_at(levels, self.level).seconds

    def left(self, levels: Sequence[Level]) -> float:
        """Seconds until the level or the break ends."""
        level = level_at(levels, self.level)
        return (_length(level) if self.on_break(levels) else level.seconds) - self.spent


def suggest_levels(players: int, stack: int, seconds: float) -> list[Level]:
    """A structure under which so many players should be done in about so many seconds.

    It starts at 100 big blinds each, or fewer if time is short. It ends when the big blind is a
    twentieth of all the chips, which is about when tournaments do. There is a break every hour.

    >>> [level.blinds[1] for level in suggest_levels(9, 10_000, 2 * 3600)]
    [100, 150, 200, 300, 500, 600, 1000, 1500, 2000, 3000, 4000]
    """
    first = max(stack / (100 if seconds >= _HOUR else 50), 2)
    last = min(max(players * stack / 20, 2 * first), MOST_CHIPS)
    count = 1 + math.ceil(math.log(last / first, 1.5))
    rest = 300 if seconds >= 1.5 * _HOUR else 0
    length = max(round(seconds * (1 - rest / _HOUR) / count / 60), 1) * 60
    levels, since_break = [], 0
    for step in range(count):
        big = _round_blind(first * (last / first) ** (step / (count - 1)))
        since_break += length
        due = since_break >= _HOUR - rest and step < count - 2
        since_break = 0 if due else since_break
        levels.append(Level((big // 2, big), length, 0, rest if due else 0))
    return levels


def _length(level: Level) -> float:
    return level.seconds + level.break_seconds


def _two_figures(amount: float) -> int:
    unit = 10 ** max(len(str(int(amount))) - 2, 0)
    return int(amount / unit + 0.5) * int(unit)


def _round_blind(amount: float) -> int:
    """The nearest even figure that a dealer would choose."""
    unit = 10 ** int(math.log10(amount))
    blinds = (int(figure * unit) for figure in _ROUND_FIGURES)
    return min((blind for blind in blinds if blind % 2 == 0), key=lambda blind: abs(blind - amount))
