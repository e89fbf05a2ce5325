"""The SQLite file itself: its schema, how it is opened, who may serve it, and its backup."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cardtable.store.interface import StoreError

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
    # History moves out, so that what play reads and writes stays small however much is kept.
    """
    DROP INDEX hands;
    ALTER TABLE entries RENAME TO old;
    CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        format INTEGER NOT NULL,
        checkpoint INTEGER NOT NULL,
        at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
        body BLOB NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE hands (
        code TEXT NOT NULL,
        hand INTEGER NOT NULL,
        format INTEGER NOT NULL,
        at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
        record BLOB NOT NULL,
        PRIMARY KEY (code, hand)
    );
    CREATE INDEX hands_by_age ON hands (at);
    INSERT OR REPLACE INTO hands (code, hand, format, record)
        SELECT code, hand, format, record FROM old WHERE hand IS NOT NULL ORDER BY code, number;
    INSERT INTO entries (code, number, format, checkpoint, body)
        SELECT code, number, format, checkpoint, body FROM old
        LEFT JOIN (SELECT code, max(number) AS base FROM old WHERE checkpoint GROUP BY code)
        USING (code) WHERE number >= coalesce(base, 0);
    DROP TABLE old;
    """,
    """
    CREATE TABLE results (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        format INTEGER NOT NULL,
        at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
        club TEXT,
        body BLOB NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE INDEX results_by_club ON results (club, at) WHERE club IS NOT NULL;
    """,
)

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;  -- In WAL mode, anything less syncs only at checkpoints.
    PRAGMA fullfsync = ON;  -- On macOS a plain fsync stops at the drive's cache.
    PRAGMA journal_size_limit = 16777216;
    PRAGMA secure_delete = FAST;  -- Some builds would write every pruned page again, as zeros.
    PRAGMA temp_store = MEMORY;
"""


def check_writable(path: Path) -> None:
    """Raise unless this user may write all that a room does.

    SQLite would open a read-only file in silence, and leave read-only files of its own beside it.
    """
    file = path.resolve()
    for each in (file.parent, *(Path(f"{file}{end}") for end in ("", "-wal", "-shm", ".lock"))):
        if each.exists() and not os.access(each, os.W_OK):
            raise OSError(f"{each} is read-only: let this user write to it, or use other --data")


def claim(path: Path) -> sqlite3.Connection:
    """Become the file's only server, until the result is closed or the process dies.

    The claim is SQLite's own lock on an empty file beside it, which works on every system and is
    not passed on to child processes.
    """
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = sqlite3.connect(_private(Path(f"{path.resolve()}.lock")), 0.2, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise OSError("another room is using it: stop that one, or use other --data") from None
        raise
    return lock


def connect(path: Path, *, upgrade: bool = True) -> sqlite3.Connection:
    """Open the file in autocommit, making or upgrading its schema if it may `upgrade`."""
    # Check the version read-only if there is a write-ahead log, so that a refused file's log is
    # left alone. Otherwise open the file for writing, which is needed to undo a crash from before
    # it had such a log.
    look = _read_only if Path(f"{path.resolve()}-wal").exists() else sqlite3.connect
    with closing(look(_private(path))) as db:
        version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise sqlite3.DatabaseError(
            f"its schema, version {version}, is from a newer cardtable: upgrade to open it"
        )
    if version < len(MIGRATIONS) and not upgrade:
        raise sqlite3.DatabaseError("it is from an older cardtable: serve it once with this one")
    db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(_SETTINGS)
        if scripts := "".join(MIGRATIONS[version:]):
            db.executescript(f"BEGIN; {scripts} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;")
        else:
            # This finds out a file that SQLite will not write, yet needs no room on the disk.
            db.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK;")
    except sqlite3.Error:
        db.close()
        raise
    return db


def back_up(path: Path, target: Path) -> None:
    """Copy the database as it is at one moment to a new file, even while a room is using it."""
    if not path.is_file():
        raise StoreError(f"there is no journal at {path}: give the room's folder as --data")
    if os.path.lexists(target):
        raise StoreError(f"{target} exists, and a backup never overwrites: give a new file's name")
    try:
        # The copy is made in a temporary folder, so that a partial one never has the backup's name.
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as aside:
            copy = _private(Path(aside, "copy").absolute())
            with closing(_read_only(path)) as db:
                db.execute("VACUUM INTO ?", (str(copy),))
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
            target.touch(mode=0o600, exist_ok=False)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"cannot copy {path} to {target}: {reason}") from None


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _private(path: Path) -> Path:
    """The journal holds the seeds of open hands, so its files are for their owner's eyes only."""
    if not path.exists():
        path.touch(mode=0o600)
    return path
