import json
import shutil

import pytest

from tests.club import RemoteClub
from tests.room import RemoteTable, Server
from tests.store.released_journals import FINISHED, FOLDER, open_hand, play, seen


def known_part(now, then):
    """`now` without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
@pytest.mark.parametrize("release", ["0.1.0"])
def test_a_releases_journal_shows_what_it_did_and_plays_on(tmp_path, request, release, store):
    if store == "sqlite":
        server = Server(tmp_path)
        server.data.mkdir()
        shutil.copyfile(FOLDER / f"{release}.sqlite3", server.data / "cardtable.sqlite3")
    else:
        server = Server(tmp_path, "--database", request.getfixturevalue("url"))
        request.getfixturevalue("postgres").sql((FOLDER / f"{release}.sql").read_text())
    server.start()
    try:
        families = []
        for kept in map(json.loads, (FOLDER / f"{release}.jsonl").read_text().splitlines()):
            table = RemoteTable(server, kept["made"])
            table.tokens = dict(enumerate(kept["tokens"]))
            assert known_part(seen(table), kept["seen"]) == kept["seen"]
            assert table.view()["toAct"] is not None
            play(table, lambda legal: legal[0])
            open_hand(table, FINISHED + 2)
            hands = table.request("GET", "/hands").json()["hands"]
            assert [hand["hand"] for hand in hands] == [3, 2, 1]
            families.append(table.view()["family"])
        assert families == ["poker", "hokm", "pasur"]
        club = RemoteClub(server, "Ada", "Bo")
        table = club.table("holdem", "Ada", "Bo")
        table.start()
        club.finish(table)
        assert [line["net"] for line in club.get("/standings")["members"]] == [1, -1]
    finally:
        server.stop()
