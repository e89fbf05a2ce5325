"""A table in play: its commands in order, its timer and its watchers.

A command runs on a copy. The copy becomes the table, for answers, sockets and bots alike, only once
its fact is in the journal.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct

from cardtable.server.metrics import Metrics
from cardtable.server.presence import LEASE_SECONDS, Presence
from cardtable.server.render import Render
from cardtable.server.telemetry import reports
from cardtable.server.thinker import think
from cardtable.server.tokens import new_seed
from cardtable.server.worker import Worker
from cardtable.store.journal import Entry, Journal, StoreError
from cardtable.table import covering, play
from cardtable.table.facts import FORMAT, Checkpoint, Fact, decode_fact, encode_fact
from cardtable.table.outlook import Outlook
from cardtable.table.players import Player
from cardtable.table.records import Record, encode_record
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table

T = TypeVar("T")

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Services(Struct, frozen=True):
    """What all of a room's tables share."""

    journal: Journal
    bots: Worker
    metrics: Metrics


def entry_for(code: str, number: int, fact: Fact, record: Record | None = None) -> Entry:
    kept = (record.hand, encode_record(record)) if record else (None, None)
    return Entry(code, number, FORMAT, isinstance(fact, Checkpoint), encode_fact(fact), *kept)


def table_from(entries: list[Entry]) -> Table:
    """Rebuild a table. One that cannot be read is refused, and its entries are left as they are."""
    if any(entry.format > FORMAT for entry in entries):
        raise Refusal("unreadable-table", "a newer cardtable wrote this table: upgrade the room")
    try:
        return Table.restore([decode_fact(entry.body) for entry in entries])
    except Refusal:
        raise
    except Exception as error:
        log.error("a table's journal is damaged: %r", error)
        raise Refusal("unreadable-table", "this table's record is damaged") from None


class LiveTable:
    """The one place where a table changes."""

    def __init__(self, services: Services, table: Table, number: int) -> None:
        self.table = table
        self.presence = Presence()
        self.watchers: set[Callable[[], None]] = set()
        self.odds: tuple[int, asyncio.Task[Any]] | None = None
        """The equities last asked for, and their turn."""
        self._services = services
        self._number = number
        self._one_at_a_time = asyncio.Lock()
        self._present: frozenset[int] = frozenset()
        self._dropped: frozenset[int] = frozenset()
        self._render: Render | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0.0
        self._step: asyncio.Task[None] | None = None
        # True from a load, or a time with nobody there, until the turn clock has been restarted.
        self._stopped = True
        self._resumed = 0.0
        self._closed = False
        self._touched = time.time()
        self.gone = False
        """Whether the table has been deleted."""

    @property
    def render(self) -> Render:
        if self._render is None:
            self._render = Render(Outlook(self.table, self._present, self._dropped))
        return self._render

    @property
    def outlook(self) -> Outlook:
        return self.render.outlook

    async def run(self, command: Callable[[Table, float], T]) -> T:
        """Run a command with the time, store what it did, and then show it."""
        journal, code = self._services.journal, self.table.state.code
        async with self._one_at_a_time:
            while True:
                self.check_exists()
                draft = self.table.copy()
                result = command(draft, time.time())
                fact = draft.fact(self.table)
                if fact is None:
                    return result
                if await self._store(entry_for(code, self._number + 1, fact, draft.record)):
                    self._services.metrics.commits.inc()
                    for report in reports(self.table, draft, time.time()):
                        self._services.metrics.telemetry.note(report)
                    self._publish(draft, self._number + 1)
                    return result
                # The journal is the truth: it may be ahead, restored to an earlier day, or empty.
                entries = await journal.read(code)
                self.gone |= not entries
                self.check_exists()
                self._publish(table_from(entries), entries[-1].number)

    async def hear_from(self, player: Player) -> None:
        """Note that a person has used their token."""
        self.presence.use(player.id, time.time())
        if player.id not in self._present or player.id in self._dropped:
            self.notice_presence()
        # The timer tries again; reading the table must not wait for a database that is away.
        with suppress(StoreError):
            await self._restart_clock()
            if player.covered:
                await self.run(lambda table, now: covering.hand_back(table, player.id, now))

    def notice_presence(self) -> None:
        """Tell the watchers, and start or stop play, if somebody has come or gone."""
        seen = self.presence.present(time.time()), self.presence.dropped()
        if seen != (self._present, self._dropped):
            self._present, self._dropped = seen
            self._changed()

    def touch(self) -> None:
        """Note that somebody has asked for the table."""
        self._touched = time.time()

    def idle_since(self) -> float | None:
        """When the table was last wanted; `None` while anyone is there or anything is under way."""
        busy = self.watchers or self._present or self._step or self._one_at_a_time.locked()
        return None if busy else self._touched

    def check_exists(self) -> None:
        if self.gone:
            raise Refusal("unknown-table", "this table has been deleted")

    async def close(self, *, gone: bool = False) -> None:
        """Stop the timer, and wait for what is under way. If `gone`, nothing more is stored."""
        self._closed, self.gone = True, gone
        if self._timer:
            self._timer.cancel()
        if self._step:
            await self._step
        async with self._one_at_a_time:
            for wake in self.watchers:
                wake()

    async def _store(self, entry: Entry) -> bool:
        try:
            return await self._services.journal.append(entry)
        except StoreError:
            # Nobody can move while the journal is away, so the turn clock starts again after.
            self._stopped = True
            raise

    def _publish(self, table: Table, number: int) -> None:
        self.table, self._number = table, number
        self._changed()

    def _changed(self) -> None:
        self._render = None
        self.touch()
        if not play.is_attended(self.table, self._present):
            self._stopped = True
        for wake in self.watchers:
            wake()
        self._set_timer()

    async def _restart_clock(self) -> None:
        if self._stopped and play.is_attended(self.table, self._present):
            await self.run(play.resume)
            self._stopped, self._resumed = False, time.time()
            self._set_timer()

    def _cover_times(self) -> dict[int, float]:
        """When a bot takes over from each person who is missed, while somebody waits for them."""
        if self._stopped:
            return {}
        seen = {p.id: self.presence.last_seen(p.id) for p in covering.waited_for(self.table)}
        missed = ((who, when) for who, when in seen.items() if when is not None)
        return {who: max(when, self._resumed) + LEASE_SECONDS for who, when in missed}

    def _set_timer(self, at_least: float = 0) -> None:
        if self._step or self._closed:
            return
        now = time.time()
        times = (
            play.due(self.table, self._present),
            self.presence.next_lapse(now),
            min(self._cover_times().values(), default=None),
        )
        soonest = min((when for when in times if when is not None), default=None)
        # A timer that rings early does no harm, and each action moves the clock's end later.
        if soonest is None or (self._timer and self._rings_at <= soonest):
            return
        if self._timer:
            self._timer.cancel()
        self._rings_at = max(soonest, now + at_least)
        self._timer = asyncio.get_running_loop().call_later(self._rings_at - now, self._begin_step)

    def _begin_step(self) -> None:
        self._timer = None
        self._step = asyncio.create_task(self._take_step())

    async def _take_step(self) -> None:
        pause = 0.0
        try:
            self.notice_presence()
            await self._restart_clock()
            await self._do_what_is_due()
        except StoreError as error:
            log.warning("a table waits for the journal: %s", error)
            self._stopped, pause = True, RETRY_SECONDS
        except Exception:
            if not self.gone:
                log.exception("a table could not move on")
            pause = RETRY_SECONDS
        self._step = None
        self._set_timer(at_least=pause)

    async def _do_what_is_due(self) -> None:
        if gone := [who for who, when in self._cover_times().items() if when <= time.time()]:
            await self.run(lambda draft, _: covering.cover(draft, gone))
        table = self.table
        when = play.due(table, self._present)
        if when is None or when > time.time():
            return
        bot = play.bot_to_act(table)
        if not (bot and bot.bot and table.hand):
            await self.run(lambda draft, now: play.tick(draft, self._present, new_seed(), now))
            return
        turn = table.state.turn
        action = await think(self._services.bots, bot.bot, table.hand.view(bot.seat))

        def move(draft: Table, now: float) -> None:
            if draft.state.turn == turn and (player := play.bot_to_act(draft)):
                play.decide(draft, player, turn, action, now)

        await self.run(move)
