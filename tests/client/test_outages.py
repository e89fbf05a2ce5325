"""A bot that arrives during an outage. One that is seated meets them in web/test_rolling.py."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cardtable.client import TableError, link, play
from tests.client.test_seat import Recorder


@pytest.mark.parametrize(
    ("failing", "code", "error"),
    [
        ("GET", "try-again", "unreachable"),
        ("GET", "unreadable-table", "unreadable-table"),
        ("POST", "try-again", "unreachable"),
    ],
)
def test_a_table_is_asked_for_again_but_a_seat_only_once(monkeypatch, failing, code, error):
    methods = []

    class Room(BaseHTTPRequestHandler):
        def answer(self):
            methods.append(self.command)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            fails = self.command == failing
            self.send_response(503 if fails else 200)
            self.end_headers()
            body = {"error": {"code": code, "message": "not now"}} if fails else {}
            self.wfile.write(json.dumps(body).encode())

        do_GET = do_POST = answer

    monkeypatch.setattr(link, "_PAUSES", (0, 0))
    with HTTPServer(("127.0.0.1", 0), Room) as room:
        Thread(target=room.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(TableError, match="not now") as refused:
            play(f"http://127.0.0.1:{room.server_port}/t/abcd", Recorder())
        room.shutdown()
    assert refused.value.code == error
    assert methods == (["GET"] * 3 if failing == "GET" else ["GET", "POST"])
