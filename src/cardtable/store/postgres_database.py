"""The PostgreSQL database itself: its URL, its schema, and who may serve it.

No message repeats a URL, or a part of one that could be a misplaced password.
"""

import re
import threading
import time
from contextlib import ExitStack, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from cardtable.store.journal import StoreError

Connection = psycopg.Connection[Any]

# The schema's version, in `cardtable.version`, is the number of these that have been run.
MIGRATIONS = (
    """
    CREATE SCHEMA cardtable;
    CREATE TABLE cardtable.version AS SELECT 0 AS version;
    CREATE TABLE cardtable.entries (
        code text COLLATE "C" NOT NULL,
        number bigint NOT NULL,
        format integer NOT NULL,
        checkpoint boolean NOT NULL,
        at bigint NOT NULL DEFAULT floor(extract(epoch FROM now())),
        body bytea NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE cardtable.hands (
        code text COLLATE "C" NOT NULL,
        hand bigint NOT NULL,
        format integer NOT NULL,
        at bigint NOT NULL DEFAULT floor(extract(epoch FROM now())),
        record bytea NOT NULL,
        PRIMARY KEY (code, hand)
    );
    CREATE INDEX hands_by_age ON cardtable.hands (at);
    """,
)

# The keepalives free the claim of a machine that vanished without closing its connection.
SETTINGS = """
    SET lock_timeout = '1s';
    SET tcp_keepalives_idle = 10;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
"""
_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "application_name": "cardtable"}
_CLAIM = int.from_bytes(b"cardtabl")
_PULSE_SECONDS = 0.25
_SILENCE_SECONDS = 3
# With an @ anywhere else, libpq would take part of the password for a name, and quote it.
_URL = re.compile(r"postgres(ql)?://([^@/?]*@)?[^@]*")


def address_of(url: str) -> str:
    """The connection string for a URL."""
    with suppress(psycopg.Error, ValueError):
        parts = conninfo_to_dict(url)
        if _URL.fullmatch(url) and re.fullmatch(r"[0-9,]*", str(parts.get("port", ""))):
            return make_conninfo("", **(_DEFAULTS | parts))  # type: ignore[arg-type]
    raise StoreError(
        "that is not a database's URL: write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @ / ? % or space in the password as %40 %2F %3F %25 or %20"
    )


def reason(error: psycopg.Error) -> str:
    """The first line only, since the others may quote a row, with its hidden cards."""
    return " ".join(str(error).partition("\n")[0].split())


def claim(address: str) -> Connection:
    """Become the database's only server, until the result is closed or the process dies."""
    with ExitStack() as undo:
        try:
            db = psycopg.connect(address, autocommit=True)
            undo.callback(db.close)
            db.execute(SETTINGS)
            db.execute("SELECT pg_advisory_lock(%s)", (_CLAIM,))
        except psycopg.errors.LockNotAvailable:
            raise StoreError(
                "another room is using the database, which takes one server at a time: "
                "stop that one, or use another database"
            ) from None
        except (psycopg.Error, UnicodeError) as error:
            why = reason(error) if isinstance(error, psycopg.Error) else "the host's name is wrong"
            raise StoreError(
                f"cannot open the database: {why}. Check that PostgreSQL is running, "
                "and the URL's host, port, user, password and database"
            ) from None
        undo.pop_all()
    return db


def upgrade(db: Connection) -> None:
    """Make or upgrade the schema, wholly or not at all. The claim sees that it is done once."""
    try:
        with db.transaction():
            version = 0
            if db.execute("SELECT WHERE to_regclass('cardtable.version') IS NOT NULL").rowcount:
                [(version,)] = db.execute("SELECT version FROM cardtable.version")
            if version > len(MIGRATIONS):
                raise StoreError(
                    f"the database's schema, version {version}, is from a newer cardtable: "
                    "upgrade to open it"
                )
            if scripts := "".join(MIGRATIONS[version:]):
                db.execute(f"{scripts} UPDATE cardtable.version SET version = {len(MIGRATIONS)}")
    except psycopg.Error as error:
        raise StoreError(
            f"cannot set up the database: {reason(error)}. Give a database that this user owns"
        ) from None


class Tenancy:
    """Keeps the claim, on a thread of its own, and takes it again when the database is back."""

    def __init__(self, address: str) -> None:
        self._address = address
        self.term = 0
        """How often the claim has been taken. Connections from an earlier term are suspect."""
        self._take()
        self._leaving = threading.Event()
        self._thread = threading.Thread(target=self._keep, name="tenancy", daemon=True)
        self._thread.start()

    def check(self) -> None:
        """Raise unless the claim was held a moment ago."""
        if trouble := self._trouble:
            raise StoreError(trouble)
        if time.monotonic() - self._heard > _SILENCE_SECONDS:
            raise StoreError("the database does not answer")

    def end(self) -> None:
        self._leaving.set()
        self._thread.join(_SILENCE_SECONDS)

    def _take(self) -> None:
        db = claim(self._address)
        try:
            upgrade(db)
        except StoreError:
            db.close()
            raise
        self.term += 1
        self._db, self._heard, self._trouble = db, time.monotonic(), ""

    def _keep(self) -> None:
        while not self._leaving.wait(_PULSE_SECONDS):
            try:
                if self._db.closed:
                    self._take()
                self._db.execute("SELECT")
                self._heard = time.monotonic()
            except psycopg.Error as error:
                self._trouble = f"the database is away: {reason(error)}"
                self._db.close()
            except StoreError as error:
                self._trouble = str(error)
        self._db.close()
