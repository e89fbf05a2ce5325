"""A real room for tests: `cardtable serve` in a process of its own, on loopback."""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from copy import copy

import httpx
from websockets.sync.client import connect


def until(probe, seconds=15):
    """Poll until `probe` gives something true, and return that."""
    end = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < end, "the awaited state never came"
        time.sleep(0.02)
    return found


class Server:
    """Keeps its port and its data across `kill` and `start`."""

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "cardtable")):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.command = [*command, "serve", "--data", str(self.data), *arguments]
        self.port = 0

    def start(self):
        with self.log.open("w") as log:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.log.parent)

        def opened():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(r"open at (http://127\.0\.0\.1:(\d+))", self.log.read_text())

        found = until(opened, seconds=60)
        self.url, self.port = found[1], int(found[2])
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)
        self.http.get("/healthz").raise_for_status()
        return self

    def kill(self):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.http.close()
        self.process.send_signal(how)
        self.process.wait(20)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def table(self, game="holdem", **settings):
        """Make a table. `pace=0` makes bots instant and skips the rest between hands."""
        made = self.http.post("/api/tables", json={"game": game, **settings})
        assert made.status_code == 201, made.text
        return RemoteTable(self, made.json())


class RemoteTable:
    """One table, driven through its routes. `tokens` maps each person's seat to their token."""

    def __init__(self, server, made):
        self.server = server
        self.code, self.link, self.host = made["code"], made["link"], made["hostToken"]
        self.tokens = {}

    def at(self, server):
        """The same table and tokens, through another node."""
        twin = copy(self)
        twin.server = server
        return twin

    def request(self, method, path, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"/api/tables/{self.code}{path}"
        return self.server.http.request(method, url, headers=headers, **arguments)

    def post(self, path, body, token=None):
        return self.request("POST", path, token, json=body)

    def join(self, name):
        seat = self.post("/seats", {"name": name}).raise_for_status().json()
        self.tokens[seat["seat"]] = seat["token"]
        return seat["token"]

    def add_bot(self, level="casual"):
        self.post("/seats", {"bot": level}, self.host).raise_for_status()

    def start(self, **body):
        self.post("/start", body, self.host).raise_for_status()

    def command(self, token, kind, **fields):
        return self.post("/commands", {"type": kind, **fields}, token).raise_for_status().json()

    def view(self, token=None):
        return self.request("GET", "", token).raise_for_status().json()

    def act(self, action):
        """Play for whichever person is to act."""
        view = self.view()
        body = {"turn": view["turn"], "action": action}
        return self.post("/actions", body, self.tokens[view["toAct"]]).raise_for_status()

    @contextmanager
    def socket(self, token=None, **hello):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/socket"
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token, **hello}))
            yield Socket(socket)


class Socket:
    def __init__(self, raw):
        self.raw = raw

    def send(self, **message):
        self.raw.send(json.dumps(message))

    def receive(self, wanted=lambda message: True):
        """The next message that is `wanted`."""
        while not wanted(message := json.loads(self.raw.recv(timeout=15))):
            pass
        return message
