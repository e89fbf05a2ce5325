import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.room import RemoteTable, until

CHECKOUT = Path(__file__).parents[2]


def serve(*arguments):
    command = [sys.executable, "-m", "cardtable", "serve", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_a_busy_port_gets_a_plain_message(server, tmp_path):
    ran = serve("--port", server.port, "--data", tmp_path)
    assert ran.returncode == 1
    assert f"port {server.port} is already in use" in ran.stderr
    assert "Traceback" not in ran.stderr


@pytest.mark.parametrize("url", ["cards.example", "ftp://cards.example", "https://x:y", "http://"])
def test_a_public_url_must_be_one(url):
    ran = serve("--public-url", url)
    assert (ran.returncode, "--public-url" in ran.stderr) == (2, True)


def test_invitations_point_at_the_public_url(start_server):
    server = start_server("--public-url", "https://cards.example/")
    table = server.table()
    assert table.link == f"https://cards.example/t/{table.code}"
    assert server.http.get("/api/room").json()["reach"] == "public"
    assert "█" in server.log.read_text()


def test_lan_invitations_point_at_the_address_that_is_printed(start_server):
    server = start_server("--lan")
    printed = server.log.read_text()
    if server.http.get("/api/room").json()["reach"] == "lan":
        address = server.table().link.partition("/t/")[0]
        assert "127.0.0.1" not in address
        assert f"can join at {address}" in printed
        assert "█" in printed
    else:
        assert "on no network" in printed


def scene_file(folder, **components):
    path = folder / "scene.json"
    path.write_text(json.dumps({"Dealer": {"components": components}}))
    return str(path)


def test_a_scene_opens_a_table_with_its_seats_stakes_and_bots(start_server, tmp_path):
    dealer = {"occupiedSeats": [0, 2, 5], "roomCode": "table-7"}
    director = {"stack": 500, "blinds": [5, 10], "bots": {"5": "random"}}
    scene = scene_file(tmp_path, DeckDealer=dealer, PokerTableDirector=director)
    server = start_server("--scene", scene)
    link = until(lambda: re.search(r"(\S+/t/(\w+))#host=(\S+)", server.log.read_text()))
    table = RemoteTable(server, {"link": link[1], "code": link[2], "hostToken": link[3]})
    table.join("Ada")
    table.start()
    view = table.view()
    assert [seat and seat["bot"] for seat in view["seats"]] == [None, None, "random"]
    assert (view["settings"]["stack"], view["settings"]["blinds"]) == (500, [5, 10])


@pytest.mark.parametrize(
    ("components", "cause"),
    [
        ({}, "no DeckDealer or PokerSeating"),
        ({"PokerSeating": {"cardsPerPlayer": 13, "riverSize": 0}}, "name no game"),
        ({"PokerSeating": {"npcCount": 12}}, "2 to 10"),
    ],
)
def test_a_scene_that_is_no_table_is_refused_by_name(tmp_path, components, cause):
    ran = serve("--port", 0, "--data", tmp_path, "--scene", scene_file(tmp_path, **components))
    assert (ran.returncode, ran.stdout) == (1, "")
    assert re.search(f"scene.json: .*{cause}", ran.stderr)


def test_the_wheel_serves_the_page_from_outside_the_checkout(start_server, tmp_path, monkeypatch):
    install = ["install", "--quiet", "--no-deps", "--target", tmp_path, CHECKOUT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, timeout=200)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "cardtable/web/marker.txt").write_text("from the wheel")
    server = start_server(command=[tmp_path / "bin/cardtable"])
    assert server.http.get("/static/marker.txt").text == "from the wheel"
    assert server.http.get("/static/js/main.js").status_code == 200
    assert (tmp_path / "cardtable/py.typed").exists()


def test_the_other_commands_start_without_the_server():
    program = "import sys, cardtable.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "cardtable.cli.serve" in loaded
    assert not loaded & {"cardtable.server", "cardtable.store", "starlette", "uvicorn"}
