"""A node's pooled connections.

Every call is one autocommit statement, so a frozen node keeps no row locked. Every call has a
deadline, so a frozen database keeps no player waiting.
"""

import asyncio
import logging
import socket
from contextlib import suppress
from typing import Any

import msgspec
import psycopg
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from cardtable.store.interface import StoreError
from cardtable.store.postgres.database import SETTINGS, reason

_Connection = psycopg.AsyncConnection[Any]

ANSWER_SECONDS = 4
_CONNECT_SECONDS = 2.0
_CONNECT_AGAIN_SECONDS = 0.2

# Planning a statement costs more than running it, so plans are kept. One that was made while the
# journal was small must not scan all of it later, so statements go by key, never by a join.
_SESSION = f"""
    SET application_name = 'cardtable node';
    SET statement_timeout = '{ANSWER_SECONDS - 1}s';
    SET lock_timeout = '1s';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off;
"""
# A statement commits on the last five bytes that its node sends, and the node may freeze, or lose
# its network, just before them.
_END_STUCK = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = 'cardtable node' AND datname = current_database()
    AND usename = session_user AND wait_event = 'ClientRead' AND backend_xid IS NOT NULL
    AND xact_start < now() - interval '0.9 s'
"""

# psycopg's pool would log each failed attempt to connect. The node logs an outage once instead.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


def as_json(value: object) -> str:
    """Many rows as one value, with bytes in base64. psycopg is far slower to send arrays."""
    return msgspec.json.encode(value).decode()


class Unanswered(StoreError):
    """The connection was lost, so the statement may have been committed or not."""


class _Blocked(StoreError):
    """Another session held a lock for too long."""


class Pool:
    """A node's connections to the database. Use it from one event loop only."""

    def __init__(self, address: str) -> None:
        self.address = address
        self._pool: AsyncConnectionPool[_Connection] = AsyncConnectionPool(
            address,
            kwargs={"autocommit": True},
            configure=_configure,
            min_size=2,
            max_size=4,
            # The pool's own retries grow ever further apart. A later call starts afresh instead.
            reconnect_timeout=1,
            open=False,
        )
        self._patience = _CONNECT_SECONDS

    async def rows(self, statement: str, **values: object) -> list[Any]:
        """Run a statement that is safe to repeat, and retry once if the connection is lost."""
        try:
            return await self.rows_once(statement, **values)
        except Unanswered:
            return await self.rows_once(statement, **values)

    async def rows_once(self, statement: str, **values: object) -> list[Any]:
        """Run a statement at most once. Raises `Unanswered` if nobody knows whether it did."""
        try:
            return await self._run(statement, values)
        except _Blocked:
            if not await self.end_stuck_sessions():
                raise
            return await self._run(statement, values)

    async def end_stuck_sessions(self) -> bool:
        """Roll back what any frozen node has half written, and say whether there was any."""
        return bool(await self._run(_END_STUCK, {}))

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def _run(self, statement: str, values: dict[str, object]) -> list[Any]:
        db = await self._connection()
        deadline = asyncio.get_running_loop().call_later(ANSWER_SECONDS, _cut, db)
        try:
            cursor = await db.execute(statement, values, prepare=True, binary=True)
            return await cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.errors.LockNotAvailable as error:
            raise _Blocked(reason(error)) from None
        except psycopg.errors.ReadOnlySqlTransaction as error:
            # This session would stay read-only, or on a standby, after the host has put it right.
            await db.close()
            raise StoreError(reason(error)) from None
        except psycopg.Error as error:
            if not db.broken:
                raise StoreError(reason(error)) from None
            # Whatever broke this connection has most likely broken the idle ones.
            await self._pool.drain()
            raise Unanswered(reason(error)) from None
        finally:
            deadline.cancel()
            await self._pool.putconn(db)

    async def _connection(self) -> _Connection:
        if self._pool.closed:
            await self._pool.open()
        try:
            db = await self._pool.getconn(self._patience)
        except PoolTimeout:
            # While the database is away, a player should hear so at once.
            self._patience = _CONNECT_AGAIN_SECONDS
            raise StoreError("the database gives no connection") from None
        self._patience = _CONNECT_SECONDS
        return db


async def _configure(db: _Connection) -> None:
    await db.execute(SETTINGS + _SESSION)


def _cut(db: _Connection) -> None:
    """Fail the statement under way. Cancelling it would wait for the database to agree."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(db.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)
