import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from cardtable.cli import main
from cardtable.store.sqlite.file import claim, connect
from tests.room import RemoteTable
from tests.store.released_journals import FINISHED, FOLDER, open_hand, play, seen
from tests.store.test_releases import known_part

NO_SCHEMA = "SELECT to_regnamespace('cardtable') IS NULL"


@pytest.fixture
def source(tmp_path):
    return shutil.copyfile(FOLDER / "0.1.0.sqlite3", tmp_path / "cardtable.sqlite3")


def migrate(source, url):
    return CliRunner().invoke(main, ["migrate", str(source), url])


def test_a_moved_room_shows_what_it_did_and_plays_on(source, url, start_server):
    before = source.read_bytes()
    assert "Tables: 3. Finished hands: 6." in migrate(source.parent, url).stderr
    assert source.read_bytes() == before
    server = start_server("--database", url)
    for kept in map(json.loads, (FOLDER / "0.1.0.jsonl").read_text().splitlines()):
        table = RemoteTable(server, kept["made"])
        table.tokens = dict(enumerate(kept["tokens"]))
        assert known_part(seen(table), kept["seen"]) == kept["seen"]
        play(table, lambda legal: legal[0])
        open_hand(table, FINISHED + 2)
        assert [hand["hand"] for hand in table.request("GET", "/hands").json()["hands"]] == [
            3,
            2,
            1,
        ]


def test_a_database_with_tables_is_refused(source, url):
    assert migrate(source, url).exit_code == 0
    again = migrate(source, url)
    assert again.exit_code == 1
    assert "already has card tables" in again.stderr


def test_a_running_room_is_refused(source, url, postgres):
    with closing(claim(source)):
        assert "stop it first" in migrate(source, url).stderr
    assert postgres.sql(NO_SCHEMA) == [(True,)]


def test_a_move_that_fails_late_leaves_nothing(source, url, postgres):
    with closing(connect(source)) as db:
        db.execute("UPDATE hands SET format = 'damaged' WHERE hand = 2")
    assert "cannot move the room" in migrate(source, url).stderr
    assert postgres.sql(NO_SCHEMA) == [(True,)]


def test_a_source_that_is_no_room_is_refused(tmp_path, url):
    assert "there is no journal" in migrate(tmp_path, url).stderr
    with closing(sqlite3.connect(tmp_path / "other")) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert "holds no card tables" in migrate(tmp_path / "other", url).stderr
