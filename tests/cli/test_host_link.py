import os
import subprocess
import sys

import pytest

from cardtable.server import passes
from cardtable.store.sqlite import SqliteJournal
from cardtable.table.refusal import Refusal
from tests.club import RemoteClub


def cardtable(*arguments):
    """Run a command whose output Python would write as Windows does to a file."""
    command = [sys.executable, "-m", "cardtable", *map(str, arguments)]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=60)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_pass_makes_one_new_host_of_its_own_table(start_server, request, store):
    database = ("--database", request.getfixturevalue("url")) if store == "postgres" else ()
    server = start_server(*database)
    table, other = server.table(), server.table()
    token = table.join("شیرین")
    table.command(table.host, "pass-host", seat=0)
    where = ("--data", server.data, *database)
    link, _, secret = cardtable("host-link", table.link, *where).stdout.strip().partition("#pass=")
    assert link == table.link
    listed = cardtable("host-link", *where).stdout.splitlines()
    assert {line.split()[0]: line.split()[-1] for line in listed} == {
        table.code: "شیرین",
        other.code: "nobody",
    }

    assert [table.post("/host", {}, wrong).status_code for wrong in (None, token)] == [401, 401]
    assert other.post("/host", {}, secret).status_code == 401
    host = table.post("/host", {}, secret).json()["hostToken"]
    assert table.post("/host", {}, secret).status_code == 401
    assert table.view(host)["you"]["host"]
    view = table.view(token)
    assert (view["you"]["seat"], view["you"]["host"], view["seats"][0]["host"]) == (0, False, True)


def test_a_pass_makes_one_new_owner_of_its_own_club(start_server):
    server = start_server()
    club, other = RemoteClub(server, "شیرین"), RemoteClub(server)
    link, where = f"{server.url}/c/{club.code}", ("--data", server.data)
    printed, _, secret = cardtable("owner-link", link, *where).stdout.strip().partition("#pass=")
    assert printed == link
    listed = cardtable("owner-link", *where).stdout.splitlines()
    assert set(listed) == {f"{club.code}  Friday: شیرین", f"{other.code}  Friday: nobody"}

    assert other.post("/owner", {}, secret).status_code == 401
    owner = club.post("/owner", {}, secret).json()["ownerToken"]
    assert club.post("/owner", {}, secret).status_code == 401
    assert club.request("GET", "", club.owner).status_code == 401
    assert club.get("", club.tokens["شیرین"])["news"][0]["type"] == "recovered"
    club.command("reset-pin", owner, member=1, pin="another")


def test_a_pass_lapses_and_serves_one_role(tmp_path, run, monkeypatch):
    async def check():
        journal = SqliteJournal(tmp_path / "journal")
        secret = await passes.issue(journal, "owner", "code")
        with pytest.raises(Refusal):
            await passes.redeem(journal, secret, "host", "code")
        later = passes._now(journal) + passes.PASS_SECONDS + 1
        monkeypatch.setattr(passes, "_now", lambda _: later)
        with pytest.raises(Refusal):
            await passes.redeem(journal, secret, "owner", "code")
        await passes.issue(journal, "owner", "code")
        assert len(await journal.unused_since(later)) == 1
        await journal.close()

    run(check())


def test_a_wrong_folder_or_table_is_named(server, tmp_path):
    ran = cardtable("host-link", "--data", tmp_path)
    assert (ran.returncode, "no journal" in ran.stderr, list(tmp_path.iterdir())) == (1, True, [])
    ran = cardtable("host-link", "2" * 12, "--data", server.data)
    assert (ran.returncode, "no such table" in ran.stderr) == (1, True)


def test_a_persian_name_is_replayed_whatever_the_code_page(server, tmp_path):
    table = server.table(seats=2, turnSeconds=0)
    table.join("شیرین")
    table.join("Bo")
    table.start()
    table.act("fold")
    (path := tmp_path / "hand.phh").write_bytes(table.request("GET", "/hands/1/export").content)
    ran = cardtable("replay", path)
    assert (ran.returncode, "شیرین" in ran.stdout) == (0, True), ran.stderr
