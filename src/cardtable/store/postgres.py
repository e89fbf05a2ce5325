"""The journal on PostgreSQL, for one server at a time.

Every call is one autocommit statement, so a frozen server holds no row, and every call has a
deadline, so a frozen database holds no player.
"""

import asyncio
import socket
from contextlib import suppress
from itertools import islice
from typing import Any

import psycopg
from msgspec.structs import astuple
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from cardtable.store.batches import Batches
from cardtable.store.journal import Entry, StoreError
from cardtable.store.postgres_database import SETTINGS, Tenancy, address_of, reason

_Connection = psycopg.AsyncConnection[Any]

_ANSWER_SECONDS = 4
# Upkeep goes in steps of at most this many rows or tables, to keep within the deadline.
_ROWS = 1000
_TABLES = 250

# A table's offered entries are due as far as they run on from its last without a gap.
_APPEND = """
    WITH offered AS (
        SELECT * FROM unnest(
            %b::text[], %b::bigint[], %b::integer[], %b::boolean[], %b::bytea[],
            %b::bigint[], %b::bytea[]
        ) AS offer (code, number, format, checkpoint, body, hand, record)
    ), ranked AS (
        SELECT *, last + row_number() OVER (PARTITION BY code ORDER BY number) AS due
        FROM offered, LATERAL (
            SELECT coalesce(max(number), 0) AS last FROM cardtable.entries WHERE code = offered.code
        ) AS kept WHERE number > last
    ), stored AS (
        INSERT INTO cardtable.entries (code, number, format, checkpoint, body)
        SELECT code, number, format, checkpoint, body FROM ranked WHERE number = due
        ORDER BY code, number
        ON CONFLICT DO NOTHING RETURNING code, number
    ), recorded AS (
        INSERT INTO cardtable.hands (code, hand, format, record)
        SELECT DISTINCT ON (code, hand) code, hand, format, record
        FROM offered JOIN stored USING (code, number) WHERE hand IS NOT NULL
        ORDER BY code, hand, number DESC
        ON CONFLICT (code, hand) DO UPDATE
        SET format = excluded.format, at = excluded.at, record = excluded.record
    )
    SELECT code, number FROM stored
"""
_READ_BACK = """
    SELECT code, number FROM unnest(%b::text[], %b::bigint[], %b::bytea[])
    AS offer (code, number, body) JOIN cardtable.entries USING (code, number, body)
"""
_READ = """
    SELECT code, number, format, checkpoint, body FROM cardtable.entries
    WHERE code = %s AND number > %s AND number >= (
        SELECT coalesce(max(number), 0) FROM cardtable.entries WHERE code = %s AND checkpoint
    ) ORDER BY number
"""
_RECORDS = (
    "SELECT record FROM cardtable.hands WHERE code = %s AND hand BETWEEN %s AND %s ORDER BY hand"
)
_PROBE = """
    WITH locked AS (DELETE FROM cardtable.entries WHERE false)
    UPDATE cardtable.version SET version = version WHERE %s
"""
_PRUNE = """
    DELETE FROM cardtable.entries USING unnest(%s::text[], %s::bigint[]) AS due (code, base)
    WHERE entries.code = due.code AND number < base
"""
_LAST_USED = f"""
    SELECT code, max(at) FROM cardtable.entries WHERE code > %s
    GROUP BY code ORDER BY code LIMIT {_TABLES}
"""
_EXPIRE = f"""
    DELETE FROM cardtable.hands WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM cardtable.hands WHERE at < ceil(%s)::bigint LIMIT {_ROWS}
    )) RETURNING true
"""
_DELETE = """
    WITH records AS (DELETE FROM cardtable.hands WHERE code = %s)
    DELETE FROM cardtable.entries WHERE code = %s
"""


class _Unanswered(StoreError):
    """The connection was lost, so the statement may have been committed or not."""


class PostgresJournal:
    """Claims the database at once, so that a host hears of a bad one before the room opens."""

    def __init__(self, url: str) -> None:
        self._address = address_of(url)
        self._tenancy = Tenancy(self._address)
        self._term = self._tenancy.term
        self._pool: AsyncConnectionPool[_Connection] | None = None
        self._batches = Batches(self._write)
        # An append that began before a deletion would not see it, and leave an entry behind.
        self._writing = asyncio.Lock()
        self._unpruned: dict[str, int] = {}
        """The last checkpoint of each table that may have entries before it."""
        self._failing = False

    async def append(self, entry: Entry) -> bool:
        self._tenancy.check()
        stored = await self._batches.append(entry)
        if stored and entry.checkpoint:
            self._unpruned[entry.code] = entry.number
        return stored

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        return [Entry(*row) for row in await self._rows(_READ, code, after, code)]

    async def records(self, code: str, first: int, last: int) -> list[bytes]:
        return [record for (record,) in await self._rows(_RECORDS, code, first, last)]

    async def check(self) -> None:
        # Taking the lock costs nothing. After a failure, only a real write shows that it is over.
        await self._rows(_PROBE, self._failing)
        self._failing = False

    async def prune(self) -> None:
        due = iter(self._unpruned.copy().items())
        while some := dict(islice(due, _TABLES)):
            await self._rows(_PRUNE, list(some), list(some.values()))
            for code, number in some.items():
                if self._unpruned.get(code) == number:
                    del self._unpruned[code]

    async def unused_since(self, when: float) -> list[str]:
        codes, after = [], ""
        while rows := await self._rows(_LAST_USED, after):
            codes += [code for code, at in rows if at < when]
            after = rows[-1][0]
        return codes

    async def delete_records(self, before: float) -> None:
        while len(await self._rows(_EXPIRE, before)) == _ROWS:
            pass

    async def delete(self, code: str) -> None:
        async with self._writing:
            await self._rows(_DELETE, code, code)

    async def leave_loop(self) -> None:
        """Close what belongs to this event loop, keeping the claim. The next call may be on any."""
        await self._batches.drain()
        pool, self._pool = self._pool, None
        if pool:
            await pool.close(timeout=1)

    async def close(self) -> None:
        await self.leave_loop()
        await asyncio.to_thread(self._tenancy.end)

    async def _write(self, entries: list[Entry]) -> list[bool | StoreError]:
        firsts = {(entry.code, entry.number): entry for entry in reversed(entries)}
        columns = [list(column) for column in zip(*map(astuple, firsts.values()), strict=True)]
        codes, numbers, _, _, bodies, _, _ = columns
        try:
            async with self._writing:
                try:
                    stored = await self._rows(_APPEND, *columns)
                except _Unanswered:
                    # The first try may still be running. A second waits for it, and so settles it.
                    await self._rows(_APPEND, *columns)
                    stored = await self._rows(_READ_BACK, codes, numbers, bodies)
        except StoreError as error:
            self._failing = True
            return [StoreError(str(error)) for _ in entries]
        self._failing = False
        winners = {key: firsts[key] for key in stored}
        return [winners.pop((entry.code, entry.number), None) is not None for entry in entries]

    async def _open_pool(self) -> AsyncConnectionPool[_Connection]:
        self._tenancy.check()
        pool = self._pool = self._pool or AsyncConnectionPool(
            self._address,
            kwargs={"autocommit": True},
            configure=_configure,
            min_size=1,
            max_size=4,
            timeout=2,
            # The pool's own retries grow ever further apart. A later call starts afresh instead.
            reconnect_timeout=1,
            open=False,
        )
        if pool.closed:
            await pool.open()
        if self._term != self._tenancy.term:
            self._term = self._tenancy.term
            await pool.drain()
        return pool

    async def _rows(self, statement: str, *values: object) -> list[Any]:
        pool = await self._open_pool()
        try:
            db = await pool.getconn()
        except PoolTimeout:
            raise StoreError("the database gives no connection") from None
        deadline = asyncio.get_running_loop().call_later(_ANSWER_SECONDS, _cut, db)
        try:
            # A plan that was kept from when the journal was small would scan all of it.
            cursor = await db.execute(statement, values, prepare=False, binary=True)
            return await cursor.fetchall() if cursor.description else []
        except psycopg.Error as error:
            raise (_Unanswered if db.broken else StoreError)(reason(error)) from None
        finally:
            deadline.cancel()
            await pool.putconn(db)


async def _configure(db: _Connection) -> None:
    await db.execute(f"{SETTINGS} SET statement_timeout = '{_ANSWER_SECONDS - 1}s'; SET jit = off")


def _cut(db: _Connection) -> None:
    """Fail the statement under way. Cancelling it would wait for the database to agree."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(db.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)
