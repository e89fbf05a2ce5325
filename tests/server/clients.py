"""People who play on through a room's troubles, and write down all that it tells them."""

import json
import random
import time
from collections import Counter, defaultdict
from http.client import HTTPConnection, HTTPException
from threading import Event, Lock

from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus
from websockets.sync.client import connect

from tests.room import until

# Longer than nginx waits for a frozen node.
PATIENCE_SECONDS = 3
QUIET_SECONDS = 0.75
# What every viewer of one turn must see alike.
PUBLIC = ("hand", "toAct", "board")


class Trouble(Exception):
    """The room has said that it cannot answer now."""


class Party:
    """One table's clients. `seats` names each seat's devices, or its bot."""

    def __init__(self, site, seats, **settings):
        self.table = site.table(seats=len(seats), timeBank=0, pace=0.05, **settings)
        self.game, self.clocked = settings["game"], settings["turnSeconds"] > 0
        self.name = f"{self.game} ({', '.join(seats)})"
        self.beat, self.phase = 0.2, random.random()
        self.rematch = Lock()
        self.gone = Event()
        self.clients = []
        for seat, devices in enumerate(seats):
            if devices == "bot":
                self.table.add_bot()
            else:
                self.table.join(f"p{seat}")
                self.clients += [DEVICES[device](self, seat) for device in devices.split("+")]
        self.table.start()

    @property
    def turn(self):
        """The latest turn that anyone knows the table to have reached."""
        return max(client.turn for client in self.clients)

    def end(self):
        """Hurry to the end of this hand, and deal no more."""
        self.rematch.acquire()
        self.beat = 0.04
        until(lambda: self.table.post("/commands", {"type": "end"}, self.table.host).is_success)

    def wait_a_beat(self):
        """A table keeps one beat, so that two devices of one seat answer at the same moment."""
        time.sleep(self.beat - (time.monotonic() + self.phase) % self.beat)


class Client:
    """One device of a person. It thinks again before each try, so a turn may get rival answers."""

    # As long as the page waits at first.
    retry_seconds = (0.15, 0.3)

    def __init__(self, party, seat):
        self.party, self.seat, self.token = party, seat, party.table.tokens[seat]
        self.path, self.port = f"/api/tables/{party.table.code}", party.table.server.port
        self.turn = 0
        """A socket may show it only a moment after HTTP has acknowledged an action."""
        self.status = None
        self.sent = defaultdict(set)
        self.acknowledged = []
        """Each turn and action that got a 200."""
        self.shown = []
        """Each turn shown, with when that was, the public keys and this seat's cards."""
        self.stories = []
        """Each hand's number and events, as one socket told them."""
        self.troubles = Counter()

    @property
    def shown_turn(self):
        return self.shown[-1][0] if self.shown else 0

    def play(self):
        cuts = (Trouble, OSError, HTTPException, ConnectionClosed, InvalidMessage)
        while not self.party.gone.is_set():
            try:
                self.attend()
            except cuts as error:
                self.troubles[str(error) if type(error) is Trouble else type(error).__name__] += 1
                self.party.gone.wait(random.uniform(*self.retry_seconds))

    def ask(self, path="", body=None, token=None):
        """The answer, or `None` if the table has moved on."""
        headers = {"Authorization": f"Bearer {token or self.token}"}
        line = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            if body is None:
                line.request("GET", self.path + path, headers=headers)
            else:
                headers["Content-Type"] = "application/json"
                line.request("POST", self.path + path, json.dumps(body).encode(), headers)
            answer = line.getresponse()
            text = answer.read()
        finally:
            line.close()
        if answer.status in (502, 503, 504):
            raise Trouble(answer.status)
        if answer.status == 200:
            return json.loads(text)
        return self.refused(json.loads(text)["error"])

    def refused(self, error):
        if error["code"] == "try-again":
            raise Trouble(error["code"])
        assert error["code"] in ("stale-turn", "cannot-rebuy"), error
        self.troubles[error["code"]] += 1

    def see(self, table, known):
        """`known` is the turn that somebody had heard of before this table was asked for."""
        turn = table["turn"]
        assert turn >= max(self.shown_turn, known), f"the turn went back at {self.party.name}"
        self.turn, self.status = max(self.turn, turn), table["status"]
        public = [table[key] for key in PUBLIC]
        self.shown.append((turn, time.monotonic(), public, table["cards"]))

    def answer(self, table):
        """Do what the table waits for from this person. Returns any action to send."""
        if table["status"] == "ended" and self.party.rematch.acquire(blocking=False):
            try:
                self.ask("/start", {}, self.party.table.host)
            finally:
                self.party.rematch.release()
        elif table["you"].get("canRebuy"):
            self.ask("/commands", {"type": "rebuy"})
        elif table["seats"][self.seat]["sittingOut"]:
            self.ask("/commands", {"type": "sit-in"})
        elif table["toAct"] == self.seat:
            return self.choose(table)
        return None

    def choose(self, table):
        action = random.choice(table["legal"])
        self.party.wait_a_beat()
        self.sent[table["turn"]].add(action)
        return {"turn": table["turn"], "action": action}

    def post(self, move):
        if self.ask("/actions", move) is not None:
            self.acknowledged.append((move["turn"], move["action"]))
            self.turn = max(self.turn, move["turn"] + 1)


class Poller(Client):
    """Only uses HTTP."""

    def attend(self):
        known = self.party.turn
        self.see(table := self.ask(), known)
        if move := self.answer(table):
            self.post(move)
        else:
            time.sleep(self.party.beat / 2)


class Listener(Client):
    """Hears and acts on a socket, which it probes when it is quiet."""

    def attend(self):
        known, url = self.party.turn, f"ws://127.0.0.1:{self.port}{self.path}/socket"
        waits = {"open_timeout": PATIENCE_SECONDS, "close_timeout": 0}
        try:
            with connect(url, proxy=None, max_queue=None, **waits) as self.socket:
                self.send(type="hello", token=self.token)
                self.listen(known)
        except InvalidStatus as refusal:
            if refusal.response.status_code < 500:
                raise
            raise Trouble(refusal.response.status_code) from None

    def listen(self, known):
        table = answered = None
        while not self.party.gone.is_set():
            try:
                message = self.receive(0 if table is not answered else QUIET_SECONDS)
            except TimeoutError:
                if table is not answered:
                    if move := self.answer(answered := table):
                        self.post(move)
                    continue
                self.send(type="ping")
                message = self.receive(PATIENCE_SECONDS / 2)
            if message["type"] == "error":
                self.refused(message["error"])
            elif message["type"] == "table":
                self.see(table := message["table"], known)
                self.hear(message["events"])

    def hear(self, events):
        for event in events:
            if event["type"] == "hand":
                self.stories.append((event["amount"], []))
            elif self.stories:
                self.stories[-1][1].append(event)

    def receive(self, seconds):
        return json.loads(self.socket.recv(seconds))

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def post(self, move):
        self.send(type="action", **move)


class Page(Listener):
    """Hears on a socket and acts over HTTP."""

    post = Client.post


class Sleeper(Listener):
    """Lets each clock run out, and sits in again. If its node dies, another must run its clock."""

    retry_seconds = (6, 6)

    def choose(self, table):
        return None


DEVICES = {"http": Poller, "socket": Listener, "page": Page, "asleep": Sleeper}
