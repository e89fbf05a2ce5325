import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg
import pytest
from click.testing import CliRunner

from cardtable.cli import main
from cardtable.store.interface import Entry, People, StoreError
from cardtable.store.postgres import PostgresJournal
from cardtable.store.postgres.database import MIGRATIONS
from tests.cli.test_serve import scene_file
from tests.nginx import DOCS
from tests.room import until
from tests.store.released_journals import open_hand, play


def test_nodes_that_start_together_migrate_once(postgres, url):
    with ThreadPoolExecutor(3) as threads:
        starts = [threads.submit(PostgresJournal, url) for _ in range(3)]
    assert [start.exception() for start in starts] == [None] * 3
    assert postgres.sql("SELECT version FROM cardtable.version") == [(len(MIGRATIONS),)]


def test_an_older_schema_is_upgraded_with_its_tables(postgres, url, run):
    postgres.sql(
        f"{MIGRATIONS[0]} UPDATE cardtable.version SET version = 1;"
        "INSERT INTO cardtable.entries VALUES ('a', 1, 1, true, 0, 'kept')"
    )

    async def story(journal):
        assert await journal.append(Entry("a", 2, 1, False, b"new"))
        entries = await journal.read("a")
        await journal.close()
        return [entry.body for entry in entries]

    assert run(story(PostgresJournal(url))) == [b"kept", b"new"]


def test_plans_made_for_a_small_room_do_not_scan_a_full_one(postgres, url, run):
    async def use(journal, code):
        assert await journal.append(Entry(code, 1, 1, True, b""))
        await journal.peers.tell({code: People(), "left": None})
        await journal.peers.look({code: 0})
        await journal.prune()
        await journal.delete(code)

    async def story(journal):
        await journal.append(Entry("first", 1, 1, True, b""))
        await journal.peers.tell({"first": People()})
        postgres.sql("ANALYZE")
        for _ in range(4):
            await use(journal, "early")
        many = "FROM generate_series(1, 5000) AS n"
        postgres.sql(f"INSERT INTO cardtable.entries SELECT n, 1, 1, true, 0, '' {many}")
        postgres.sql(f"INSERT INTO cardtable.visits SELECT n, 7, true, '{{}}' {many}")
        await use(journal, "late")
        await journal.close()

    run(story(PostgresJournal(url)))
    # A session hands in its counts as it ends.
    sessions = "SELECT FROM pg_stat_activity WHERE application_name = 'cardtable node'"
    until(lambda: not postgres.sql(f"SELECT 1 WHERE EXISTS ({sessions})"))
    [(scanned,)] = postgres.sql("SELECT sum(seq_tup_read) FROM pg_stat_user_tables")
    [(indexed,)] = postgres.sql("SELECT sum(idx_tup_read) FROM pg_stat_user_indexes")
    assert 0 < scanned + indexed < 1000


def test_a_read_only_database_is_named_and_used_again_once_it_takes_writes(postgres, url, run):
    def set_read_only(on):
        change = f"ALTER DATABASE postgres SET default_transaction_read_only = {on}"
        with psycopg.connect(url, options="-c default_transaction_read_only=off") as db:
            db.execute(change)

    async def story(journal):
        set_read_only(True)
        try:
            with pytest.raises(StoreError, match="on a server that takes writes"):
                PostgresJournal(url)
            with pytest.raises(StoreError, match="read-only"):
                await journal.check()
        finally:
            set_read_only(False)
        for _ in range(5):
            with suppress(StoreError):
                await journal.check()
        await journal.check()
        await journal.close()

    run(story(PostgresJournal(url)))


def test_a_newer_schema_is_refused_untouched(postgres, url):
    postgres.sql("CREATE SCHEMA cardtable; CREATE TABLE cardtable.version AS SELECT 99 AS version")
    with pytest.raises(StoreError, match="version 99, is from a newer cardtable"):
        PostgresJournal(url)
    left = postgres.sql("SELECT version, to_regclass('cardtable.entries') FROM cardtable.version")
    assert left == [(99, None)]


@pytest.mark.parametrize("damage", ["INSERT INTO {0} TABLE {0}", "DELETE FROM {0}"])
def test_a_restore_that_half_failed_is_named(postgres, url, damage):
    PostgresJournal(url)
    postgres.sql(damage.format("cardtable.version"))
    with pytest.raises(StoreError, match="restore again"):
        PostgresJournal(url)


def test_the_manuals_dump_and_restore_bring_an_open_hand_back(
    postgres, url, start_server, tmp_path
):
    manual = (DOCS / "server/storage.md").read_text(encoding="utf-8")

    def run(program):
        [line] = re.findall(f"^[^`\n]*{program} -.*$", manual, re.MULTILINE)
        line = line.replace("postgresql://cards@localhost/cards", url)
        line = line.replace(program, str(postgres.programs / program))
        subprocess.run(["sh", "-c", line], cwd=tmp_path, check=True)

    server = start_server("--database", url)
    table = server.table(pace=0)
    token, _ = (table.join(name) for name in ("Ava", "Ben"))
    table.start()
    open_hand(table, 1)
    before = table.view(token)
    run("pg_dump")
    assert (tmp_path / "cards.dump").stat().st_mode & 0o077 == 0
    table.act("call")
    server.stop()
    run("pg_restore")
    server.start()
    after = table.view(token)
    assert all(after[key] == before[key] for key in ("turn", "toAct", "pots", "you"))


def test_a_hand_outlives_a_killed_room_and_a_restarted_database(postgres, url, start_server):
    server = start_server("--database", url)
    table = server.table(pace=0)
    tokens = [table.join(name) for name in ("Ava", "Ben")]
    table.start()
    open_hand(table, 1)
    play(table, lambda legal: legal[1], moves=1)

    def seen():
        views = [table.view(token) for token in tokens]
        return [[view[key] for key in ("hand", "turn", "toAct", "legal")] for view in views]

    before = seen()
    server.kill()
    server.start()
    assert seen() == before

    _, turn, seat, _ = before[0]
    move = {"turn": turn, "action": before[seat][3][0]}
    with postgres.stopped():
        refused = table.post("/actions", move, tokens[seat])
        assert refused.status_code == 503
        assert "try-again" in refused.text
        assert server.http.get("/healthz").status_code == 503
    until(lambda: server.http.get("/healthz").status_code == 200)
    assert seen() == before
    table.post("/actions", move, tokens[seat]).raise_for_status()
    assert seen() != before
    assert postgres.password not in server.log.read_text()
    assert not list(server.data.glob("*.sqlite3"))


def test_a_scenes_table_is_served_from_the_database(postgres, url, start_server, tmp_path):
    scene = scene_file(tmp_path, DeckDealer={"occupiedSeats": [0, 2]})
    server = start_server("--database", url, "--scene", scene)
    [(code,)] = postgres.sql("SELECT DISTINCT code FROM cardtable.entries")
    assert server.http.get(f"/api/tables/{code}").status_code == 200


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        ("", "write postgresql://USER"),
        ("mysql://cards:sesame@{at}/postgres", "write postgresql://USER"),
        ("postgresql://cards:sesame%zz@{at}/postgres", "%25"),
        ("postgresql://cards:open@sesame@{at}/postgres", "%40"),
        ("postgresql://127.0.0.1:{port}/sesame@{at}/postgres", "%2F"),
        ("postgresql://127.0.0.1:sesame/postgres", "write postgresql://USER"),
        ("postgresql://cards:sesame@{at}/postgres", "password authentication failed"),
        ("postgresql://cards:{password}@{at}/absent", 'database "absent" does not exist'),
        ("postgresql://cards:sesame@127.0.0.1:{shut}/postgres", "PostgreSQL is running"),
    ],
)
def test_a_bad_url_gets_advice_without_its_password(postgres, tmp_path, wrong, advice):
    (tmp_path / "cardtable.sqlite3").touch()
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        wrong = wrong.format(
            at=f"127.0.0.1:{postgres.port}",
            port=postgres.port,
            shut=shut.getsockname()[1],
            password=postgres.password,
        )
        serve = ["serve", "--port=0", f"--data={tmp_path}", "--database"]
        for call in (serve, ["migrate", str(tmp_path)]):
            ran = CliRunner().invoke(main, [*call, wrong])
            assert ran.exit_code == 1
            assert advice in ran.stderr
            assert "sesame" not in ran.output


@pytest.mark.parametrize(
    "call",
    [
        "{}",
        "serve {}",
        "serve --data={}",
        "serve --scene {}",
        "migrate {} folder",
        "backup {}",
        "replay {}",
    ],
)
def test_a_misplaced_url_is_not_repeated(call):
    ran = CliRunner().invoke(main, call.format("postgresql://cards:sesame@127.0.0.1/cards"))
    assert ran.exit_code == 2
    assert "URL" in ran.stderr
    assert "sesame" not in ran.output


def test_a_missing_extra_is_named(tmp_path):
    without = "import sys; sys.modules['psycopg'] = None; from cardtable.cli import main; main()"
    call = ["serve", "--port=0", f"--data={tmp_path}", "--database=postgresql://"]
    ran = subprocess.run([sys.executable, "-c", without, *call], capture_output=True, text=True)
    assert ran.returncode == 1
    assert "pip install '.[postgres]'" in ran.stderr
