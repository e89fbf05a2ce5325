"""What a club's results add up to: its nights, and each member's line for a season.

Nothing here is stored. It is all worked out from results, which never change.
"""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from decimal import Decimal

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


class Line(Struct):
    """One member's share of some nights."""

    net: int = 0
    """Chips, in cash games."""
    worth: Decimal = Decimal(0)
    """`net`, with each game's chips counted at what they were worth."""
    nights: int = 0
    hands: int = 0
    tournaments: Record = field(default_factory=Record)
    winnings: Decimal = Decimal(0)
    """Tournaments' prizes less their buy-ins, counted like `worth`."""
    matches: dict[str, Record] = {}
    """By game."""
    uncounted: deque[Stats] = field(default_factory=deque)
    """Of each cash game that is not yet in `total`."""
    total: Stats = field(default_factory=Stats)

    @property
    def stats(self) -> Stats:
        """Ranking the best hands is slow, and only the member's own page needs it."""
        while self.uncounted:
            self.total.add(self.uncounted.popleft())
        return self.total


class CashNight(Struct):
    """Each member's running total at the end of a night."""

    number: int
    at: float
    worths: dict[int, Decimal]


class Standings:
    """The lines of the results from `began` until `ended`."""

    def __init__(self, results: Iterable[tuple[Night, Result]], began: float, ended: float) -> None:
        self.lines: dict[int, Line] = defaultdict(Line)
        self.partnerships: dict[tuple[str, tuple[int, ...]], Record] = defaultdict(Record)
        self._began, self._ended = began, ended
        self._came: dict[int, set[int]] = defaultdict(set)
        self._cash_nights: list[CashNight] = []
        for night, result in results:
            self.add(night, result)

    def add(self, night: Night, result: Result) -> None:
        """Count a result that is no older than any counted before."""
        if not self._began <= result.at < self._ended:
            return
        worths: dict[int, Decimal] = defaultdict(Decimal)
        self._count(result, worths)
        for each in result.players:
            if each.member is not None:
                self._came[each.member].add(night.number)
                self.lines[each.member].nights = len(self._came[each.member])
        if worths:
            self._plot(night.number, result.at, worths)

    @property
    def graph(self) -> dict[str, object]:
        """`at`, some nights' times, and `worths`: each member's running total at those times."""
        nights = self._cash_nights
        count = min(len(nights), GRAPH_POINTS)
        shown = [nights[(point + 1) * len(nights) // count - 1] for point in range(count)]
        worths = {
            member: [float(night.worths.get(member, 0)) for night in shown]
            for member in (nights[-1].worths if nights else ())
        }
        return {"at": [night.at for night in shown], "worths": worths}

    def _plot(self, number: int, at: float, worths: dict[int, Decimal]) -> None:
        nights = self._cash_nights
        place = bisect_left(nights, number, key=lambda night: night.number)
        if place == len(nights) or nights[place].number != number:
            nights.insert(
                place, CashNight(number, at, dict(nights[place - 1].worths) if place else {})
            )
        nights[place].at = at
        for night in nights[place:]:
            for member, worth in worths.items():
                night.worths[member] = night.worths.get(member, 0) + worth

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
                    line.uncounted.append(each.stats)
            elif result.finished and result.kind == "tournament":
                line.tournaments.count(won=each.place == 1)
                line.winnings += each.won * Decimal(result.chip)
            elif result.finished:
                record = line.matches.setdefault(result.game, Record())
                record.count(won=each.side == result.winner)
        if result.kind == "match" and result.finished:
            for side, partners in _partners(result.players):
                self.partnerships[result.game, partners].count(won=side == result.winner)


class Past:
    """A club's nights, and the standings that have been asked of them."""

    def __init__(self, results: Iterable[tuple[str, Result]] = ()) -> None:
        self.nights: list[Night] = []
        self.standings: dict[tuple[float, float], Standings] = {}
        """By when they begin and end."""
        self.results: list[tuple[Night, Result]] = []
        self._latest: dict[str, Night] = {}
        self.add(results)

    def follows(self, results: Iterable[tuple[str, Result]]) -> bool:
        """Whether these all come after the results that it has, so that they can be added."""
        if not self.results:
            return True
        night, last = self.results[-1]
        return all(_order(pair) > _order((night.table, last)) for pair in results)

    def add(self, results: Iterable[tuple[str, Result]]) -> None:
        """Take in later results, each given with the code of its table."""
        for table, result in sorted(results, key=_order):
            night = self._latest.get(table)
            if night is None or result.began - night.at > NIGHT_GAP_SECONDS:
                night = self._latest[table] = Night(len(self.nights) + 1, table, [])
                self.nights.append(night)
            night.results.append(result)
            self.results.append((night, result))
            for standings in self.standings.values():
                standings.add(night, result)


def _order(pair: tuple[str, Result]) -> tuple[float, int, str]:
    return pair[1].at, pair[1].number, pair[0]


def _partners(players: Sequence[Outcome]) -> Iterable[tuple[int | None, tuple[int, ...]]]:
    """Each side of two or more who are all members."""
    for side in {each.side for each in players}:
        partners = [each.member or 0 for each in players if each.side == side]
        if len(partners) > 1 and all(partners):
            yield side, tuple(sorted(partners))
