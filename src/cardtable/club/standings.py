"""What a club's results add up to: its nights, and each member's line for a season.

Nothing here is stored. It is all worked out from results, which never change.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from msgspec import Struct, field

from cardtable.history.stats import Stats
from cardtable.table.results import Outcome, Result

NIGHT_GAP_SECONDS = 8 * 3600
GRAPH_POINTS = 40


class Night(Struct):
    """The results of one table, with no long gap between them."""

    number: int
    """From 1, oldest first."""
    table: str
    results: list[Result]

    @property
    def at(self) -> float:
        return self.results[-1].at

    def nets(self) -> list[tuple[str, Decimal]]:
        """Each player's name and what they won, with chips counted at what they were worth."""
        names: dict[int, str] = {}
        nets: dict[int, Decimal] = defaultdict(Decimal)
        for result in self.results:
            for each in result.players:
                names[each.account] = each.name
                nets[each.account] += each.won * Decimal(result.chip)
        return [(names[account], net) for account, net in nets.items()]


class Record(Struct):
    played: int = 0
    won: int = 0

    def count(self, *, won: bool) -> None:
        self.played += 1
        self.won += won


class Line(Struct, dict=True):
    """One member's share of some nights."""

    net: int = 0
    """Chips, in cash games."""
    worth: Decimal = Decimal(0)
    """`net`, with each game's chips counted at what they were worth."""
    nights: int = 0
    hands: int = 0
    counted: list[Stats] = []
    """Of each cash game."""
    tournaments: Record = field(default_factory=Record)
    matches: dict[str, Record] = {}
    """By game."""

    @cached_property
    def stats(self) -> Stats:
        """Ranking the best hands is slow, and only the member's own page needs it."""
        total = Stats()
        for stats in self.counted:
            total.add(stats)
        return total


class Standings:
    """The lines of the results from `began` until `ended`."""

    def __init__(self, nights: Sequence[Night], began: float, ended: float) -> None:
        self.lines: dict[int, Line] = defaultdict(Line)
        self.partnerships: dict[tuple[str, tuple[int, ...]], Record] = defaultdict(Record)
        cash_nights: list[tuple[float, dict[int, Decimal]]] = []
        for night in nights:
            results = [result for result in night.results if began <= result.at < ended]
            worths: dict[int, Decimal] = defaultdict(Decimal)
            for result in results:
                self._count(result, worths)
            for member in {each.member for result in results for each in result.players}:
                if member is not None:
                    self.lines[member].nights += 1
            if worths:
                cash_nights.append((results[-1].at, worths))
        self.graph = _graph(cash_nights)
        """`at`, some nights' times, and `worths`: each member's running total at those times."""

    def _count(self, result: Result, worths: dict[int, Decimal]) -> None:
        for each in result.players:
            if each.member is None:
                continue
            line = self.lines[each.member]
            if result.kind == "cash":
                worth = (each.net or 0) * Decimal(result.chip)
                line.net += each.net or 0
                line.worth += worth
                worths[each.member] += worth
                if each.stats:
                    line.hands += each.stats.hands
                    line.counted.append(each.stats)
            elif result.finished and result.kind == "tournament":
                line.tournaments.count(won=each.place == 1)
            elif result.finished:
                record = line.matches.setdefault(result.game, Record())
                record.count(won=each.side == result.winner)
        if result.kind == "match" and result.finished:
            for side, partners in _partners(result.players):
                self.partnerships[result.game, partners].count(won=side == result.winner)


def nights_of(results: Iterable[tuple[str, Result]]) -> list[Night]:
    """Group a club's results, each given with the code of its table."""
    nights: list[Night] = []
    latest: dict[str, Night] = {}
    for table, result in sorted(results, key=lambda pair: (pair[1].at, pair[1].number)):
        night = latest.get(table)
        if night is None or result.began - night.at > NIGHT_GAP_SECONDS:
            night = latest[table] = Night(len(nights) + 1, table, [])
            nights.append(night)
        night.results.append(result)
    return nights


def _partners(players: Sequence[Outcome]) -> Iterable[tuple[int | None, tuple[int, ...]]]:
    """Each side of two or more who are all members."""
    for side in {each.side for each in players}:
        partners = [each.member or 0 for each in players if each.side == side]
        if len(partners) > 1 and all(partners):
            yield side, tuple(sorted(partners))


def _graph(nights: Sequence[tuple[float, dict[int, Decimal]]]) -> dict[str, object]:
    count = min(len(nights), GRAPH_POINTS)
    shown = [(point + 1) * len(nights) // count - 1 for point in range(count)]
    worths = {}
    for member in {member for _, night in nights for member in night}:
        totals = list(accumulate(night.get(member, Decimal(0)) for _, night in nights))
        worths[member] = [float(totals[place]) for place in shown]
    return {"at": [nights[place][0] for place in shown], "worths": worths}
