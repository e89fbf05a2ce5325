"""A table's results, through a real room on each kind of database."""

import sqlite3
from contextlib import closing

import pytest

from tests.room import until
from tests.server.kept import get


def ended(server):
    table = server.table(seats=2, turnSeconds=0)
    for name in ("Ada", "Bo"):
        table.join(name)
    table.start()
    until(lambda: table.view()["hand"])
    table.command(table.host, "end")
    table.act("fold")
    return table


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_result_outlives_a_switch_and_a_crash(start_server, request, database):
    arguments = ("--database", request.getfixturevalue("url")) if database == "postgres" else ()
    table = ended(start_server(*arguments))
    table.command(table.host, "switch", game="hokm")
    table.server.kill()
    table.server.start()
    [result] = get(table, "/results").json()["results"]
    assert (result["game"], result["kind"]) == ("holdem", "cash")
    assert [(p["name"], p["net"]) for p in result["players"]] == [("Ada", 1), ("Bo", -1)]


def test_a_damaged_result_is_named(server):
    table = ended(server)
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db, db:
        db.execute("UPDATE results SET body = 'x' WHERE code = ?", (table.code,))
    assert get(table, "/results").json() == {"results": [], "damaged": [1]}


def test_a_join_keeps_an_account_and_marks_the_host(server):
    table = ended(server)
    table.command(table.tokens[0], "leave")
    table.post("/seats", {"name": "Ada", "formerToken": table.tokens[0]}, table.host)
    assert [line["net"] for line in get(table, "/ledger").json()["accounts"]] == [1, -1]
    assert [seat["host"] for seat in table.view()["seats"]] == [True, False]
    assert table.post("/seats", {"name": "Cy", "seat": -1}).status_code == 422
