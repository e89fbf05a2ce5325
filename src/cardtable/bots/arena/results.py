"""Adds up the arena's scores.

Each deck counts as one sample, because its hands share their cards and are not independent.
"""

from collections import Counter
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any

from msgspec import Struct

from cardtable.bots.arena.lineup import Lineup
from cardtable.bots.arena.user_bot import Kind

SPARE_STALLS = 3
"""A bot is benched after this many hangs and crashes, plus one for every hundred decks."""
_FAULTS_KEPT = 5
_Z = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class BotFault(Struct, frozen=True):
    """A forfeited move, and all that it takes to reach it again."""

    kind: Kind
    why: str
    seed: str
    hand: int
    seat: int
    options: dict[str, Any]
    actions: list[str]


class Outcome(Struct):
    """How one bot did with one deck, or with all so far."""

    microseconds: Counter[int]
    scores: list[float] = []
    faults: list[BotFault] = []
    forfeits: int = 0
    stalls: int = 0


class Score(Struct, frozen=True, rename="camel"):
    name: str
    mean: float | None
    half_width: float | None
    """Half the width of the 95% interval, or `None` with fewer than two decks."""
    median_ms: float | None
    forfeits: int
    benched: bool
    faults: list[BotFault]
    """The bot's first few different faults."""


class Report(Struct, frozen=True):
    game: str
    players: int
    seed: str
    unit: str
    decks: int
    played: int
    """How many hands or matches were played."""
    interrupted: bool
    bots: list[Score]


class Results:
    """The running totals. Decks must be added in their order."""

    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._totals = [Outcome(Counter()) for _ in lineup.bots]
        self.decks = 0
        self.benched: frozenset[int] = frozenset()

    def add(self, outcomes: list[Outcome]) -> None:
        for at, (total, outcome) in enumerate(zip(self._totals, outcomes, strict=True)):
            total.scores.append(fmean(outcome.scores))
            total.microseconds.update(outcome.microseconds)
            for fault in outcome.faults:
                is_new = all(fault.why != kept.why for kept in total.faults)
                if is_new and len(total.faults) < _FAULTS_KEPT:
                    total.faults.append(fault)
            total.forfeits += outcome.forfeits
            total.stalls += outcome.stalls
            if max(total.stalls - self.decks // 100, outcome.stalls) >= SPARE_STALLS:
                self.benched |= {at}
        # The count goes up last, so that a deck which Ctrl-C cuts short here counts for nobody.
        self.decks += 1

    def report(self, *, interrupted: bool) -> Report:
        lineup, bots = self._lineup, []
        for at, total in enumerate(self._totals):
            scores, times = total.scores[: self.decks], total.microseconds
            bots.append(
                Score(
                    name=lineup.bots[at],
                    mean=fmean(scores) if scores else None,
                    half_width=half_width(scores),
                    median_ms=median(times.elements()) / 1000 if times else None,
                    forfeits=total.forfeits,
                    benched=at in self.benched,
                    faults=total.faults,
                )
            )
        return Report(
            game=lineup.game,
            players=len(lineup.sides),
            seed=lineup.seed,
            unit=lineup.unit,
            decks=self.decks,
            played=self.decks * len(lineup.seatings),
            interrupted=interrupted,
            bots=bots,
        )


def half_width(samples: list[float]) -> float | None:
    """Half of Student's 95% interval for the mean.

    >>> round(half_width([1, 2, 3, 4]), 2), round(half_width([0, 1] * 10), 3)
    (2.05, 0.24)
    """
    freedom = len(samples) - 1
    if freedom < 1:
        return None
    if freedom <= len(_STUDENT):
        t = _STUDENT[freedom - 1]
    else:
        # Beyond the table, this series is right to a thousandth of the value.
        t = _Z + (_Z**3 + _Z) / (4 * freedom)
        t += (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return t * stdev(samples) / sqrt(len(samples))
