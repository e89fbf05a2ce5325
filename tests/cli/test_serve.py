import subprocess
import sys
from pathlib import Path

import pytest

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


def test_the_wheel_serves_the_page_from_outside_the_checkout(start_server, tmp_path, monkeypatch):
    install = ["install", "--quiet", "--no-deps", "--target", tmp_path, CHECKOUT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, timeout=200)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "cardtable/server/web/marker.txt").write_text("from the wheel")
    server = start_server(command=[tmp_path / "bin/cardtable"])
    assert server.http.get("/static/marker.txt").text == "from the wheel"
    assert server.http.get("/static/js/main.js").status_code == 200
    assert (tmp_path / "cardtable/py.typed").exists()
