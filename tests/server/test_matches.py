import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cardtable.server.room import Address, Room
from cardtable.store.sqlite import SqliteJournal
from cardtable.table import play, seating
from tests.room import until

HEARTS = str(Path(__file__).parents[2] / "examples/hearts.py")


def play_to_the_end(table, token):
    def ended():
        view = table.view(token)
        if view["legal"]:
            table.act(view["legal"][0])
        return view["status"] == "ended" and view

    return until(ended, seconds=60)


@pytest.mark.parametrize("game", ["hokm", "pasur"])
def test_a_match_is_reported_and_its_export_replays(server, tmp_path, game):
    table = server.table(game, target=1, pace=0)
    token = table.join("Ada")
    table.start(fill="casual")
    view = play_to_the_end(table, token)
    assert f'cardtable_hands_total{{game="{game}"}}' in server.http.get("/metrics").text
    log = (server.data / "telemetry.jsonl").read_text()
    assert json.loads(log.splitlines()[-1])["result"] == view["match"]["scores"]
    assert "Ada" not in log
    assert table.code not in log
    file = tmp_path / "hands.jsonl"
    file.write_bytes(table.request("GET", "/hands/export", token).content)
    command = [sys.executable, "-m", "cardtable", "replay", "--json", file]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert json.loads(lines[-1])["payoffs"] == view["payoffs"]


def test_a_dropped_player_is_covered_after_the_wait_and_handed_back(run, tmp_path, monkeypatch):
    monkeypatch.setattr("cardtable.server.live.timer.LEASE_SECONDS", 0.5)

    async def story():
        room = Room(SqliteJournal(tmp_path / "room.sqlite3"), Address("", "computer"))
        live = await room.table((await room.open_table({"game": "pasur", "pace": 0}))[0])
        for name in "ab":
            player = await live.run(lambda table, _, n=name: seating.seat_person(table, n, n))
            live.presence.connect(player.id)
            await live.hear_from(player)
        await live.run(lambda table, now: play.start(table, None, "seed", now))
        await asyncio.sleep(0.6)
        live.presence.disconnect(1, live.node.now())
        live.notice_presence()
        await asyncio.sleep(0.1)
        assert live.table.hand.to_act == 0
        async with asyncio.timeout(10):
            while live.table.hand.to_act == 0:
                await asyncio.sleep(0.05)
        assert live.table.person("a").covered
        await live.hear_from(live.table.person("a"))
        assert not live.table.person("a").away
        await room.close()

    run(story())


def test_a_plugins_table_is_played_and_waits_whole_for_its_plugin(start_server):
    server = start_server("--plugin", HEARTS)
    table = server.table("hearts", target=1, pace=0)
    token = table.join("Ada")
    table.start(fill="random")
    cards = table.view(token)["cards"]
    server.kill()
    with_plugin, server.command = server.command, server.command[:-2]
    assert "--plugin" in server.start().http.get(f"/api/tables/{table.code}").text
    server.kill()
    server.command = with_plugin
    server.start()
    assert table.view(token)["cards"] == cards
    assert min(play_to_the_end(table, token)["match"]["scores"]) < 0


@pytest.mark.parametrize(
    ("source", "cause"), [("x = 1", "must set GAME"), ("\n1 / 0", "line 2: ZeroDivisionError")]
)
def test_a_broken_plugin_is_named(tmp_path, source, cause):
    file = tmp_path / "game.py"
    file.write_text(source)
    command = [sys.executable, "-m", "cardtable", "serve", "--plugin", file]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, cause in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)
