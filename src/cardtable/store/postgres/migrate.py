"""Moving a room from SQLite to PostgreSQL: one transaction, and the source is only read."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from cardtable.store.interface import StoreError
from cardtable.store.postgres.database import Connection, address_of, connect, reason, upgrade
from cardtable.store.sqlite import file

_COLUMNS = {
    "entries": "code, number, format, checkpoint, at, body",
    "hands": "code, hand, format, at, record",
    "results": "code, number, format, at, club, body",
}
# A key with a colon, such as a club's, is no table's.
_COUNT = """
    SELECT count(DISTINCT code), count(DISTINCT code) FILTER (WHERE code NOT LIKE '%:%'),
        (SELECT count(*) FROM hands)
    FROM entries
"""


def move(path: Path, url: str) -> tuple[int, int]:
    """Copy every table, and say how many tables and finished hands there were."""
    address = address_of(url)
    try:
        with ExitStack() as held:
            # Lock the journal only if its lock file exists. Every room leaves that file behind, and
            # a backup may be in a folder where no new file can be made.
            if Path(f"{path.resolve()}.lock").exists():
                try:
                    held.enter_context(closing(file.claim(path)))
                except OSError as error:
                    if error.errno:
                        raise
                    raise StoreError(f"a room is using {path}: stop it first") from None
            target = held.enter_context(connect(address))
            # An older schema is upgraded in a copy.
            copy = Path(held.enter_context(TemporaryDirectory()), "copy")
            file.back_up(path, copy)
            source = held.enter_context(closing(file.connect(copy)))
            anything, tables, hands = source.execute(_COUNT).fetchone()
            if not anything:
                raise StoreError(f"{path} holds no card tables: give the room's data folder")
            _copy(source, target)
            return tables, hands
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot read {path}: {error}") from None
    except psycopg.Error as error:
        raise StoreError(f"cannot move the room: {reason(error)}") from None


def _copy(source: sqlite3.Connection, target: Connection) -> None:
    with target.transaction():
        upgrade(target)
        target.execute("LOCK cardtable.entries IN EXCLUSIVE MODE")
        if target.execute("SELECT FROM cardtable.entries LIMIT 1").rowcount:
            raise StoreError("the database already has card tables: give an empty one")
        for name, columns in _COLUMNS.items():
            # The last column is bytes, even where SQLite holds it as text.
            plain, _, blob = columns.rpartition(" ")
            with target.cursor().copy(f"COPY cardtable.{name} ({columns}) FROM STDIN") as copy:
                for row in source.execute(f"SELECT {plain} CAST({blob} AS BLOB) FROM {name}"):
                    copy.write_row(row)
