"""A club across kills, nodes, backups and clearing out. `CARDTABLE_KILLS=20` is the long form."""

import os
import random
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from copy import copy

import httpx
import pytest
from click.testing import CliRunner

from cardtable.cli import main
from tests.club import PIN, RemoteClub, refusal
from tests.room import Server, until

KILLS = int(os.environ.get("CARDTABLE_KILLS", "3"))


def at(server, club):
    twin = copy(club)
    twin.server = server
    return twin


def with_a_night(server):
    club = RemoteClub(server, "Ada", "بهار")
    table = club.table("holdem", "Ada", "بهار")
    table.start()
    club.finish(table)
    club.command("plan", at=7e9, note="Bring tea")
    assert sorted(line["net"] for line in club.get("/standings")["members"]) == [-1, 1]
    return club, table


def books(club):
    return [club.get(path) for path in ("/export.json", "/standings", "/nights", "/members/2")]


def test_two_nodes_share_a_club_and_its_count_of_guesses(start_server, url, postgres):
    one, two = (start_server("--database", url) for _ in range(2))
    club, table = with_a_night(one)
    both = club, at(two, club)
    assert books(both[1]) == books(club)
    table.at(two).start()
    club.finish(table)
    assert [each.get("/members/1")["hands"] for each in both] == [2, 2]

    def at_once(path, body):
        with ThreadPoolExecutor(12) as threads:
            return Counter(threads.map(lambda each: each.post(path, body).status_code, both * 6))

    assert at_once("/sign-in", {"name": "Ada", "pin": "000000"}) == {401: 5, 429: 7}
    assert at_once("/members", {"name": "Cy", "pin": PIN}) == {201: 1, 409: 11}
    with table.at(two).socket(table.tokens[1]) as socket:
        socket.receive()
        club.command("remove", member=2)
        assert socket.receive(lambda message: "error" in message)["error"]["code"] == "bad-token"
    assert refusal(both[1].request("GET", "", club.tokens["بهار"])) == (401, "bad-token")
    club.request("DELETE", "", club.owner).raise_for_status()
    assert refusal(both[1].request("GET", "", club.owner)) == (404, "unknown-club")
    for name in ("entries", "hands", "results"):
        assert postgres.sql(f"SELECT count(*) FROM cardtable.{name}") == [(0,)]


class Regulars:
    """Two members who play short nights, asking any node again until one answers."""

    def __init__(self, club, urls, seed):
        self.club, self.urls, self.dice = club, urls, random.Random(seed)
        self.http = httpx.Client(timeout=30, trust_env=False)
        self.nets = {}

    def ask(self, method, path, token, body=None):
        def answered():
            url, headers = self.dice.choice(self.urls), {"Authorization": f"Bearer {token}"}
            with suppress(httpx.TransportError):
                answer = self.http.request(method, f"{url}/api{path}", headers=headers, json=body)
                return answer.status_code != 503 and [answer.json()]

        return until(answered, seconds=60)[0]

    def play_until(self, stop):
        with self.http:
            while not stop.is_set():
                self.night()

    def night(self):
        """The small blind folds. The next hand is folded too, or goes with the deleted table."""
        ask, tokens, blind = self.ask, self.club.tokens.values(), self.dice.randint(1, 50)
        settings = {"game": "holdem", "seats": 2, "pace": 0, "turnSeconds": 0}
        settings["blinds"] = [blind, 2 * blind]
        made = ask("POST", f"/clubs/{self.club.code}/tables", self.club.owner, settings)
        table, host, nets = f"/tables/{made['code']}", made["hostToken"], {1: 0, 2: 0}
        seats = [ask("POST", f"{table}/seats", token, {})["token"] for token in tokens]

        def dealt(hand):
            view = [ask("GET", table, token) for token in seats][-1]
            return view["hand"] == hand and view["toAct"] is not None and view

        def play(view, action):
            body = {"turn": view["turn"], "action": action}
            assert "error" not in ask("POST", f"{table}/actions", seats[view["toAct"]], body)

        def fold(view, chips):
            play(view, "fold")
            nets[1 + view["toAct"]] -= chips
            nets[2 - view["toAct"]] += chips

        ask("POST", f"{table}/start", host, {})
        fold(until(lambda: dealt(1)), blind)
        view = until(lambda: dealt(2))
        if self.dice.random() < 0.5:
            ask("POST", f"{table}/commands", host, {"type": "end"})
            play(view, f"raise {4 * blind}")
            fold(dealt(2), 2 * blind)
        else:
            ask("DELETE", table, host)
        self.nets[made["code"]] = [nets]


@pytest.mark.timeout(120 + 10 * KILLS)
@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_kills_lose_and_double_no_result(start_server, request, store):
    if store == "sqlite":
        nodes = [start_server()]
    else:
        nodes = [start_server("--database", request.getfixturevalue("url")) for _ in range(2)]
    club, moments, stop = RemoteClub(nodes[0], "Ada", "Bo"), random.Random(7), threading.Event()
    pairs = [Regulars(club, [node.url for node in nodes], seed) for seed in range(4)]
    with ThreadPoolExecutor(len(pairs)) as threads:
        playing = [threads.submit(pair.play_until, stop) for pair in pairs]
        try:
            for _ in range(KILLS):
                time.sleep(moments.uniform(0.05, 0.5))
                (node := moments.choice(nodes)).kill()
                node.start()
        finally:
            stop.set()
        for pair in playing:
            pair.result()
    played = {table: nets for pair in pairs for table, nets in pair.nets.items()}
    page = club.get("/nights")
    nights = page["nights"]
    while page["more"]:
        page = club.get(f"/nights?before={nights[-1]['night']}")
        nights += page["nights"]
    kept = {
        night["table"]: [{p["member"]: p["net"] for p in r["players"]} for r in night["results"]]
        for night in nights
    }
    assert (kept, len(nights)) == (played, len(played))
    for node in nodes:
        for line in at(node, club).get("/standings")["members"]:
            assert line["net"] == sum(nets[line["member"]] for [nets] in played.values())
    print(f"{len(nights)} nights, {KILLS} kills")


def test_backup_and_migrate_carry_a_club(start_server, url, tmp_path):
    server, restored = start_server(), Server(tmp_path)
    club, table = with_a_night(server)
    deleted = club.table("holdem", "Ada", "بهار")
    deleted.start()
    club.finish(deleted)
    deleted.request("DELETE", "", deleted.host).raise_for_status()
    before, hand = books(club), table.request("GET", "/hands/1", club.tokens["Ada"]).json()
    assert len(before[2]["nights"]) == 2
    restored.data.mkdir()
    backup = str(restored.data / "cardtable.sqlite3")
    for call in (["backup", backup, "--data", str(server.data)], ["migrate", backup, url]):
        assert CliRunner().invoke(main, call).exit_code == 0
    try:
        for room in (restored.start(), start_server("--database", url)):
            moved = at(room, club)
            assert books(moved) == before
            token = moved.post("/sign-in", {"name": "Ada", "pin": PIN}).json()["token"]
            assert table.at(room).request("GET", "/hands/1", token).json() == hand
    finally:
        restored.stop()


def test_keep_days_takes_a_clubs_old_hands_and_leaves_its_results(start_server):
    server = start_server("--keep-days", "30")
    club, ended = with_a_night(server)
    left = club.table("holdem", "Ada", "بهار", blinds=[5, 10])
    left.start()
    until(lambda: left.view()["toAct"] is not None)
    left.act("fold")
    server.stop()
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db, db:
        for name in ("entries", "hands", "results"):
            db.execute(f"UPDATE {name} SET at = at - 31 * 86400")
    server.start()
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db:
        until(lambda: db.execute("SELECT count(*) FROM hands").fetchone() == (0,))
    for table in (ended, left):
        assert refusal(table.request("GET", "/hands", club.owner)) == (404, "unknown-table")
    page = club.get("", club.tokens["Ada"])
    won = [max(p["net"] for p in night["results"][0]["players"]) for night in page["nights"]]
    assert (sorted(won), page["tables"]) == ([1, 5], [])
