"""The PostgreSQL database itself: its URL and its schema.

No message repeats a URL, or a part of one that could be a misplaced password.
"""

import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from cardtable.store.interface import StoreError

Connection = psycopg.Connection[Any]

# The schema's version, in `cardtable.version`, is the number of these that have been run.
# Older nodes play on while a newer one upgrades, so a migration may only add.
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
    # The nodes' own tables are unlogged: they are not worth a disk sync, and after a crash the
    # nodes fill them again.
    """
    ALTER TABLE cardtable.entries ADD attempt bigint;
    CREATE UNLOGGED TABLE cardtable.nodes (node bigint PRIMARY KEY, until float8 NOT NULL);
    CREATE UNLOGGED TABLE cardtable.visits (
        code text COLLATE "C" NOT NULL,
        node bigint NOT NULL,
        watching boolean NOT NULL,
        people json NOT NULL,
        PRIMARY KEY (code, node)
    );
    CREATE FUNCTION cardtable.erase(doomed text) RETURNS text LANGUAGE plpgsql AS $$ BEGIN
        -- Each round waits for the append under way, whose entry only the next round sees.
        LOOP
            DELETE FROM cardtable.entries WHERE code = doomed;
            EXIT WHEN NOT FOUND;
        END LOOP;
        DELETE FROM cardtable.hands WHERE code = doomed;
        RETURN doomed;
    END $$;
    """,
    """
    CREATE TABLE cardtable.results (
        code text COLLATE "C" NOT NULL,
        number bigint NOT NULL,
        format integer NOT NULL,
        at bigint NOT NULL DEFAULT floor(extract(epoch FROM now())),
        club text COLLATE "C",
        body bytea NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE INDEX results_by_club ON cardtable.results (club, at) WHERE club IS NOT NULL;
    CREATE OR REPLACE FUNCTION cardtable.erase(doomed text) RETURNS text LANGUAGE plpgsql AS $$
    BEGIN
        LOOP
            DELETE FROM cardtable.entries WHERE code = doomed;
            EXIT WHEN NOT FOUND;
        END LOOP;
        DELETE FROM cardtable.hands WHERE code = doomed;
        DELETE FROM cardtable.results WHERE (code = doomed AND club IS NULL) OR club = doomed;
        RETURN doomed;
    END $$;
    """,
)

CLOCK = "date_part('epoch', statement_timestamp())"

# The keepalives end the sessions of a machine that vanished without closing them.
SETTINGS = """
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '1min';
    SET tcp_keepalives_idle = 10;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
"""
_DEFAULTS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "application_name": "cardtable",
}
_TAKE_TURN = f"""
    SET LOCAL lock_timeout = '1min'; SELECT pg_advisory_xact_lock({int.from_bytes(b"cardtabl")})
"""
_HAS_SCHEMA = "SELECT FROM pg_tables WHERE schemaname = 'cardtable' AND tablename = 'version'"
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
    """The error's first line. The other lines may quote a row, with its hidden cards."""
    return " ".join(str(error).partition("\n")[0].split())


def connect(address: str) -> Connection:
    """A connection for setting the database up."""
    try:
        return psycopg.connect(address, autocommit=True)
    except (psycopg.Error, UnicodeError) as error:
        why = reason(error) if isinstance(error, psycopg.Error) else "the host's name is wrong"
        raise StoreError(
            f"cannot open the database: {why}. Check that PostgreSQL is running, "
            "and the URL's host, port, user, password and database"
        ) from None


def check_sessions(address: str) -> None:
    """Raise unless each connection keeps a session of its own, as settings and LISTEN need.

    A pooler in transaction mode either gives two connections the same session, or moves one
    connection between sessions.
    """
    try:
        with connect(address) as one, connect(address) as other:
            ones, others = set[object](), set[object]()
            for db, sessions in ((one, ones), (one, ones), (other, others)) * 3:
                sessions.update(db.execute("SELECT pg_backend_pid()", prepare=False))
    except psycopg.Error as error:
        raise StoreError(f"cannot open the database: {reason(error)}") from None
    if len(ones) > 1 or len(others) > 1 or ones == others:
        raise StoreError(
            "the database is behind a pooler in transaction mode, and a room needs sessions of its "
            "own: give PostgreSQL's own address, or set the pooler to pool_mode = session"
        )


def _version(db: Connection) -> int:
    rows = db.execute("SELECT version FROM cardtable.version").fetchall()
    if len(rows) != 1:
        raise StoreError(
            f"the database has {len(rows)} rows in cardtable.version, as after a restore that "
            "half failed: restore again, into an empty database or with pg_restore --clean"
        )
    return int(rows[0][0])


def upgrade(db: Connection) -> float:
    """Make or upgrade the schema, wholly or not at all, and return the database's time.

    Nodes that start together take turns, so only the first finds anything to do.
    """
    try:
        db.execute(SETTINGS)
        with db.transaction():
            db.execute(_TAKE_TURN)
            version = 0
            if db.execute(_HAS_SCHEMA).rowcount:
                version = _version(db)
            if version > len(MIGRATIONS):
                raise StoreError(
                    f"the database's schema, version {version}, is from a newer cardtable: "
                    "upgrade to open it"
                )
            # Even with nothing to upgrade this writes, and so finds out a read-only server.
            scripts = "".join(MIGRATIONS[version:])
            db.execute(f"{scripts} UPDATE cardtable.version SET version = {len(MIGRATIONS)}")
        [(now,)] = db.execute(f"SELECT {CLOCK}")
    except psycopg.errors.LockNotAvailable:
        raise StoreError(
            "another program has kept the database locked for a minute: "
            "start again when its migration or backup is over"
        ) from None
    except psycopg.Error as error:
        raise StoreError(
            f"cannot set up the database: {reason(error)}. "
            "Give a database that this user owns, on a server that takes writes"
        ) from None
    return float(now)
