"""`serve --share`, with a stand-in as the only `cloudflared` on the PATH."""

import os
import signal
import sys
from pathlib import Path

import httpx
import pytest

from tests.cli.test_serve import serve
from tests.room import until


@pytest.fixture
def program(tmp_path, monkeypatch):
    path = tmp_path / "cloudflared"
    path.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
    path.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    return path


def latest(program):
    """The last run's pid, its host name, and the way in through it."""
    pid, port = program.with_name("runs").read_text().split()[-2:]

    def get(path):
        return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False)

    return int(pid), f"stand-in-{pid}.trycloudflare.com", get


def test_the_room_follows_its_tunnel_and_ends_it(program, start_server):
    server = start_server("--share")
    pid, old, get = latest(program)
    table = server.table()
    assert table.link == f"https://{old}/t/{table.code}"
    assert f"can join at https://{old}" in server.log.read_text()
    picture = get(f"/api/tables/{table.code}/qr.svg").raise_for_status().text

    assert get("/metrics").status_code == 404
    assert server.http.get("/metrics").status_code == 200
    for headers in ({"Host": old}, {"X-Forwarded-For": "127.0.0.1"}, {"Cf-Connecting-Ip": "::1"}):
        assert server.http.get("/metrics", headers=headers).status_code == 404

    with table.socket() as socket:
        socket.receive()
        os.kill(pid, signal.SIGKILL)
        link = socket.receive(lambda told: told["table"]["link"] != table.link)["table"]["link"]
    pid, new, get = latest(program)
    assert link == f"https://{new}/t/{table.code}"
    until(lambda: "█" in server.log.read_text().partition(f"can join at https://{new}")[2])
    assert new in (server.data / "address.json").read_text()
    assert get(f"/api/tables/{table.code}/qr.svg").raise_for_status().text != picture
    assert server.http.get("/", headers={"Host": old}).status_code == 400
    for name, status in ((old, 403), (new, 201)):
        headers = {"Origin": f"https://{name}"}
        made = server.http.post("/api/tables", json={"game": "holdem"}, headers=headers)
        assert made.status_code == status

    server.stop()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_room_that_cannot_open_ends_its_tunnel(program, server):
    ran = serve("--share", "--port", 0, "--data", server.data)
    assert (ran.returncode, "another room is using it" in ran.stderr) == (1, True)
    with pytest.raises(ProcessLookupError):
        os.kill(latest(program)[0], 0)


def test_a_tunnel_that_cannot_open_says_why(program, tmp_path):
    program.with_name("offline").touch()
    ran = serve("--share", "--port", 0, "--data", tmp_path)
    assert (ran.returncode, ran.stdout, "no such host" in ran.stderr) == (1, "", True)
    program.unlink()
    ran = serve("--share", "--port", 0, "--data", tmp_path)
    assert (ran.returncode, "brew install cloudflared" in ran.stderr) == (1, True)


@pytest.mark.parametrize("other", [("--workers", 2), ("--public-url", "https://cards.example")])
def test_options_that_cannot_go_with_it_are_named(program, other):
    ran = serve("--share", *other)
    assert (ran.returncode, f"leave {other[0]} out" in ran.stderr) == (2, True)
