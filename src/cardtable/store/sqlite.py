"""The journal in one SQLite file. One thread owns the connection, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from msgspec.structs import astuple

from cardtable.store.batches import Batches
from cardtable.store.journal import Entry, StoreError

T = TypeVar("T")

# The schema's version, in `PRAGMA user_version`, is the number of these that have been run.
MIGRATIONS = (
    """
    CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        format INTEGER NOT NULL,
        checkpoint INTEGER NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (code, number)
    );
    """,
    """
    ALTER TABLE entries ADD COLUMN hand INTEGER;
    ALTER TABLE entries ADD COLUMN record BLOB;
    CREATE INDEX hands ON entries (code, hand, number) WHERE hand IS NOT NULL;
    """,
)

_APPEND = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
_READ = """
    SELECT number, format, checkpoint, body FROM entries
    WHERE code = :code AND number > :after AND number >= (
        SELECT number FROM entries WHERE code = :code AND checkpoint ORDER BY number DESC LIMIT 1
    )
    ORDER BY number
"""
_RECORDS = """
    SELECT hand, record FROM entries WHERE code = ? AND hand BETWEEN ? AND ? ORDER BY hand, number
"""


class SqliteJournal:
    """Opens the file at once, so that a host hears of a bad one before the room opens."""

    def __init__(self, path: Path) -> None:
        try:
            self._db = _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot open the journal {path}: {error}") from None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="journal")
        self._batches = Batches(lambda entries: self._call(lambda: self._write(entries)))

    async def append(self, entry: Entry) -> bool:
        return await self._batches.append(entry)

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        keys = {"code": code, "after": after}
        rows = await self._call(lambda: self._db.execute(_READ, keys).fetchall())
        return [Entry(code, number, form, bool(whole), body) for number, form, whole, body in rows]

    async def records(self, code: str, first: int, last: int) -> list[bytes]:
        rows = await self._call(lambda: self._db.execute(_RECORDS, (code, first, last)).fetchall())
        return list(dict(rows).values())

    async def close(self) -> None:
        await self._batches.drain()
        await self._call(self._db.close)
        self._thread.shutdown()

    async def _call(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    def _write(self, entries: list[Entry]) -> list[bool]:
        with self._db:
            return [self._db.execute(_APPEND, astuple(entry)).rowcount == 1 for entry in entries]


def _connect(path: Path) -> sqlite3.Connection:
    # The journal holds every deal's seed, so it is for its owner's eyes only.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    db = sqlite3.connect(path, timeout=2, check_same_thread=False)
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise sqlite3.DatabaseError(
                f"its schema, version {version}, is from a newer cardtable: upgrade to open it"
            )
        db.execute("PRAGMA journal_mode = WAL")
        # In WAL mode only FULL syncs each commit, and an acknowledged action must outlive a crash.
        db.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    except sqlite3.Error:
        db.close()
        raise
    return db
