"""Runs one tournament: keeps its clock, hears its tables and gives them their orders.

One node does this at a time. That only saves work, because every step may safely be taken twice.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress

from cardtable.server.clubs import Clubs
from cardtable.server.live.document import Document
from cardtable.server.live.entries import entry_for
from cardtable.server.live.table import LiveTable
from cardtable.server.outage_log import log_outage
from cardtable.server.room import Room
from cardtable.server.tokens import new_seed, new_token
from cardtable.store.interface import StoreError
from cardtable.table import members, transfers
from cardtable.table.club_link import ClubLink
from cardtable.table.play import CONDUCTOR
from cardtable.table.players import Player
from cardtable.table.poker.orders import Orders
from cardtable.table.refusal import Refusal
from cardtable.tournament import entries, reports
from cardtable.tournament.orders import orders_for_tables
from cardtable.tournament.state import Tournament

BEAT_SECONDS = 1.0
_GATHER_SECONDS = 0.02

log = logging.getLogger(__name__)


def needs_conductor(state: Tournament) -> bool:
    return any(not slot.over for slot in state.slots)


async def deliver(room: Room, state: Tournament, number: int, orders: Orders) -> LiveTable:
    """Give a table its orders, and first open it if need be."""
    code = state.slots[number - 1].code
    try:
        live = await room.table(code, may_lag=True)
    except Refusal as refusal:
        # A table that has reported anything was opened, and must never begin again.
        if refusal.code != "unknown-table" or state.slots[number - 1].age:
            raise
        club = ClubLink(state.club, state.rules) if state.club and state.rules else None
        table = transfers.open_table(code, state.code, number, state.table, new_seed(), club)
        await room.journal.append(entry_for(1, table.state, table))
        live = await room.table(code)
    link, rules = live.table.state.club, state.rules
    if link and rules and link.rules.version < rules.version:
        await live.run(lambda table, _: members.follow_club(table, rules))
    if not transfers.has_orders(live.table, orders):
        await live.run(lambda table, now: transfers.obey(table, orders, now))
    return live


class Conductor:
    """This node's work for one tournament, from now until the tournament needs none."""

    def __init__(self, room: Room, clubs: Clubs, document: Document[Tournament]) -> None:
        self._room, self._clubs, self._document = room, clubs, document
        self._name = new_token()
        self._tables: dict[int, tuple[LiveTable, ExitStack]] = {}
        self._wanted = asyncio.Event()
        self._stopping = False
        self.task = asyncio.create_task(self._conduct())

    def wake(self) -> None:
        self._wanted.set()

    async def stop(self) -> None:
        """Finish the step under way, and take no other."""
        self._stopping = True
        self.wake()
        # Awaiting the task itself would cancel it, in mid-step, if the caller were cancelled.
        await asyncio.wait([self.task])

    async def _conduct(self) -> None:
        try:
            while not self._stopping and await self._try_step():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wanted.wait(), self._until_next_step())
                    # Tables that finish together are heard together.
                    await asyncio.sleep(_GATHER_SECONDS)
                self._wanted.clear()
        finally:
            self._let_go(*self._tables)

    def _until_next_step(self) -> float:
        ends_at = self._document.state.ends_at if self._tables else None
        left = BEAT_SECONDS if ends_at is None else ends_at - self._room.node.now()
        return left if _GATHER_SECONDS < left < BEAT_SECONDS else BEAT_SECONDS

    async def _try_step(self) -> bool:
        try:
            return await self._step()
        except StoreError as error:
            log_outage(error)
            # Nobody could play, so the next beat must not count the time since the last.
            self._name = self._name if self._room.journal.peers else new_token()
        except Refusal as refusal:
            log.warning("a tournament could not move on: %s", refusal)
            return refusal.code != "unknown-tournament"
        except Exception:
            log.exception("a tournament could not move on")
        return True

    async def _step(self) -> bool:
        state = await self._document.read()
        if not needs_conductor(state):
            return False
        if not self._may_lead(state):
            self._let_go(*self._tables)
            return True
        rules = (await self._clubs.club(state.club)).state.rules if state.club else None
        heard = {number: transfers.report(live.table) for number, (live, _) in self._tables.items()}

        def beat(draft: Tournament) -> None:
            if self._may_lead(draft):
                now = self._room.node.now()
                if rules:
                    entries.follow_club(draft, rules)
                reports.hear(draft, heard, now)
                reports.keep_time(draft, self._name, now)

        await self._document.run(beat)
        await self._give_orders(self._document.state)
        return True

    def _may_lead(self, state: Tournament) -> bool:
        lapsed = self._room.node.now() > state.beat + reports.LEASE_SECONDS
        return state.conductor in ("", self._name) or lapsed or not self._room.journal.peers

    async def _give_orders(self, state: Tournament) -> None:
        orders = orders_for_tables(state)
        self._let_go(*(n for n, (live, _) in self._tables.items() if n not in orders or live.ended))
        due = [
            number
            for number in orders
            if number not in self._tables
            or state.club
            or not transfers.has_orders(self._tables[number][0].table, orders[number])
        ]
        # One table that cannot be read must not keep the others from their orders.
        outcomes = await asyncio.gather(
            *(deliver(self._room, state, number, orders[number]) for number in due),
            return_exceptions=True,
        )
        for number, live in zip(due, outcomes, strict=True):
            if isinstance(live, LiveTable) and number not in self._tables:
                attending = ExitStack()
                attending.enter_context(live.watch(self._watcher(live), Player(CONDUCTOR, "", 0)))
                self._tables[number] = live, attending
                self.wake()
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome

    def _watcher(self, live: LiveTable) -> Callable[[], None]:
        """A table is heard at once when others wait for it, and otherwise at the next beat."""

        def notice() -> None:
            contest = transfers.contest_of(live.table)
            orders, idle = contest.orders, not live.table.to_act
            if contest.departures or (
                idle
                and (orders.round or orders.offer or orders.over or orders.held == "final-table")
            ):
                self.wake()

        return notice

    def _let_go(self, *numbers: int) -> None:
        for number in numbers:
            self._tables.pop(number)[1].close()
