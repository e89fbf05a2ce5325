"""The room is killed at random moments while people play. `CARDTABLE_KILLS=200` is the long form.

Each party writes down what the room acknowledged, and the kept hands must say exactly the same.
"""

import json
import os
import random
import sqlite3
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

import pytest

from tests.server.kept import check_chips, get, match_actions, poker_moves

KILLS = int(os.environ.get("CARDTABLE_KILLS", "5"))
SEATS = {"holdem": 3, "hokm": 4, "pasur": 2}

# The real command, but sweeping so often that kills also land in the pruning.
SERVE = """
from cardtable.cli import main
from cardtable.server import room
room.SWEEP_SECONDS = 0.05
main()
"""


class Party:
    """The people at one table, who play as fast as the room answers."""

    def __init__(self, server, game, seed):
        self.game, self.random = game, random.Random(seed)
        self.table = server.table(game, seats=SEATS[game], turnSeconds=0, pace=0)
        for seat in range(SEATS[game]):
            self.table.join(f"p{seat}")
        self.table.start()
        self.played = defaultdict(list)
        self.last_turn = -1
        self.unanswered = None
        self.fates = Counter()

    def ask(self, path="", token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"], body = "application/json", json.dumps(body).encode()
        url = f"/api/tables/{self.table.code}{path}"
        self.line.request("POST" if body else "GET", url, body, headers)
        answer = self.line.getresponse()
        text = answer.read()
        assert answer.status == 200, text
        return json.loads(text)

    def connect(self):
        self.line = HTTPConnection("127.0.0.1", self.table.server.port, timeout=30)
        return closing(self.line)

    def play_until_killed(self):
        with suppress(ConnectionError, HTTPException), self.connect():
            self.come_back()
            while True:
                self.step()

    def finish_the_hand(self):
        with self.connect():
            self.come_back()
            view = self.ask()
            hand = view["hand"]
            while view["hand"] == hand and view["toAct"] is not None:
                self.step()
                view = self.ask()

    def come_back(self):
        turn = self.ask()["turn"]
        assert turn > self.last_turn, "an acknowledged action was lost"
        if self.unanswered:
            self.fates["stored" if turn > self.unanswered[2] else "not stored"] += 1
            self.send()
        assert sum(account["net"] for account in self.ask("/ledger")["accounts"]) == 0

    def step(self):
        view = self.ask()
        if view["status"] == "ended":
            self.ask("/start", self.table.host, {})
        elif (seat := view["toAct"]) is None:
            for token in self.table.tokens.values():
                if self.ask("", token)["you"].get("canRebuy"):
                    self.ask("/commands", token, {"type": "rebuy"})
        else:
            action = self.random.choice(self.ask("", self.table.tokens[seat])["legal"])
            self.unanswered = view["hand"], seat, view["turn"], action
            self.send()

    def send(self):
        hand, seat, turn, action = self.unanswered
        self.ask("/actions", self.table.tokens[seat], {"turn": turn, "action": action})
        self.played[hand].append((seat, action))
        self.last_turn, self.unanswered = turn, None

    def check_poker_hands(self):
        hands = range(1, max(self.played) + 1)
        replays = [get(self.table, f"/hands/{hand}").json() for hand in hands]
        assert list(map(poker_moves, replays)) == [self.played[hand] for hand in hands]
        check_chips(self.table, replays)

    def check_match_hands(self):
        sent = [[action for _, action in moves] for _, moves in sorted(self.played.items())]
        assert match_actions(self.table) == sent


@pytest.mark.timeout(120 + 10 * KILLS)
def test_kills_under_load_lose_and_double_nothing(start_server):
    server = start_server(command=(sys.executable, "-c", SERVE))
    parties = [Party(server, game, seed) for seed, game in enumerate([*SEATS, *SEATS])]
    moments = random.Random(7)
    with ThreadPoolExecutor(len(parties)) as threads:
        for _ in range(KILLS):
            playing = [threads.submit(party.play_until_killed) for party in parties]
            time.sleep(moments.uniform(0.05, 0.5))
            server.kill()
            for party in playing:
                party.result()
            server.start()
    for party in parties:
        party.finish_the_hand()
        party.check_poker_hands() if party.game == "holdem" else party.check_match_hands()
        actions = sum(map(len, party.played.values()))
        print(party.game, f"{len(party.played)} hands, {actions} actions, cut off:", party.fates)
    server.stop()
    with closing(sqlite3.connect(server.data / "cardtable.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
