"""A tournament's players, each on a socket of their own, who follow their seats as a page does."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import httpx
import msgspec
from loading.crowd import Seen, Server
from loading.pacing import QUIET
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 9
THINKING = 0.5, 1.5


class Place(msgspec.Struct):
    table: str | None
    seat: int | None


class Lobby(msgspec.Struct):
    you: Place


class Message(msgspec.Struct):
    type: str
    table: Seen | None = None


@dataclass
class Tally:
    """What has happened since measuring began. `delays` has one for each action, in ms."""

    delays: list[float] = field(default_factory=list)
    hands: int = 0
    moves: int = 0
    busts: int = 0
    refusals: int = 0


@dataclass
class Action:
    turn: int
    sent: float
    unaware: set[str]


@dataclass
class Table:
    seated: set[str] = field(default_factory=set)
    actions: list[Action] = field(default_factory=list)
    hand: int = 0


class Field:
    """Enters the players in a tournament of no-limit hold'em, and plays for them."""

    def __init__(self, server: Server, players: int) -> None:
        self.server, self.tally = server, Tally()
        self.tables: defaultdict[str, Table] = defaultdict(Table)
        self._rng = Random(players)
        settings = {"game": "holdem", "seats": SEATS, "turnSeconds": 600}
        made = server._post("/api/tournaments", settings)
        self._path = f"/api/tournaments/{made['code']}"
        names = (f"Player {number}" for number in range(players))
        self.tokens = [server._post(f"{self._path}/entries", {"name": n})["token"] for n in names]
        server._post(f"{self._path}/start", {}, Authorization=f"Bearer {made['hostToken']}")
        self.http = httpx.AsyncClient(base_url=server.http.base_url, trust_env=False, timeout=30)

    async def find_seat(self, token: str) -> Place:
        """Ask the lobby, and again while the player is between two tables."""
        while True:
            answer = await self.http.get(self._path, headers={"Authorization": f"Bearer {token}"})
            place = msgspec.json.decode(answer.raise_for_status().content, type=Lobby).you
            if place.table is None or place.seat is not None:
                return place
            await asyncio.sleep(0.5)

    async def play(self, token: str, place: Place) -> None:
        """Play from table to table, until the player is out."""
        while place.table is not None:
            url = f"ws://127.0.0.1:{self.server.port}/api/tables/{place.table}/socket"
            async with connect(url, proxy=None, compression=None, ping_interval=None) as link:
                with suppress(ConnectionClosed):
                    await self._sit(link, token, place)
            left, place = place, await self.find_seat(token)
            self.tally.busts += place.table is None
            self.tally.moves += place.table not in (None, left.table)

    async def _sit(self, link: ClientConnection, token: str, place: Place) -> None:
        table, answered = self.tables[place.table], -1
        hello = {"type": "hello", "token": token, "proofs": True}
        await link.send(msgspec.json.encode(hello), text=True)
        thinking = None
        try:
            while True:
                try:
                    async with asyncio.timeout(QUIET):
                        data = await link.recv(decode=False)
                except TimeoutError:
                    await link.send('{"type":"ping"}')
                    continue
                message = msgspec.json.decode(data, type=Message)
                if message.type == "error":
                    if b'"bad-token"' in data:
                        return
                    self.tally.refusals += 1
                if (seen := message.table) is None:
                    continue
                table.seated.add(token)
                self._heard(table, token, seen.turn)
                self.tally.hands += 0 < table.hand < seen.hand
                table.hand = max(table.hand, seen.hand)
                if seen.to_act == place.seat and seen.legal and seen.turn > answered:
                    answered = seen.turn
                    thinking = asyncio.create_task(self._act(link, table, seen))
        finally:
            # To be told that the seat is gone is that player's update.
            table.seated.discard(token)
            self._heard(table, token, float("inf"))
            if thinking:
                thinking.cancel()

    async def _act(self, link: ClientConnection, table: Table, seen: Seen) -> None:
        await asyncio.sleep(self._rng.uniform(*THINKING))
        move = {"type": "action", "turn": seen.turn, "action": self._choose(seen.legal)}
        table.actions.append(Action(seen.turn, time.perf_counter(), set(table.seated)))
        await link.send(msgspec.json.encode(move), text=True)

    def _choose(self, legal: list[str]) -> str:
        """Folds to 65% of bets, takes its last legal action on 5% of turns, or checks or calls."""
        roll = self._rng.random()
        if roll < 0.65 and "call" in legal:
            return "fold"
        return legal[-1] if roll >= 0.95 else legal[1]

    def _heard(self, table: Table, token: str, turn: float) -> None:
        for action in [action for action in table.actions if action.turn < turn]:
            action.unaware.discard(token)
            if not action.unaware:
                table.actions.remove(action)
                self.tally.delays.append(1000 * (time.perf_counter() - action.sent))
