"""A database that could never serve a room is refused at the start."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import psycopg
import pytest

from cardtable.store.interface import Entry, StoreError
from cardtable.store.postgres import PostgresJournal
from cardtable.store.sqlite import SqliteJournal
from cardtable.store.sqlite.file import connect
from tests.room import until

# Root obeys a file's mode once it has given up this one power.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def refusal(data, *arguments):
    serve = [sys.executable, "-m", "cardtable", "serve", "--port=0", f"--data={data}", *arguments]
    ran = subprocess.run([*UNPRIVILEGED, *serve], capture_output=True, text=True, timeout=30)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (1, "", 1), ran.stderr
    return ran.stderr


@pytest.fixture
def path(tmp_path):
    with closing(connect(tmp_path / "cardtable.sqlite3")):
        return tmp_path / "cardtable.sqlite3"


def test_a_read_only_file_is_refused_and_nothing_is_left_beside_it(path):
    path.chmod(0o400)
    assert f"{path} is read-only" in refusal(path.parent)
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_sqlite_itself_will_not_write_is_refused(path):
    with path.open("r+b") as file:
        file.seek(18)  # The header's "write version".
        file.write(b"\3")
    with pytest.raises(StoreError, match="readonly"):
        SqliteJournal(path)


def test_a_read_only_postgresql_is_refused(tmp_path, url):
    PostgresJournal(url)
    read_only = f"{url}?options=-cdefault_transaction_read_only%3Don"
    assert "on a server that takes writes" in refusal(tmp_path, "--database", read_only)


@pytest.fixture
def pgbouncer(postgres, url, missing):
    """Runs one with these settings while the block lasts, and gives its URL."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        missing("pgbouncer is not installed")

    @contextmanager
    def running(*settings):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        target = f"host=127.0.0.1 port={postgres.port} user=cards password={postgres.password}"
        lines = ["[databases]", f"postgres = {target}", "[pgbouncer]", "auth_type = any"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="]
        file = postgres.folder / "pgbouncer.ini"
        file.write_text("\n".join([*lines, *settings, ""]))
        file.chmod(0o644)

        def listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        with subprocess.Popen([program, "--quiet", file], user=postgres.user) as process:
            try:
                until(listening)
                yield f"postgresql://cards@127.0.0.1:{port}/postgres"
            finally:
                process.terminate()

    return running


@pytest.mark.parametrize("round_robin", [0, 1])
def test_a_pooler_in_transaction_mode_is_refused(tmp_path, pgbouncer, round_robin):
    with pgbouncer("pool_mode = transaction", f"server_round_robin = {round_robin}") as url:
        # Two open transactions leave the pooler with two sessions to choose from.
        with psycopg.connect(url) as one, psycopg.connect(url) as other:
            one.execute("SELECT")
            other.execute("SELECT")
        assert "pooler in transaction mode" in refusal(tmp_path, "--database", url)


def test_a_pooler_in_session_mode_serves(pgbouncer, run):
    async def story(journal):
        stored = await journal.append(Entry("a", 1, 1, True, b""))
        await journal.close()
        return stored

    with pgbouncer("pool_mode = session") as url:
        assert run(story(PostgresJournal(url)))
