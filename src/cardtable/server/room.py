"""All of a room's tables. One is loaded from the journal when somebody first asks for it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cardtable.server.live import LiveTable, Services, entry_for, table_from
from cardtable.server.metrics import Metrics
from cardtable.server.tokens import digest, is_code, new_code, new_token
from cardtable.server.worker import Worker
from cardtable.store.journal import Journal
from cardtable.table.refusal import Refusal
from cardtable.table.seating import seat_bot
from cardtable.table.table import Table


class Address(Struct, frozen=True):
    """Where invitations point, and who can follow them."""

    url: str
    """Without a closing slash."""
    reach: Literal["computer", "lan", "public"]


class Room:
    """A journal, the tables that are in memory, and an address."""

    def __init__(self, journal: Journal, address: Address, telemetry: Path | None = None) -> None:
        self.address = address
        self.metrics = Metrics(telemetry)
        self.journal = journal
        self.chores = Worker(deadline=15)
        """For files and equities, so that they never keep a bot waiting."""
        self._services = Services(journal, Worker(deadline=3), self.metrics)
        self._tables: dict[str, LiveTable] = {}
        self.metrics.tables.set_function(lambda: len(self._tables))

    def link(self, code: str) -> str:
        return f"{self.address.url}/t/{code}"

    async def open_table(
        self, settings: Mapping[str, Any], bots: Mapping[int, str] | None = None
    ) -> tuple[str, str]:
        """Make a table, with any bots by seat, and return its code and its host's token."""
        token = new_token()
        while True:
            code = new_code()
            table = Table.open(code, digest(token), settings)
            for seat, level in (bots or {}).items():
                seat_bot(table, level, seat)
            if await self.journal.append(entry_for(code, 1, table.state)):
                return code, token

    async def table(self, code: str) -> LiveTable:
        code = code.lower()
        if live := self._tables.get(code):
            return live
        entries = await self.journal.read(code) if is_code(code) else []
        if not entries:
            raise Refusal("unknown-table", "there is no table with that code: check the link")
        live = LiveTable(self._services, table_from(entries), entries[-1].number)
        # Another request may have loaded it meanwhile, and there must be only one.
        return self._tables.setdefault(code, live)

    async def close(self) -> None:
        for live in list(self._tables.values()):
            await live.close()
        await self._services.bots.close()
        await self.chores.close()
        await self.journal.close()
        self.metrics.telemetry.close()
