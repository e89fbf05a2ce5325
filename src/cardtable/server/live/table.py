"""A table in play: its commands in order, and its watchers.

A command runs on a copy. The copy becomes the table, for answers, sockets and bots alike, only once
its fact is in the journal. Another node may have got there first: then the table catches up, and
the command runs again.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from msgspec import Struct

from cardtable.server.job_process import JobProcess
from cardtable.server.live.entries import entry_for, table_after, table_from
from cardtable.server.live.gathering import Gathering, Step
from cardtable.server.live.node import Node
from cardtable.server.live.presence import Attendance, Presence
from cardtable.server.live.render import Render
from cardtable.server.live.timer import Timer
from cardtable.server.metrics.prometheus import Metrics
from cardtable.server.metrics.telemetry import reports
from cardtable.store.interface import Journal, NodePresence, StoredTable, StoreError
from cardtable.table import bot_cover
from cardtable.table.facts import Fact
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.snapshot import TableSnapshot
from cardtable.table.table import Table

T = TypeVar("T")

DELETED = Refusal("unknown-table", "this table has been deleted")
_MOST_TRIES = 30


class Services(Struct, frozen=True):
    """What all of a room's tables share."""

    journal: Journal
    node: Node
    bots: JobProcess
    metrics: Metrics


class LiveTable:
    """The one place where a table changes."""

    def __init__(self, services: Services, stored: StoredTable) -> None:
        self.table, self.number = table_from(stored), stored.last
        self.code, self.node = self.table.state.code, services.node
        self.presence, self.attendance = Presence(), Attendance()
        self.watchers: set[Callable[[], None]] = set()
        self.timer = Timer(self, services.bots)
        self.odds: tuple[int, asyncio.Task[Any]] | None = None
        """The equities last asked for, and their turn."""
        self.gathering: Gathering | None = None
        self.ended: Refusal | None = None
        """Why this node serves the table no more, once it is deleted or cannot be read."""
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._render: Render | None = None
        self._touched = time.monotonic()
        self._hear(stored.other_nodes)

    @property
    def render(self) -> Render:
        if self._render is None:
            self._render = Render(
                TableSnapshot(self.table, self.attendance.present, self.attendance.dropped)
            )
        return self._render

    @property
    def snapshot(self) -> TableSnapshot:
        return self.render.snapshot

    @property
    def watched(self) -> bool:
        """Whether anyone is at the table through this node, which then keeps up with it unasked."""
        return bool(self.watchers or self.attendance.here) and not self.ended

    async def run(self, command: Callable[[Table, float], T]) -> T:
        """Run a command with the time, store what it did, and then show it.

        A command that is refused, or does nothing, has the last word only on an up-to-date table.
        """
        async with self._one_at_a_time:
            caught_up = False
            for _ in range(_MOST_TRIES):
                self.check_served()
                number, draft = self.number, self.table.copy()
                try:
                    result = command(draft, self.node.now())
                except Refusal:
                    if caught_up or not await self._gain_news(number):
                        raise
                else:
                    if (fact := draft.fact(self.table)) is None:
                        if caught_up or not await self._gain_news(number):
                            return result
                    elif await self._store(draft, fact):
                        return result
                    elif not await self._gain_news(number):
                        # The journal may also have been restored to an earlier day, or emptied.
                        await self._reload()
                caught_up = True
        raise StoreError("other nodes keep the table too busy")

    async def run_gathered(self, step: Step) -> None:
        """Run a command together with those that the other pages are sending."""
        self.gathering = self.gathering or Gathering(self)
        await self.gathering.join(step)

    async def catch_up(self, *, renewing: bool = False) -> None:
        """Take in all that other nodes had stored or said of this table before this call."""
        await self.node.catch_up(self, renewing=renewing)
        self.check_served()

    async def follow(self, stored: StoredTable, known: int) -> None:
        """Take in what the database had, when it was asked for the entries after `known`."""
        self._hear(stored.other_nodes)
        try:
            for place, entry in enumerate(stored.entries):
                if place:
                    # Sockets get their turn between entries, or they could miss a hand's end.
                    await asyncio.sleep(0)
                ahead = entry.number - self.number
                if ahead == 1 or (ahead > 1 and entry.checkpoint):
                    self._publish(table_after(self.table, entry), entry.number)
                    self._services.metrics.followed.inc()
        except Refusal as refusal:
            self.end(refusal)
        went_back, has_gap = stored.last < known, stored.last > self.number
        if (went_back or has_gap) and not self.ended:
            await self._reload()

    async def hear_from(self, player: Player) -> None:
        """Note that a person has used their token."""
        self.presence.use(player.id, self.node.now())
        if player.id not in self.presence.sockets:
            self.node.tell(self.code)
        # The timer tries again; reading the table must not wait for a database that is away.
        with suppress(StoreError):
            if player.id not in self.attendance.here or player.id in self.attendance.dropped:
                self.notice_presence()
                await self.catch_up()
            await self.timer.restart_clock()
            if any(p.covered and p.id == player.id for p in self.table.state.players):
                await self.run(lambda table, now: bot_cover.hand_back(table, player.id, now))

    @contextmanager
    def watch(self, wake: Callable[[], None], player: Player | None = None) -> Iterator[None]:
        """Be a socket: call `wake` at each change, and keep its player present."""
        self.watchers.add(wake)
        if player:
            self.presence.connect(player.id)
        self.node.tell(self.code, at_once=True)
        self.notice_presence()
        try:
            yield
        finally:
            self.watchers.remove(wake)
            if player:
                self.presence.disconnect(player.id, self.node.now())
            self.node.tell(self.code, at_once=True)
            self.notice_presence()

    def notice_presence(self) -> None:
        """Tell the watchers, and start or stop play, if somebody has come or gone."""
        state = self.table.state
        self.presence.forget_all_but({player.id for player in state.players + state.queue})
        old, new = self.attendance, self.presence.attendance(self.node.now())
        self.attendance = new
        if (old.here, old.dropped & old.here) != (new.here, new.dropped & new.here):
            self.node.tell(self.code, at_once=True)
        if (old.present, old.dropped) != (new.present, new.dropped):
            self.show()
        self.timer.notice()

    def show(self) -> None:
        """Wake the watchers."""
        self._render = None
        self.touch()
        for wake in self.watchers:
            wake()

    def touch(self) -> None:
        """Note that somebody has asked for the table."""
        self._touched = time.monotonic()

    def idle_seconds(self) -> float:
        """How long nobody has wanted the table, and nothing has been under way."""
        busy = self.watched or self.timer.step or self._one_at_a_time.locked()
        return 0 if busy else time.monotonic() - self._touched

    def check_served(self) -> None:
        if self.ended:
            raise Refusal(self.ended.code, str(self.ended))

    def end(self, why: Refusal) -> None:
        """Store nothing more, and give every socket and request this answer."""
        self.ended = why
        self.timer.cancel()
        self.node.tell(self.code)
        self.show()

    async def close(self) -> None:
        """Stop the timer, and wait for what is under way."""
        self.timer.cancel()
        if self.timer.step:
            await self.timer.step
        async with self._one_at_a_time:
            pass

    async def _store(self, draft: Table, fact: Fact) -> bool:
        before, number, metrics = self.table, self.number + 1, self._services.metrics
        entry = entry_for(number, fact, draft)
        try:
            stored = await self._services.journal.append(entry)
        except StoreError:
            self.timer.stop_clock()
            raise
        if not stored:
            metrics.conflicts.inc()
            return False
        metrics.commits.inc()
        for report in reports(before, draft, self.node.now()):
            metrics.telemetry.note(report)
        # Keeping up with the others, the node may have met its own entry already.
        if number > self.number:
            self._publish(draft, number)
        return True

    async def _gain_news(self, number: int) -> bool:
        """Catch up, and say whether the table has moved on from this entry."""
        await self.catch_up()
        return self.number != number

    async def _reload(self) -> None:
        number, stored = self.number, await self.node.read(self.code)
        if not stored.last:
            self.end(DELETED)
        elif number == self.number:
            try:
                self._publish(table_from(stored), stored.last)
            except Refusal as refusal:
                self.end(refusal)

    def _hear(self, other_nodes: list[NodePresence]) -> None:
        if other_nodes != self.presence.other_nodes:
            self.presence.other_nodes = other_nodes
            self.notice_presence()

    def _publish(self, table: Table, number: int) -> None:
        self.table, self.number = table, number
        self.show()
        self.timer.notice()
