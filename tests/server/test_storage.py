"""A real room whose database is locked, full, damaged or wanted by another room."""

import resource
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest


def database(server):
    return closing(sqlite3.connect(server.data / "cardtable.sqlite3", isolation_level=None))


def in_play(server):
    table = server.table(turnSeconds=0)
    for name in "abc":
        table.join(name)
    table.start()
    return table


@contextmanager
def locked(server):
    with database(server) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux limits the files of a running process")
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    size = (server.data / "cardtable.sqlite3-wal").stat().st_size
    usual = resource.prlimit(pid, limit)
    # A little room is left, so that the write is torn rather than never begun.
    resource.prlimit(pid, limit, (size + 1000, usual[1]))
    yield
    resource.prlimit(pid, limit, usual)


@pytest.mark.parametrize("trouble", [locked, full])
def test_a_database_in_trouble_refuses_the_action_and_recovers_by_itself(start_server, trouble):
    server = start_server()
    table = in_play(server)
    view = table.view()
    action = {"turn": view["turn"], "action": "raise 9"}
    with trouble(server):
        refused = table.post("/actions", action, table.tokens[view["toAct"]])
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "try-again")
        assert table.view() == view
        assert server.http.get("/healthz").status_code == 503
    assert server.http.get("/healthz").status_code == 200
    table.act("call")
    after = table.view()
    server.kill()
    server.start()
    assert (table.view()["turn"], table.view()["bets"]) == (view["turn"] + 1, after["bets"])


def test_a_second_room_on_the_same_data_is_refused_and_the_first_plays_on(server):
    second = subprocess.run(
        [*server.command, "--port", "0"], capture_output=True, text=True, timeout=60
    )
    assert second.returncode == 1
    assert "another room is using it" in second.stderr
    in_play(server).act("call")


def test_damaged_tables_are_refused_and_kept_while_the_others_play(start_server):
    damage = [
        "UPDATE entries SET body = x'00ff' WHERE code = ?",
        "UPDATE entries SET body = 7 WHERE code = ?",
        "UPDATE entries SET format = 99 WHERE code = ?",
        "UPDATE entries SET format = 'one' WHERE code = ?",
        "UPDATE entries SET body = replace(body, '\"contest\"', '\"context\"') WHERE code = ?",
        "DELETE FROM entries WHERE code = ? AND checkpoint",
        'DELETE FROM entries WHERE code = ? AND CAST(body AS TEXT) LIKE \'%"action":"raise 9"%\'',
    ]
    server = start_server()
    sound, *damaged = tables = [in_play(server) for _ in range(1 + len(damage))]
    for table in tables:
        table.act("raise 9")
        table.act("call")
    server.stop()
    with database(server) as db:
        for table, statement in zip(damaged, damage, strict=True):
            assert db.execute(statement, (table.code,)).rowcount
        others = "SELECT * FROM entries WHERE code != ?", (sound.code,)
        before = db.execute(*others).fetchall()
        server.start()
        answers = [table.request("GET", "").json().get("error", {}) for table in damaged]
        assert [error.get("code") for error in answers] == ["unreadable-table"] * len(damage)
        sound.act("call")
        assert db.execute(*others).fetchall() == before
