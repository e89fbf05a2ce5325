"""A room's clubs: each one's stored state, its tables, and the results that they have stored.

No command touches both a club and a table. A change that its tables must know of is stored in the
club first, and then passed on. If the node dies between the two, the next request at each table
passes it on.
"""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cardtable.club import imports
from cardtable.club.standings import NIGHT_GAP_SECONDS
from cardtable.club.state import FORMAT, Club, Season
from cardtable.server.club_results import ClubResults
from cardtable.server.live.document import Document, Shelf
from cardtable.server.live.table import LiveTable
from cardtable.server.room import Room
from cardtable.server.tokens import digest, new_code, new_token
from cardtable.table import members
from cardtable.table.club_link import CLUB_WORD, ClubLink
from cardtable.table.codes import is_code
from cardtable.table.players import short_name
from cardtable.table.refusal import Refusal
from cardtable.table.results import encode_results
from cardtable.table.table import Table

T = TypeVar("T")

CLUBS = Shelf(CLUB_WORD, Club, FORMAT)


def _imported(_: imports.Imports, after: imports.Imports) -> tuple[bytes, str] | None:
    return (encode_results([after.last]), after.club) if after.last else None


IMPORTS = Shelf("import", imports.Imports, imports.FORMAT, _imported)
MOST_TABLES = 20
IN_MEMORY = 200


class LiveClub:
    """One club, as this node knows it."""

    def __init__(self, room: Room, code: str) -> None:
        self.document = Document(room.journal, CLUBS, code)
        self._room = room
        self._past = ClubResults(room.journal, self.document.key)

    @property
    def state(self) -> Club:
        return self.document.state

    async def run(self, command: Callable[[Club, float], T]) -> T:
        """Run a command with the time, store what it did, and tell the club's tables."""
        version = self.state.rules_version
        answer = await self.document.run(lambda club: command(club, self._room.node.now()))
        if self.state.rules_version != version:
            await self.tables()
        return answer

    async def past(self) -> ClubResults:
        """With every result that any node had stored before this call."""
        await self._past.catch_up()
        return self._past

    async def open_table(self, settings: Mapping[str, Any], member: int | None) -> tuple[str, str]:
        """Make a table of this club, and return its code and its host's token."""
        playing = [live for live in await self.tables() if not live.table.state.ended]
        if len(playing) >= MOST_TABLES:
            message = f"a club has at most {MOST_TABLES} open tables: end or delete one"
            raise Refusal("club-full", message, most=MOST_TABLES)
        link = ClubLink(self.state.code, self.state.rules, member)
        code, token = await self._room.open_table(settings, club=link)
        await self._list(code)
        return code, token

    async def tables(self) -> list[LiveTable]:
        """The listed tables, each brought up to date. One that was left for the night is closed."""
        found, now = [], self._room.node.now()
        listed = list(self.state.tables)
        unreadable = set()
        for code in listed:
            try:
                live = await self._room.table(code)
                await self._tell(live)
                state = live.table.state
                if live.attendance.present or now < state.since + NIGHT_GAP_SECONDS:
                    found.append(live)
                elif state.hands:
                    await live.run(lambda table, _: members.close_for_the_night(table))
                else:
                    await self._room.delete(code)
            except Refusal as refusal:
                if refusal.code != "unknown-table":
                    unreadable.add(code)
        ended = [live for live in found if live.table.state.ended]
        found = [live for live in found if live not in ended[:-MOST_TABLES]]
        if gone := set(listed) - unreadable - {live.code for live in found}:
            await self.document.run(lambda club: _unlist(club, gone))
        return found

    async def look_after(self, live: LiveTable) -> None:
        """Pass the club's rules on to one of its tables, and list it again if it plays again."""
        await self._tell(live)
        state = live.table.state
        playing = state.started and not state.ended and not state.contest.plays_unwatched
        if playing and live.code not in self.state.tables:
            await self._list(live.code)

    async def delete(self) -> None:
        """Delete the club with all its tables, hands and results."""
        played_at = {night.table for night in (await self.past()).nights}
        for code in played_at.union(
            self.state.tables, (f"tournament:{each}" for each in self.state.tournaments)
        ):
            await self._room.delete(code)
        await self._room.journal.delete(IMPORTS.key(self.state.code))
        await self.document.delete()

    async def _tell(self, live: LiveTable) -> None:
        link = live.table.state.club
        if link and link.rules.version < self.state.rules_version:
            rules = self.state.rules
            await live.run(lambda table, _: members.follow_club(table, rules))

    async def _list(self, code: str) -> None:
        def add(club: Club) -> None:
            club.tables = list(dict.fromkeys([*club.tables, code]))

        await self.document.run(add)


class Clubs:
    """Finds and founds clubs."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._clubs: OrderedDict[str, LiveClub] = OrderedDict()

    def link(self, code: str) -> str:
        return f"{self._room.address.url}/c/{code}"

    async def found(self, name: str) -> tuple[str, str]:
        """Make a club, and return its code and its owner's token."""
        token, name = new_token(), short_name(name, "a club's name")
        while True:
            club = Club(new_code(), name, digest(token), [Season("", self._room.node.now())])
            if await Document(self._room.journal, CLUBS, club.code).create(club):
                return club.code, token

    async def club(self, code: str) -> LiveClub:
        """A club as it is now."""
        code = code.lower()
        live = self._clubs.get(code) or LiveClub(self._room, code)
        if not is_code(code):
            live.document.check_exists()
        await live.document.read()
        live = self._clubs.setdefault(code, live)
        self._clubs.move_to_end(code)
        if len(self._clubs) > IN_MEMORY:
            self._clubs.popitem(last=False)
        return live

    async def club_of(self, table: Table) -> LiveClub | None:
        return await self.club(table.state.club.code) if table.state.club else None


def _unlist(club: Club, codes: set[str]) -> None:
    club.tables = [code for code in club.tables if code not in codes]
