"""Bots in the seats that nobody holds, and the peer as a browser drives it."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect

from cardtable.scene.browser import BrowserScene
from cardtable.scene.lockstep import digests, relay

SCENE = """{ // Three seats.
  "DeckDealer": {"roomCode": "%s", "playerCount": 3},
  "PokerTableDirector": {"hands": 4, "bots": {"1": "random"}},
}"""


def scrypt(password, salt, *costs):
    return digests.scrypt(bytes.fromhex(password), bytes.fromhex(salt), *costs).hex()


class Tab:
    """Does what the npm package's worker does. While `playing`, it checks or calls."""

    def __init__(self, url, name, *, any_seat=True, seat=0, code="table-7", playing=True):
        self.scene, self.events, self.playing = BrowserScene(SCENE % code, "t.json"), [], playing
        self.scene.sit(seat)
        self.scene.share(name, True, any_seat, scrypt)
        self.task = asyncio.create_task(self._run(url))

    def heard(self, name):
        return [event[name] for event in self.events if name in event]

    async def hear(self, name, wanted=lambda _: True):
        async with asyncio.timeout(30):
            while not (found := list(filter(wanted, self.heard(name)))):
                await asyncio.sleep(0.005)
        return found[0]

    async def close(self):
        self.task.cancel()
        with suppress(asyncio.CancelledError):
            await self.task

    async def _run(self, url):
        async with connect(url, proxy=None) as socket:
            self.scene.connect()
            async for text in socket:
                self.scene.receive(text)
                self.scene.advance()
                while any((output := json.loads(self.scene.take_output())).values()):
                    for message in output["send"]:
                        await socket.send(message)
                    for event in output["events"]:
                        self._take(event)

    def _take(self, event):
        self.events.append(event)
        if "lockstep.joined" in event:
            self.scene.emit("hand.startRequest", "{}")
        elif self.playing and (turn := event.get("seat.turn")) and turn["legal"]:
            self.scene.emit("seat.intent", json.dumps(turn | {"action": turn["legal"][1]}))


@asynccontextmanager
async def relay_url():
    async with await relay.open_relay(port=0) as server:
        yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/friday"


def test_each_tab_takes_a_free_seat_and_bots_play_the_rest(run):
    async def play():
        async with relay_url() as url:
            first = Tab(url, "1")
            await first.hear("table.stopped")
            second = Tab(url, "2")
            await second.hear("table.stopped")
            return first, second

    first, second = run(play())
    # The scene gives seat 1 a bot, so a person gets it last.
    assert [tab.heard("lockstep.joined") for tab in (first, second)] == [
        [{"seat": 0}],
        [{"seat": 2}],
    ]
    assert first.heard("hand.ended") == second.heard("hand.ended")
    assert len(first.heard("hand.ended")) == 4
    assert second.heard("lockstep.behind") == second.heard("lockstep.caughtUp") != []


def test_a_bot_takes_a_lost_seat_only_after_a_wait(run, monkeypatch):
    monkeypatch.setattr(relay, "AWAY_SECONDS", 0.3)

    async def play():
        async with relay_url() as url:
            idle = Tab(url, "1", playing=False)
            await idle.hear("seat.turn", lambda turn: turn["legal"])
            other = Tab(url, "2")
            await other.hear("lockstep.seats")
            await idle.close()
            await other.hear("table.stopped")
            return other

    other = run(play())
    assert other.heard("lockstep.seats") == [
        {"taken": [0, 2], "away": [], "free": [1]},
        {"taken": [0, 2], "away": [0], "free": [1]},
        {"taken": [2], "away": [], "free": [0, 1]},
    ]


def test_a_tab_that_does_not_fit_is_told_why(run):
    async def play():
        async with relay_url() as url:
            for name in "123":
                await Tab(url, name, playing=False).hear("lockstep.joined")
            tabs = [
                Tab(url, "4"),
                Tab(url, "5", any_seat=False),
                Tab(url, "6", any_seat=False, code="x"),
            ]
            return [(await tab.hear("lockstep.refused"))["code"] for tab in tabs]

    assert run(play()) == ["seat-taken", "seat-taken", "wrong-room-code"]
