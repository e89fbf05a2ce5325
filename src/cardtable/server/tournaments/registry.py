"""Finds a room's tournaments, and sees that each one in play has a conductor.

A tournament must go on with nobody watching, also after a restart. So the codes of those in play
are listed in a document of their own, which every node reads.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Raw, Struct

from cardtable.club.state import Club
from cardtable.server.clubs import CLUBS, Clubs
from cardtable.server.live.document import Document, Shelf
from cardtable.server.outage_log import log_outage
from cardtable.server.room import Room
from cardtable.server.tokens import digest, new_code, new_seed, new_token
from cardtable.server.tournaments.conductor import Conductor, deliver, needs_conductor
from cardtable.server.wire import encode
from cardtable.store.interface import StoreError
from cardtable.table.codes import is_code
from cardtable.table.refusal import Refusal
from cardtable.table.results import encode_results
from cardtable.tournament import entries
from cardtable.tournament.lobby import lobby
from cardtable.tournament.orders import orders_for_tables
from cardtable.tournament.settings import read_format
from cardtable.tournament.state import FORMAT, Entrant, Tournament

T = TypeVar("T")

ROUND_SECONDS = 2.0
IN_MEMORY = 100

log = logging.getLogger(__name__)


class InPlay(Struct):
    codes: list[str] = []


def _booked(before: Tournament, after: Tournament) -> tuple[bytes, str | None] | None:
    if after.result is None or before.result is not None:
        return None
    return encode_results([after.result]), after.club and CLUBS.key(after.club)


TOURNAMENTS = Shelf("tournament", Tournament, FORMAT, _booked)
_LISTS = Shelf("list", InPlay, 1)


class LiveTournament:
    """One tournament, as this node knows it."""

    def __init__(self, room: Room, code: str) -> None:
        self.document = Document(room.journal, TOURNAMENTS, code)
        self.conductor: Conductor | None = None
        self._room = room
        self._lobby: tuple[int, dict[str, Raw]] = 0, {}

    @property
    def state(self) -> Tournament:
        return self.document.state

    @property
    def lobby(self) -> dict[str, Raw]:
        """Encoded once for all who ask before the next change."""
        if self._lobby[0] != self.document.number:
            fields = {key: Raw(encode(value)) for key, value in lobby(self.state).items()}
            self._lobby = self.document.number, fields
        return self._lobby[1]

    async def run(self, command: Callable[[Tournament, float], T]) -> T:
        """Run a command with the time, and store what it did. Its tables hear of it soon after."""
        answer = await self.document.run(lambda state: command(state, self._room.node.now()))
        if self.conductor:
            self.conductor.wake()
        return answer

    async def seat_of(self, entrant: Entrant) -> int | None:
        """Where an entrant sits. Their table is given its orders first, so that it knows them."""
        state = self.state
        entrant = state.entrants.get(entrant.id, entrant)
        if entrant.table is None:
            return None
        with suppress(Refusal):
            live = await self._room.table(state.slots[entrant.table - 1].code)
            if player := live.table.person(entrant.token):
                return player.seat
        if orders := orders_for_tables(state).get(entrant.table):
            live = await deliver(self._room, state, entrant.table, orders)
            return player.seat if (player := live.table.person(entrant.token)) else None
        return None


class Tournaments:
    """All of a room's tournaments."""

    def __init__(self, room: Room, clubs: Clubs) -> None:
        self._room, self._clubs = room, clubs
        self._known: OrderedDict[str, LiveTournament] = OrderedDict()
        self._in_play = Document(room.journal, _LISTS, "tournaments")
        self._rounds: asyncio.Task[None] | None = None
        room.expirers[TOURNAMENTS.word] = self._expire

    def link(self, code: str) -> str:
        return f"{self._room.address.url}/tournament/{code}"

    def start(self) -> None:
        self._rounds = asyncio.create_task(self._keep_rounds())

    async def close(self) -> None:
        if self._rounds:
            self._rounds.cancel()
            await asyncio.wait([self._rounds])
        await asyncio.gather(*(t.conductor.stop() for t in self._known.values() if t.conductor))

    async def open(
        self, settings: Mapping[str, Any], club: Club | None = None, member: int | None = None
    ) -> tuple[str, str]:
        """Make a tournament, and return its code and its host's token."""
        token, (chosen, table) = new_token(), read_format(settings)
        while True:
            state = Tournament(new_code(), digest(token), new_seed(), chosen, table)
            if club:
                state.club, state.rules, state.hosted_by = club.code, club.rules, member
            if await Document(self._room.journal, TOURNAMENTS, state.code).create(state):
                return state.code, token

    async def tournament(self, code: str) -> LiveTournament:
        """A tournament as it is now."""
        code = code.lower()
        live = self._known.get(code) or LiveTournament(self._room, code)
        if not is_code(code):
            live.document.check_exists()
        await live.document.read()
        live = self._known.setdefault(code, live)
        self._known.move_to_end(code)
        idle = [code for code, known in self._known.items() if not known.conductor]
        for unused in idle[:-IN_MEMORY]:
            del self._known[unused]
        return live

    async def begin(self, live: LiveTournament) -> None:
        """Start a tournament. It is listed first, so that no crash can leave it unattended."""
        code = live.state.code
        entries.check_field(live.state)
        await self._edit_list(lambda codes: list(dict.fromkeys([*codes, code])))
        await live.run(entries.start)
        state = live.state
        tables = orders_for_tables(state).items()
        await asyncio.gather(*(deliver(self._room, state, *table) for table in tables))
        self._conduct(live)

    async def delete(self, code: str) -> None:
        """Delete a tournament with its tables and hands. A club keeps its result."""
        live = await self.tournament(code)
        slots = live.state.slots
        await live.document.delete()
        if live.conductor:
            await live.conductor.stop()
        for slot in slots:
            await self._room.delete(slot.code)

    async def _expire(self, code: str, before: float) -> None:
        """One that is planned for later counts as used until then."""
        with suppress(Refusal):
            if ((await self.tournament(code)).state.format.starts_at or 0) < before:
                await self.delete(code)

    def _conduct(self, live: LiveTournament) -> None:
        if not live.conductor or live.conductor.task.done():
            live.conductor = Conductor(self._room, self._clubs, live.document)

    async def _edit_list(self, edit: Callable[[list[str]], list[str]]) -> None:
        def change(listed: InPlay) -> None:
            listed.codes = edit(listed.codes)

        if not self._in_play.number:
            await self._in_play.create(InPlay())
        await self._in_play.run(change)

    async def _keep_rounds(self) -> None:
        while True:
            try:
                with suppress(Refusal):
                    for code in (await self._in_play.read()).codes:
                        await self._look_after(code)
            except StoreError as error:
                log_outage(error)
            except Exception:
                log.exception("the room could not look after its tournaments")
            await asyncio.sleep(ROUND_SECONDS)

    async def _look_after(self, code: str) -> None:
        try:
            live = await self.tournament(code)
            if needs_conductor(live.state):
                self._conduct(live)
            if live.state.status != "ended" or needs_conductor(live.state):
                return
        except Refusal as refusal:
            if refusal.code != "unknown-tournament":
                return
        if (known := self._known.get(code)) and known.conductor:
            await known.conductor.stop()
            known.conductor = None
        await self._edit_list(lambda codes: [listed for listed in codes if listed != code])
