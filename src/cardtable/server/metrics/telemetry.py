"""What is played in the room, for `/metrics` and a log of JSON lines. Nothing is sent anywhere.

A report comes from the spectator's view, and names no table and no player.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from prometheus_client import CollectorRegistry, Counter, Histogram

from cardtable.games import find_game
from cardtable.server.metrics.logfile import LogFile
from cardtable.table.table import Table

_HAND_BUCKETS = (5, 15, 30, 60, 120, 300, 600, 1200)
_PLAY_BUCKETS = (60, 300, 900, 1800, 3600, 7200, 14400)


class TelemetryEvent(Struct, frozen=True):
    at: float
    event: Literal["start", "hand", "end"]
    game: str
    players: int
    seconds: float | None = None
    result: Sequence[int] | None = None
    schema: int = 1


def reports(before: Table, after: Table, now: float) -> Iterator[TelemetryEvent]:
    """What one command started or finished."""
    old, new, now = before.state, after.state, round(now, 3)
    game, players = after.settings.game, len(new.players)
    if new.began != old.began:
        yield TelemetryEvent(now, "start", game, players)
    deal, was_over = new.deal, old.deal and old.deal.over and old.deals == new.deals
    if deal and deal.over and after.hand and not was_over:
        payoffs = after.hand.view(None).payoffs
        yield TelemetryEvent(
            now, "hand", deal.game, len(deal.players), round(now - deal.at, 3), payoffs
        )
    if new.ended and (not old.ended or new.began != old.began):
        yield TelemetryEvent(
            now, "end", game, players, round(now - new.began, 3), new.contest.side_scores
        )


def _won(game_id: str, payoffs: Sequence[int]) -> int:
    """The chips or points won in a hand. Partners each show their side's, which count once."""
    game = find_game(game_id)
    if game.for_points:
        seats = game.match.seats(len(payoffs))
        payoffs = list({seats.team(seat): won for seat, won in enumerate(payoffs)}.values())
    return sum(won for won in payoffs if won > 0)


class Telemetry:
    def __init__(self, registry: CollectorRegistry, file: Path | None) -> None:
        def counter(name: str, meaning: str) -> Counter:
            return Counter(f"cardtable_{name}", meaning, ["game"], registry=registry)

        def histogram(name: str, meaning: str, buckets: Sequence[float]) -> Histogram:
            name = f"cardtable_{name}_seconds"
            return Histogram(name, meaning, ["game"], registry=registry, buckets=buckets)

        self._counts = {
            "start": counter("starts", "Matches and poker tables started."),
            "hand": counter("hands", "Hands finished."),
            "end": counter("ends", "Matches and poker tables ended."),
        }
        self._points = counter("points", "Chips or points won in hands.")
        self._times = {
            "hand": histogram("hand", "The length of a hand.", _HAND_BUCKETS),
            "end": histogram("play", "From a start to its end.", _PLAY_BUCKETS),
        }
        self._log = file and LogFile(file)

    def note(self, report: TelemetryEvent) -> None:
        self._counts[report.event].labels(report.game).inc()
        if report.seconds is not None:
            self._times[report.event].labels(report.game).observe(max(report.seconds, 0))
        if report.event == "hand" and report.result:
            self._points.labels(report.game).inc(_won(report.game, report.result))
        if self._log:
            self._log.write(msgspec.json.encode(report).decode())

    def close(self) -> None:
        if self._log:
            self._log.close()
