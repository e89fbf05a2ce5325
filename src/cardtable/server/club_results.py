"""A club's stored results, read once each and kept added up."""

import asyncio
import logging
import sys

import msgspec

from cardtable.club.standings import Night, Past, Standings
from cardtable.store.interface import Journal
from cardtable.table.results import Result, decode_results

log = logging.getLogger(__name__)


class ClubResults:
    """What this node has read of one club's results."""

    def __init__(self, journal: Journal, key: str) -> None:
        self._journal, self._key = journal, key
        self._past = Past()
        self._read: set[tuple[str, int]] = set()
        self._damaged: set[tuple[str, int]] = set()
        self._one_at_a_time = asyncio.Lock()

    @property
    def nights(self) -> list[Night]:
        return self._past.nights

    @property
    def damaged(self) -> int:
        return len(self._damaged)

    async def catch_up(self) -> None:
        """Results are only ever added, so their number says how many are new."""
        async with self._one_at_a_time:
            if (new := await self._count_unread()) <= 0:
                return
            rows = await self._unread_among(new)
            # The latest by the clock are not the new ones if clocks differ, or if more have come.
            if len(rows) != await self._count_unread():
                rows = await self._unread_among(sys.maxsize)
            if self._read and self._past.follows(results := self._decode(rows)):
                self._past.add(results)
            else:
                self._past = await asyncio.to_thread(self._afresh, rows)
            self._read.update(rows)

    async def standings(self, began: float, ended: float) -> Standings:
        async with self._one_at_a_time:
            past = self._past
            if (began, ended) not in past.standings:
                made = await asyncio.to_thread(Standings, past.results, began, ended)
                past.standings[began, ended] = made
            return past.standings[began, ended]

    async def _count_unread(self) -> int:
        return await self._journal.count_club_results(self._key) - len(self._read)

    async def _unread_among(self, latest: int) -> dict[tuple[str, int], bytes]:
        rows = await self._journal.club_results(self._key, latest)
        return {(code, n): body for code, n, body in rows if (code, n) not in self._read}

    def _afresh(self, rows: dict[tuple[str, int], bytes]) -> Past:
        known = [(night.table, result) for night, result in self._past.results]
        return Past(known + self._decode(rows))

    def _decode(self, rows: dict[tuple[str, int], bytes]) -> list[tuple[str, Result]]:
        results: list[tuple[str, Result]] = []
        for (table, number), body in rows.items():
            try:
                results += [(table, result) for result in decode_results(body)]
            except (msgspec.DecodeError, UnicodeError) as error:
                log.error("a stored result is damaged: %s", error)
                self._damaged.add((table, number))
        return results
