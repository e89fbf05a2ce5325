"""What a table does by itself: bots' moves, clocks, deals, and covering for a dropped player.

A node does this work only if one of the table's people is present through it. If several nodes
qualify, one leads, and the others wait a moment longer in case it is dead. Leading only saves work:
the first node to store a step has taken it, and the rest find nothing left to do.
"""

import asyncio
import logging
from typing import TYPE_CHECKING

from cardtable.server.job_process import JobProcess
from cardtable.server.live.bot_moves import think
from cardtable.server.live.presence import LEASE_SECONDS
from cardtable.server.outage_log import log_outage
from cardtable.server.tokens import new_seed
from cardtable.store.interface import StoreError
from cardtable.table import bot_cover, play
from cardtable.table.table import Table

if TYPE_CHECKING:
    from cardtable.server.live.table import LiveTable

RETRY_SECONDS = 1.0
STANDBY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Timer:
    """A live table's one timer."""

    def __init__(self, live: "LiveTable", bots: JobProcess) -> None:
        self.step: asyncio.Task[None] | None = None
        self._live, self._bots, self._now = live, bots, live.node.now
        self._alarm: asyncio.TimerHandle | None = None
        self._rings_at = 0.0
        self._attended = False
        # True after a time in which nobody could play, until the turn clock has been restarted.
        self._stopped = True
        self._resumed = 0.0
        self._cancelled = False

    def notice(self) -> None:
        """Set the timer again after a change to the table or to who is present."""
        table, attendance = self._live.table, self._live.attendance
        was_attended, self._attended = self._attended, play.is_attended(table, attendance.here)
        if not self._attended:
            # If another node has kept the turn clock running, a player who arrives here does not
            # restart it.
            self._stopped = not play.is_attended(table, attendance.elsewhere)
        elif not was_attended:
            self._resumed = self._now()
        self._set()

    def stop_clock(self) -> None:
        """Stop the turn clock while the journal is unreachable. It restarts afterwards."""
        if self._attended:
            self._stopped = True
            self._set()

    async def restart_clock(self) -> None:
        def resume(table: Table, now: float) -> None:
            # Of people who come back together, only the first restarts it.
            if self._stopped:
                play.resume(table, now)

        if self._stopped and self._attended:
            await self._live.run(resume)
            self._stopped, self._resumed = False, self._now()
            self._set()

    def cancel(self) -> None:
        """Begin no more steps."""
        self._cancelled = True
        if self._alarm:
            self._alarm.cancel()

    def _due(self, now: float) -> float | None:
        """When play moves on by itself, as far as this node is concerned."""
        live = self._live
        when = play.due(live.table, live.attendance.present) if self._attended else None
        if when is None or not live.attendance.elsewhere:
            return when
        leads = live.presence.leads(live.node.id, {p.id for p in live.table.people}, now)
        return when if leads else when + STANDBY_SECONDS

    def _cover_times(self) -> dict[int, float]:
        """When a bot takes over from each absent person for whom somebody is waiting."""
        if self._stopped or not self._attended:
            return {}
        waited_for = {player.id for player in bot_cover.waited_for(self._live.table)}
        missed = self._live.presence.last_seen(waited_for)
        return {who: max(when, self._resumed) + LEASE_SECONDS for who, when in missed.items()}

    def _set(self, at_least: float = 0) -> None:
        if self.step or self._cancelled:
            return
        now = self._now()
        times = (
            self._due(now),
            self._live.presence.next_lapse(now),
            min(self._cover_times().values(), default=None),
            now + RETRY_SECONDS if self._stopped and self._attended else None,
        )
        soonest = min((when for when in times if when is not None), default=None)
        # A timer that rings early does no harm, and each action moves the clock's end later.
        if soonest is None or (self._alarm and self._rings_at <= soonest):
            return
        if self._alarm:
            self._alarm.cancel()
        self._rings_at = max(soonest, now + at_least)
        self._alarm = asyncio.get_running_loop().call_later(self._rings_at - now, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.step = asyncio.create_task(self._take_step())

    async def _take_step(self) -> None:
        pause = 0.0
        try:
            self._live.notice_presence()
            await self.restart_clock()
            await self._cover()
            await self._move_on()
        except StoreError as error:
            log_outage(error)
            self.stop_clock()
            pause = RETRY_SECONDS
        except Exception:
            if not self._cancelled:
                log.exception("a table could not move on")
            pause = RETRY_SECONDS
        self.step = None
        self._set(at_least=pause)

    async def _cover(self) -> None:
        def missed() -> list[int]:
            return [who for who, when in self._cover_times().items() if when <= self._now()]

        if missed():
            # They may just have come back at another node, or that node's report may have been
            # lost.
            await self._live.catch_up(renewing=True)
            await self._live.run(lambda draft, _: bot_cover.cover(draft, missed()))

    async def _move_on(self) -> None:
        live, table, now = self._live, self._live.table, self._now()
        when = self._due(now)
        if when is None or when > now:
            return
        if live.gathering and not table.to_act:
            # A nonce that came in time belongs in this deal.
            await live.gathering.finish()
            return
        if play.deadline(table) is not None:
            # An action that was sent in time may be among those that the database held up.
            await live.catch_up(renewing=True)
            self._stopped |= live.node.stalled > live.table.state.since
            if self._stopped or live.table is not table:
                await self.restart_clock()
                return
        bot = play.bot_to_act(table)
        if not (bot and bot.bot and table.hand):
            await live.run(
                lambda draft, at: play.tick(draft, live.attendance.present, new_seed(), at)
            )
            return
        turn = table.state.turn
        action = await think(self._bots, bot.bot, table.hand.view(bot.seat))

        def move(draft: Table, at: float) -> None:
            if draft.state.turn == turn and (player := play.bot_to_act(draft)):
                play.decide(draft, player, turn, action, at)

        await live.run(move)
