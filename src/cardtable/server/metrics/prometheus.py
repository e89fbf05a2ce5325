"""The room's figures for Prometheus. None of them names a table or a player."""

from collections.abc import Callable
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Metric, ProcessCollector

from cardtable.server.metrics.telemetry import Telemetry


class Metrics:
    """One room's own registry, so that several rooms can share a process."""

    def __init__(self, telemetry_file: Path | None) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.telemetry = Telemetry(own, telemetry_file)
        self.tables = Gauge("cardtable_tables", "Tables in memory.", registry=own)
        self.sockets = Gauge("cardtable_sockets", "Open sockets.", registry=own)
        self.commits = Counter("cardtable_commits", "Commands stored.", registry=own)
        self.followed = Counter("cardtable_followed", "Other nodes' commands read.", registry=own)
        self.conflicts = Counter(
            "cardtable_conflicts", "Commands run again, another node being first.", registry=own
        )
        self.gather: Callable[[], list[Metric]] = self.own
        """One of several workers replaces this with a way to ask for the figures of all."""

    def own(self) -> list[Metric]:
        return list(self.registry.collect())

    def collect(self) -> list[Metric]:
        """What `/metrics` shows. It may wait for other processes, or raise `OSError`."""
        return self.gather()
