"""The room's figures for Prometheus. None of them names a table or a player."""

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector


class Metrics:
    """One room's own registry, so that several rooms can share a process."""

    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.tables = Gauge("cardtable_tables", "Tables in memory.", registry=own)
        self.sockets = Gauge("cardtable_sockets", "Open sockets.", registry=own)
        self.commits = Counter("cardtable_commits", "Commands stored.", registry=own)
