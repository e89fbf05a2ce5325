"""Who is let in: names, origins, the password, and the room's headers."""

import socket
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.room import RemoteTable, Server

PASSWORD = "رمز 100% open"
HOLDEM = {"game": "holdem"}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    arguments = "--public-url", "https://Cards.example:443/play", "--password", PASSWORD
    room = Server(tmp_path_factory.mktemp("room"), *arguments, "--keep-days", "30").start()
    yield room
    room.stop()


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]


def make_table(room, password, address="192.0.2.1"):
    headers = {"Authorization": f"Bearer {quote(password)}", "X-Forwarded-For": address}
    return room.http.post("/api/tables", json=HOLDEM, headers=headers)


@pytest.mark.parametrize(
    "host", ["LOCALHOST:1", "192.0.2.7", "[::1]:80", socket.gethostname(), "cards.example"]
)
def test_the_room_answers_to_its_own_names(public, host):
    assert public.http.get("/api/room", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.example", "cards.example.other.example", "127.0.0.1.example", "localhost; x"]
)
def test_any_other_name_is_refused_with_advice(public, host):
    answer = public.http.get("/", headers={"Host": host})
    assert refusal(answer) == (400, "bad-host")
    assert "--public-url" in answer.text


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_changes_nothing_and_gets_no_socket(server, origin):
    table = server.table()
    answer = server.http.post(
        f"/api/tables/{table.code}/seats", json={"name": "Ada"}, headers={"Origin": origin}
    )
    assert refusal(answer) == (403, "bad-origin")
    assert not any(table.view()["seats"])
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table.code}/socket"
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin=origin, proxy=None):
        pass
    assert "ERROR" not in server.log.read_text()


def test_an_allowed_origin_uses_the_routes_and_the_socket_and_no_other_does(start_server):
    room = start_server("--allow-origin", "https://Game.example:443/play/")
    table, game, other = room.table(), "https://game.example", "https://other.example"
    seats, shared = f"/api/tables/{table.code}/seats", "access-control-allow-origin"
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    assert room.http.options(seats, headers=asks | {"Origin": game}).headers[shared] == game
    for name, status in (("Ada", 201), ("", 422)):
        answer = room.http.post(seats, json={"name": name}, headers={"Origin": game})
        assert (answer.status_code, answer.headers[shared]) == (status, game)
    url = f"ws://127.0.0.1:{room.port}/api/tables/{table.code}/socket"
    with connect(url, origin=game, proxy=None) as line:
        line.send('{"type": "hello"}')
        assert '"Ada"' in line.recv(10)

    answer = room.http.post(seats, json={"name": "Bo"}, headers={"Origin": other})
    assert refusal(answer) == (403, "bad-origin")
    assert shared not in answer.headers
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin=other, proxy=None):
        pass


def test_the_hosts_origin_and_the_public_one_are_let_in(public):
    code = make_table(public, PASSWORD).json()["code"]
    for origin in (public.url, "https://cards.example"):
        seat = public.http.post(
            f"/api/tables/{code}/seats", json={"name": "Ada"}, headers={"Origin": origin}
        )
        assert seat.status_code == 201


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/room", "/nowhere"])
def test_each_answer_has_the_security_headers(server, path):
    headers = server.http.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert {"default-src 'none'", "frame-ancestors 'none'"} < set(policy.split("; "))
    assert f"ws://127.0.0.1:{server.port}" in policy
    assert "unsafe" not in policy
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("path", ["/", "/play", "/play/", "/t/abc", "/play/t/abc"])
def test_a_proxy_may_keep_the_prefix_or_take_it_off(public, path):
    assert '<base href="/play/"' in public.http.get(path).text


def test_making_a_table_needs_the_password_and_joining_does_not(public, server):
    assert public.http.get("/api/room").json()["password"] is True
    assert server.http.get("/api/room").json()["password"] is False
    assert refusal(public.http.post("/api/tables", json=HOLDEM)) == (401, "bad-password")
    assert refusal(make_table(public, "wrong")) == (401, "bad-password")
    assert RemoteTable(public, make_table(public, PASSWORD).json()).join("Ada")


def test_after_ten_wrong_passwords_even_the_right_one_waits(public):
    answers = [make_table(public, str(guess), "192.0.2.2") for guess in range(11)]
    assert [answer.status_code for answer in answers] == [401] * 10 + [429]
    assert refusal(make_table(public, PASSWORD, "192.0.2.2")) == (429, "too-many")
    assert make_table(public, PASSWORD, "192.0.2.3").status_code == 201


def test_only_the_host_deletes_a_table(server):
    table = server.table()
    assert refusal(table.request("DELETE", "")) == (401, "no-token")
    assert refusal(table.request("DELETE", "", server.table().host)) == (401, "bad-token")
    assert refusal(table.request("DELETE", "", table.join("Ada"))) == (403, "host-only")
    assert table.request("DELETE", "", table.host).status_code == 200
    assert refusal(table.request("GET", "")) == (404, "unknown-table")


def test_sigterm_exits_cleanly_with_sockets_open_and_no_secret_written(start_server, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PASSWORD", "open-sesame")
    room = start_server()
    assert make_table(room, "wrong").status_code == 401
    table = RemoteTable(room, make_table(room, "open-sesame").json())
    token = table.join("Ada")
    table.start(fill="casual")
    with table.socket(token, hostToken=table.host) as seat:
        seat.receive()
        room.stop()
    assert room.process.returncode == 0
    assert "ERROR" not in room.log.read_text(), "uvicorn had to cancel what did not close"
    written = b"".join(path.read_bytes() for path in (room.log, *room.data.iterdir()))
    for secret in (token, table.host, "open-sesame"):
        assert secret.encode() not in written
