"""All of a room's tables. One is loaded when somebody asks for it, and leaves memory when idle.

History is deleted only by `delete`, or by `keep_days`.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cardtable.server.job_process import JobProcess
from cardtable.server.live.entries import entry_for
from cardtable.server.live.node import node_for
from cardtable.server.live.table import DELETED, LiveTable, Services
from cardtable.server.metrics.prometheus import Metrics
from cardtable.server.outage_log import log_outage
from cardtable.server.tokens import digest, new_code, new_seed, new_token
from cardtable.store.interface import Journal, StoreError
from cardtable.table.club_link import ClubLink
from cardtable.table.codes import is_code
from cardtable.table.members import close_for_the_night
from cardtable.table.refusal import Refusal
from cardtable.table.seating import seat_bot
from cardtable.table.table import Table

SWEEP_SECONDS = 10.0
IDLE_SECONDS = 300.0
EXPIRY_SECONDS = 3600.0
_DAY = 86_400

log = logging.getLogger(__name__)


class Address(Struct, frozen=True):
    """Where invitations point, and who can follow them."""

    url: str
    """Without a closing slash."""
    reach: Literal["computer", "lan", "public"]
    tunnel: bool = False
    """Whether it is that of the room's own tunnel, with no proxy to keep anything private."""


class Room:
    """A journal, the tables that are in memory, and an address."""

    def __init__(
        self,
        journal: Journal,
        address: Address,
        telemetry: Path | None = None,
        keep_days: float | None = None,
    ) -> None:
        self.address = address
        self.metrics = Metrics(telemetry)
        self.journal = journal
        self.jobs = JobProcess(deadline=15)
        """For hints and equities, so that they never keep a bot waiting."""
        self.uploads = JobProcess(deadline=30)
        """For people's own files, so that they never keep a table waiting."""
        self._tables: dict[str, LiveTable] = {}
        self.node = node_for(journal, self._tables)
        self._services = Services(journal, self.node, JobProcess(deadline=3), self.metrics)
        self.expirers: dict[str, Callable[[str, float], Awaitable[None]]] = {}
        """By the word that begins its key: what becomes of a document unused since some time."""
        self._keep_days = keep_days
        self._sweeper: asyncio.Task[None] | None = None
        self._checkup: asyncio.Task[bool] | None = None
        self.metrics.tables.set_function(lambda: len(self._tables))

    async def start(self) -> None:
        """Begin the upkeep: idle tables leave memory, and the journal is kept small."""
        self.node.start()
        self._sweeper = asyncio.create_task(self._sweep())

    async def healthy(self) -> bool:
        """Whether the journal takes writes."""
        # Anyone may ask, so those who ask together share one answer.
        if self._checkup is None or self._checkup.done():
            self._checkup = asyncio.create_task(self._check())
        return await asyncio.shield(self._checkup)

    def link(self, code: str) -> str:
        return f"{self.address.url}/t/{code}"

    def move(self, address: Address) -> None:
        """Take a new address, and send every socket its table's new link. Any thread may call."""
        self.address = address
        if self._sweeper:
            self._sweeper.get_loop().call_soon_threadsafe(self._wake_sockets)

    async def open_table(
        self,
        settings: Mapping[str, Any],
        bots: Mapping[int, str] | None = None,
        club: ClubLink | None = None,
    ) -> tuple[str, str]:
        """Make a table, with any bots by seat, and return its code and its host's token."""
        token = new_token()
        while True:
            code = new_code()
            table = Table.open(code, digest(token), settings, new_seed())
            if club:
                table.state.club, table.state.since = club, self.node.now()
            for seat, level in (bots or {}).items():
                seat_bot(table, level, seat)
            if await self.journal.append(entry_for(1, table.state, table)):
                return code, token

    async def table(self, code: str, *, may_lag: bool = False) -> LiveTable:
        """A table as it is now; or if it `may_lag`, as this node last heard that it was."""
        code = code.lower()
        live = self._tables.get(code)
        if live is None or live.ended:
            return await self._load(code)
        live.touch()
        if not (may_lag and live.watched):
            await live.catch_up()
        return live

    async def delete(self, code: str) -> None:
        """Delete a table and all its history. Its sockets are told that it is unknown.

        A club keeps its results, so play at its table is ended first.
        """
        code = code.lower()
        word, _, own_code = code.partition(":")
        with suppress(Refusal):
            if word in self.expirers:
                await self.expirers[word](own_code, inf)
            elif (doomed := await self.table(code)).table.state.club:
                await doomed.run(lambda table, _: close_for_the_night(table))
        await self.journal.delete(code)
        if live := self._tables.pop(code, None):
            live.end(DELETED)
            await live.close()

    async def close(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
            await asyncio.wait([self._sweeper])
        await asyncio.gather(*(live.close() for live in list(self._tables.values())))
        await self.node.close()
        await self._services.bots.close()
        await self.jobs.close()
        await self.uploads.close()
        with suppress(StoreError):
            await self.journal.prune()
        await self.journal.close()
        self.metrics.telemetry.close()

    def _wake_sockets(self) -> None:
        for live in self._tables.values():
            for wake in live.watchers:
                wake()

    async def _load(self, code: str) -> LiveTable:
        if not is_code(code) or not (stored := await self.node.read(code)).last:
            raise Refusal("unknown-table", "there is no table with that code: check the link")
        # Another request may have loaded it meanwhile, and there must be only one.
        if (live := self._tables.get(code)) and not live.ended:
            await live.catch_up()
        else:
            live = self._tables[code] = LiveTable(self._services, stored)
            self.node.tell(code)
        return live

    async def _check(self) -> bool:
        try:
            await self.journal.check()
        except StoreError as error:
            log_outage(error)
            return False
        return True

    async def _sweep(self) -> None:
        next_expiry = 0.0
        while True:
            try:
                await self._unload_idle_tables()
                await self.journal.prune()
                if self._keep_days is not None and time.monotonic() >= next_expiry:
                    await self._expire(self.node.now() - self._keep_days * _DAY)
                    next_expiry = time.monotonic() + EXPIRY_SECONDS
            except StoreError as error:
                log_outage(error)
            except Exception:
                log.exception("the room's upkeep failed")
            await asyncio.sleep(SWEEP_SECONDS)

    async def _unload_idle_tables(self) -> None:
        for code, live in list(self._tables.items()):
            if self._tables.get(code) is live and live.idle_seconds() > IDLE_SECONDS:
                del self._tables[code]
                self.node.tell(code)
                await live.close()

    async def _expire(self, before: float) -> None:
        for code in await self.journal.unused_since(before):
            word, _, own_code = code.partition(":")
            if word in self.expirers:
                await self.expirers[word](own_code, before)
            elif await self._has_expired(code):
                await self.delete(code)
        await self.journal.delete_records(before)

    async def _has_expired(self, code: str) -> bool:
        # One that any node has in memory was looked at minutes ago, even if nothing was stored.
        if not is_code(code) or code in self._tables:
            return False
        return not (await self.node.read(code)).other_nodes
