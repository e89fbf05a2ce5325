"""This process as one node of a room, and how its tables keep up with the other nodes' changes.

A node watches each table at which it has people. It is notified when another node changes one, and
also reads them all once a second in case a notification was lost. It reads any other table only
when asked.
"""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from cardtable.server.outage_log import log_outage
from cardtable.store.interface import Journal, Peers, People, StoredTable, StoreError

if TYPE_CHECKING:
    from cardtable.server.live.table import LiveTable

ROUND_SECONDS = 1.0
STALL_SECONDS = 1.0
CUT_OFF_SECONDS = 3.0

log = logging.getLogger(__name__)


def node_for(journal: Journal, tables: Mapping[str, "LiveTable"]) -> "Node":
    """Make the node that suits `journal`. `tables` is the room's own map of tables in memory."""
    return SharingNode(journal, journal.peers, tables) if journal.peers else Node(journal)


class Node:
    """The node of a room with one process. It is never behind, and has no other node to tell."""

    id = 0
    stalled = 0.0
    """When the database last kept this node waiting, and so perhaps a player's action."""
    cut_off = False
    """Whether the database has been out of reach for so long that another node may serve better."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def now(self) -> float:
        """The room's Unix time, on which all its nodes agree."""
        return time.time()

    def start(self) -> None:
        """Begin to keep up with the others."""

    async def read(self, code: str) -> StoredTable:
        """A table from its last checkpoint on."""
        entries = await self._journal.read(code)
        return StoredTable(entries[-1].number if entries else 0, entries)

    async def catch_up(self, live: "LiveTable", *, renewing: bool = False) -> None:
        """Bring a table up to date with the journal.

        With `renewing`, the node first renews its lease, which shows whether the database has lost
        what the nodes had told it.
        """

    def tell(self, code: str, *, at_once: bool = False) -> None:
        """Let the others know who is at a table through this node, at the latest in a second."""

    async def close(self) -> None:
        """Let the others know that this node has gone."""


class SharingNode(Node):
    """One of several nodes that share a database.

    It talks to the database in exchanges, one at a time. All the requests that arrive during one
    exchange are served together by the next.
    """

    def __init__(self, journal: Journal, peers: Peers, tables: Mapping[str, "LiveTable"]) -> None:
        super().__init__(journal)
        self.id, self._peers, self._tables = peers.node, peers, tables
        self._unread: set[LiveTable] = set()
        self._untold: set[str] = set()
        self._urgent = self._renewal_due = self._round_due = False
        self._failing_since: float | None = None
        self._wanted = asyncio.Event()
        self._waiting: list[asyncio.Future[None]] = []
        self._tasks: list[asyncio.Task[None]] = []

    def now(self) -> float:
        return self._peers.now()

    def start(self) -> None:
        jobs = self._keep_exchanging(), self._keep_rounds(), self._peers.listen(self._notice)
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def read(self, code: str) -> StoredTable:
        return (await self._peers.look({code: 0})).get(code, StoredTable(0))

    async def catch_up(self, live: "LiveTable", *, renewing: bool = False) -> None:
        self._unread.add(live)
        self._renewal_due |= renewing
        self._waiting.append(done := asyncio.get_running_loop().create_future())
        self._wanted.set()
        await done

    def tell(self, code: str, *, at_once: bool = False) -> None:
        self._untold.add(code)
        if at_once:
            self._urgent = True
            # Read the table too: entries may have been stored before the others knew to notify us.
            self._notice([code])

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreError):
            await self._tell()
            await self._peers.leave()

    def _notice(self, codes: list[str]) -> None:
        self._unread.update(live for code in codes if (live := self._tables.get(code)))
        self._wanted.set()

    async def _keep_rounds(self) -> None:
        while True:
            self._round_due = True
            self._wanted.set()
            await asyncio.sleep(ROUND_SECONDS)

    async def _keep_exchanging(self) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            unread, self._unread = self._unread, set()
            waiting, self._waiting = self._waiting, []
            failure = await self._try_exchange(unread)
            for done in waiting:
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(StoreError(failure))

    async def _try_exchange(self, unread: set["LiveTable"]) -> str | None:
        """Run one exchange, and return what went wrong, if anything."""
        began = time.monotonic()
        try:
            await self._exchange(unread)
        except StoreError as error:
            log_outage(error)
            self._failing_since = self._failing_since or began
            self.cut_off = time.monotonic() - self._failing_since > CUT_OFF_SECONDS
            self._lose_touch()
            return str(error)
        except Exception:
            log.exception(fault := "the node could not keep up with the others")
            return fault
        self._failing_since, self.cut_off = None, False
        if time.monotonic() - began > STALL_SECONDS:
            self.stalled = self.now()
        return None

    async def _exchange(self, unread: set["LiveTable"]) -> None:
        if self._round_due:
            self._round_due, self._renewal_due, self._urgent = False, True, True
            unread.update(live for live in self._tables.values() if live.watched)
        if self._renewal_due or self._failing_since:
            self._renewal_due = False
            if not await self._peers.renew():
                self._lose_touch()
        if self._urgent:
            await self._tell()
        asked = [(live, live.number) for live in unread if not live.ended]
        if not asked:
            return
        # A table that has just left memory may be listed beside its reloaded copy, and be behind
        # it. Ask from the lower number, which serves both.
        known = {live.code: number for live, number in sorted(asked, key=lambda pair: -pair[1])}
        tables_stored = await self._peers.look(known)
        for live, number in asked:
            if (stored := tables_stored.get(live.code)) or live.presence.other_nodes:
                await live.follow(stored or StoredTable(number), number)

    async def _tell(self) -> None:
        untold, self._untold, self._urgent = self._untold, set(), False
        people: dict[str, People | None] = dict.fromkeys(untold)
        for code in untold:
            if live := self._tables.get(code):
                people[code] = live.presence.own(watching=live.watched)
        try:
            await self._peers.tell(people)
        except BaseException:
            self._untold |= untold
            raise

    def _lose_touch(self) -> None:
        """Stop the turn clocks after an outage, and plan to tell the other nodes again who is here.

        For a while nobody could play through this node, and the others may have forgotten its
        people.
        """
        for code, live in self._tables.items():
            if live.watched:
                self._untold.add(code)
                live.timer.stop_clock()
            if self.cut_off:
                live.show()
