"""The journal in one SQLite file. One thread owns the connection, off the event loop.

That thread must win the GIL back from a busy loop after every step of a statement, and each row
returned is a step. So a batch of appends is one statement that returns nothing.
"""

import asyncio
import json
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import astuple

from cardtable.store.batches import Batches
from cardtable.store.interface import Entry, StoreError
from cardtable.store.sqlite.file import MIGRATIONS, check_writable, claim, connect

T = TypeVar("T")

# Upkeep shares the thread with play, so it goes in steps of at most this many rows or tables.
_ROWS = 250
_TABLES = 25

_APPENDS = """
    CREATE TEMP VIEW appends (code, number, format, checkpoint, body, hand, record, results, club)
        AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0);
    CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
        SELECT RAISE(ABORT, 'out of turn') WHERE NEW.number - 1 !=
            coalesce((SELECT max(number) FROM entries WHERE code = NEW.code), 0);
        INSERT INTO entries (code, number, format, checkpoint, body)
            VALUES (NEW.code, NEW.number, NEW.format, NEW.checkpoint, NEW.body);
        INSERT OR REPLACE INTO hands (code, hand, format, record)
            SELECT NEW.code, NEW.hand, NEW.format, NEW.record WHERE NEW.hand IS NOT NULL;
        INSERT INTO results (code, number, format, club, body)
            SELECT NEW.code, NEW.number, NEW.format, NEW.club, NEW.results
            WHERE NEW.results IS NOT NULL;
    END;
"""
_READ = """
    SELECT number, format, checkpoint, CAST(body AS BLOB) FROM entries
    WHERE code = :code AND number >= coalesce((
        SELECT number FROM entries WHERE code = :code AND checkpoint ORDER BY number DESC LIMIT 1
    ), 0)
    ORDER BY number
"""
_RECORDS = """
    SELECT hand, CAST(record AS BLOB) FROM hands
    WHERE code = ? AND hand BETWEEN ? AND ? ORDER BY hand
"""
_HAND_NUMBERS = "SELECT hand FROM hands WHERE code = ? AND hand <= ? ORDER BY hand DESC LIMIT ?"
_RESULTS = "SELECT CAST(body AS BLOB) FROM results WHERE code = ? ORDER BY number"
_CLUB_RESULTS = """
    SELECT code, number, CAST(body AS BLOB) FROM results WHERE club = ? ORDER BY at DESC LIMIT ?
"""
_DELETE_RESULTS = "DELETE FROM results WHERE (code = ?1 AND club IS NULL) OR club = ?1"
_PRUNE = f"""
    DELETE FROM entries WHERE rowid IN (
        SELECT entries.rowid FROM json_each(?) CROSS JOIN entries ON code = key AND number < value
        LIMIT {_ROWS}
    )
"""
_LAST_USED = f"""
    SELECT code, max(at) FROM entries WHERE code > ? GROUP BY code ORDER BY code LIMIT {_TABLES}
"""
_EXPIRE = f"DELETE FROM hands WHERE rowid IN (SELECT rowid FROM hands WHERE at < ? LIMIT {_ROWS})"


class SqliteJournal:
    """The `Journal` in the SQLite file at `path`.

    It opens the file at once, so that a host hears of a bad one before the room opens. Unless
    it is `serving`, it may open beside a room, and must then leave that room's tables alone.
    """

    peers = None

    def __init__(self, path: Path, *, serving: bool = True) -> None:
        try:
            check_writable(path)
            with ExitStack() as files:
                if serving:
                    files.enter_context(closing(claim(path)))
                self._db = files.enter_context(closing(connect(path, upgrade=serving)))
                self._db.executescript(_APPENDS)
                self._files = files.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot open the journal {path}: {error}") from None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="journal")
        self._batches = Batches(lambda entries: self._call(lambda: self._write(entries)))
        self._unpruned: dict[str, int] = {}
        """The last checkpoint of each table that may have entries before it."""
        self._failing = False

    async def append(self, entry: Entry) -> bool:
        stored = await self._batches.append(entry)
        if stored and entry.checkpoint:
            self._unpruned[entry.code] = entry.number
        return stored

    async def read(self, code: str) -> list[Entry]:
        rows = await self._rows(_READ, {"code": code})
        return [Entry(code, number, form, bool(whole), body) for number, form, whole, body in rows]

    async def records(self, code: str, first: int, last: int) -> dict[int, bytes]:
        return await self._call(lambda: self._records(code, first, last))

    async def hand_numbers(self, code: str, last: int, most: int) -> list[int]:
        return [hand for (hand,) in await self._rows(_HAND_NUMBERS, (code, last, most))]

    async def results(self, code: str) -> list[bytes]:
        return [body for (body,) in await self._rows(_RESULTS, (code,))]

    async def club_results(self, club: str, most: int) -> list[tuple[str, int, bytes]]:
        return await self._rows(_CLUB_RESULTS, (club, most))

    async def count_club_results(self, club: str) -> int:
        [(count,)] = await self._rows("SELECT count(*) FROM results WHERE club = ?", (club,))
        return int(count)

    async def check(self) -> None:
        def probe() -> None:
            # Taking the lock costs nothing. Only a real write shows that a full disk has room.
            write = f"PRAGMA user_version = {len(MIGRATIONS)}"
            self._db.executescript(write if self._failing else "BEGIN IMMEDIATE; ROLLBACK")
            self._failing = False

        await self._call(probe)

    async def prune(self) -> None:
        due = iter(self._unpruned.copy().items())
        while some := dict(islice(due, _TABLES)):
            await self._delete_in_steps(_PRUNE, json.dumps(some))
            for code, number in some.items():
                if self._unpruned.get(code) == number:
                    del self._unpruned[code]

    async def unused_since(self, when: float) -> list[str]:
        codes, after = [], ""
        while rows := await self._rows(_LAST_USED, (after,)):
            codes += [code for code, at in rows if at < when]
            after = rows[-1][0]
        return codes

    async def delete_records(self, before: float) -> None:
        await self._delete_in_steps(_EXPIRE, before)

    async def delete(self, code: str) -> None:
        def erase() -> None:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for rows in ("entries", "hands"):
                    self._db.execute(f"DELETE FROM {rows} WHERE code = ?", (code,))
                self._db.execute(_DELETE_RESULTS, (code,))

        await self._call(erase)

    async def close(self) -> None:
        await self._batches.drain()
        await self._call(self._files.close)
        self._thread.shutdown()

    async def _call(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _rows(self, query: str, keys: tuple[object, ...] | dict[str, object]) -> list[Any]:
        return await self._call(lambda: self._db.execute(query, keys).fetchall())

    async def _delete_in_steps(self, statement: str, key: object) -> None:
        while await self._call(lambda: self._db.execute(statement, (key,)).rowcount) == _ROWS:
            pass

    def _records(self, code: str, first: int, last: int) -> dict[int, bytes]:
        try:
            return dict(self._db.execute(_RECORDS, (code, first, last)))
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
                raise
        # A damaged page spoils only its own hands: halve the range to find which.
        if first == last:
            return {first: b""}
        middle = (first + last) // 2
        return self._records(code, first, middle) | self._records(code, middle + 1, last)

    def _write(self, entries: list[Entry]) -> list[bool | StoreError]:
        rows = ",".join(["(?,?,?,?,?,?,?,?,?)"] * len(entries))
        values = [value for entry in entries for value in astuple(entry)]
        try:
            self._db.execute(f"INSERT INTO appends VALUES {rows}", values)
        except sqlite3.OperationalError as error:
            self._failing = True
            return [StoreError(str(error)) for _ in entries]
        except sqlite3.DatabaseError as error:
            # A taken key or a damaged page affects one table: halve the batch to find which.
            if half := len(entries) // 2:
                return self._write(entries[:half]) + self._write(entries[half:])
            return [False if isinstance(error, sqlite3.IntegrityError) else StoreError(str(error))]
        self._failing = False
        return [True] * len(entries)
