"""The metrics of a room with several workers, which read like those of a room with one.

What a dead worker had counted is kept, so no counter ever falls. The `process_` figures mean
nothing when added, so each worker's are shown apart, with its number as the label `worker`.
"""

import threading
from collections.abc import Iterable

from prometheus_client import Metric

_Series = tuple[str, str, tuple[tuple[str, str], ...]]
"""The names of a family and of its sample, and the sample's labels."""


class Totals:
    """Adds up the workers' metrics. Any thread may call its methods."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._families: dict[str, Metric] = {}
        self._living: dict[int, dict[_Series, float]] = {}
        self._dead: dict[int, dict[_Series, float]] = {}

    def update(self, worker: int, families: list[Metric]) -> None:
        """Take a worker's latest figures."""
        figures = {}
        for family in families:
            apart = {"worker": str(worker)} if _is_apart(family) else {}
            for sample in family.samples:
                labels = tuple((sample.labels | apart).items())
                figures[family.name, sample.name, labels] = sample.value
        with self._lock:
            self._families |= {family.name: family for family in families}
            self._living[worker] = figures

    def retire(self, worker: int) -> None:
        """Keep the counts of a worker that has ended, since its successor will count from zero."""
        with self._lock:
            figures = self._of(worker)
            self._living[worker] = {}
            self._dead[worker] = {
                series: value
                for series, value in figures.items()
                if (family := self._families[series[0]]).type != "gauge" and not _is_apart(family)
            }

    def collect(self) -> list[Metric]:
        with self._lock:
            # Always added in the same order, or rounding alone could make a sum fall.
            figures = _added(self._of(worker) for worker in sorted(self._living))
            families = {
                name: Metric(name, family.documentation, family.type)
                for name, family in self._families.items()
            }
        for (family, sample, labels), value in figures.items():
            families[family].add_sample(sample, dict(labels), value)
        return list(families.values())

    def _of(self, worker: int) -> dict[_Series, float]:
        return _added(figures.get(worker, {}) for figures in (self._dead, self._living))


def _is_apart(family: Metric) -> bool:
    return family.name.startswith("process_")


def _added(parts: Iterable[dict[_Series, float]]) -> dict[_Series, float]:
    total: dict[_Series, float] = {}
    for part in parts:
        for series, value in part.items():
            if series[1].endswith("_created"):  # The time at which the counting began.
                total[series] = min(total.get(series, value), value)
            else:
                total[series] = total.get(series, 0) + value
    return total
