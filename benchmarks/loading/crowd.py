"""Servers in processes of their own, and tables of players on real sockets, all on loopback."""

import asyncio
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

import httpx
import msgspec
import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from cardtable.core.commitments import digest, nonce_commitment


class Seen(msgspec.Struct, rename="camel"):
    turn: int
    hand: int
    to_act: int | None
    legal: list[str]


class Commitment(msgspec.Struct):
    commitment: str


class NextDeal(msgspec.Struct):
    hand: int
    closed: bool
    commitments: list[Commitment]


class Proof(msgspec.Struct):
    next: NextDeal | None = None


class Message(msgspec.Struct):
    table: Seen
    proof: Proof | None = None


_decode = msgspec.json.Decoder(Message).decode


class Server:
    """Runs `python ARGUMENTS`, in which `{port}` is a free port."""

    def __init__(self, *arguments: object) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        command = [sys.executable, *(str(part).format(port=self.port) for part in arguments)]
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=self._log)
        self._process = psutil.Process(self._child.pid)
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False)
        for _ in range(3000):
            with suppress(httpx.TransportError):
                self.http.get("/healthz", timeout=30)
                return
            time.sleep(0.01)
        self.__exit__(RuntimeError)
        raise RuntimeError("the server did not start")

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._child.kill()
        self._child.wait()
        with self._log as log:
            log.seek(0)
            sys.stderr.writelines(line for line in log if failure or line[0].isdigit())

    @property
    def cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])

    @property
    def exact_cpu_seconds(self) -> float:
        """Of its living threads, to the nanosecond, where `cpu_seconds` counts in ticks. Linux."""
        threads = Path(f"/proc/{self._child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    @property
    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6

    def open_table(self, seats: int) -> tuple[str, list[str]]:
        """Start hold'em between people, with no rest between hands. Gives its code and tokens."""
        settings = {"game": "holdem", "seats": seats, "stack": 100_000, "pace": 0}
        made = self._post("/api/tables", settings | {"turnSeconds": 600})
        path = f"/api/tables/{made['code']}"
        names = (f"Player {seat}" for seat in range(seats))
        tokens = [self._post(f"{path}/seats", {"name": name})["token"] for name in names]
        self._post(f"{path}/start", {}, Authorization=f"Bearer {made['hostToken']}")
        return made["code"], tokens

    def _post(self, path: str, body: object, **headers: str) -> dict:
        return (
            self.http.post(path, json=body, headers=headers, timeout=30).raise_for_status().json()
        )


class Table:
    """One socket for each seat. Actions go down it, unless the seats play `as_pages`.

    A page sends its actions by HTTP, and a commitment and a nonce for each deal. It acts too rarely
    to keep that connection, so each request opens one.
    """

    def __init__(self, code: str, tokens: Sequence[str], *, as_pages: bool = False) -> None:
        self.code, self._tokens, self._as_pages = code, tokens, as_pages
        self.nonces = 0
        self._sent, self._sending = set(), set()
        self.seen: list[Seen | None] = [None] * len(tokens)
        self.bytes = self.messages = 0
        self._sockets, self._readers = [], []
        self._news = asyncio.Event()

    async def connect(self, ports: Sequence[int], *, proofs: bool) -> None:
        """The seats take the ports in turn."""
        self.seen, self._sockets, self._ports = [None] * len(self._tokens), [], ports
        for seat, token in enumerate(self._tokens):
            url = f"ws://127.0.0.1:{ports[seat % len(ports)]}/api/tables/{self.code}/socket"
            link = await connect(url, proxy=None, compression=None, ping_interval=None)
            hello = {"type": "hello", "token": token, "proofs": proofs}
            await link.send(msgspec.json.encode(hello), text=True)
            self._sockets.append(link)
            self._readers.append(asyncio.create_task(self._read(seat, link)))
        await self._until(lambda: all(self.seen))

    async def act(self, choose: Callable[[list[str]], str]) -> float:
        """Make one move, and return the seconds until the last seat has heard of it."""
        await self._until(lambda: self._to_act() is not None)
        seat = self._to_act()
        turn, began = self.seen[seat].turn, time.perf_counter()
        move = {"turn": turn, "action": choose(self.seen[seat].legal)}
        if not self._as_pages:
            await self._sockets[seat].send(
                msgspec.json.encode({"type": "action"} | move), text=True
            )
        elif not await self._post(seat, "actions", move):
            raise RuntimeError(f"{move} was refused")
        await self._until(lambda: all(seen.turn > turn for seen in self.seen))
        return time.perf_counter() - began

    async def ping(self) -> None:
        for link in self._sockets:
            await link.send('{"type":"ping"}')

    async def _post(self, seat: int, route: str, body: object) -> bool:
        port, data = self._ports[seat % len(self._ports)], msgspec.json.encode(body)
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        head = (
            f"POST /api/tables/{self.code}/{route} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
            f"Origin: http://127.0.0.1:{port}\r\nAuthorization: Bearer {self._tokens[seat]}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
            "Connection: close\r\n\r\n"
        )
        writer.write(head.encode() + data)
        answer = await reader.read()
        writer.close()
        return answer.startswith(b"HTTP/1.1 200")

    def _take_part(self, seat: int, deal: NextDeal) -> None:
        nonce = digest("own", self.code, seat, deal.hand)
        commitment = nonce_commitment(self.code, deal.hand, nonce)
        listed = Commitment(commitment) in deal.commitments
        if listed == deal.closed and (seat, deal.hand, listed) not in self._sent:
            self._sent.add((seat, deal.hand, listed))
            step = (
                {"type": "nonce", "nonce": nonce}
                if listed
                else {"type": "commit", "commitment": commitment}
            )
            self._sending.add(task := asyncio.create_task(self._send_step(seat, deal.hand, step)))
            task.add_done_callback(self._sending.discard)

    async def _send_step(self, seat: int, hand: int, step: dict) -> None:
        # The server is killed at the end, with some of these still to send.
        with suppress(ConnectionError):
            accepted = await self._post(seat, "commands", step | {"hand": hand})
            self.nonces += accepted and "nonce" in step

    def _to_act(self) -> int | None:
        latest = max(self.seen, key=lambda seen: seen.turn)
        seat = latest.to_act
        return seat if seat is not None and self.seen[seat].turn == latest.turn else None

    async def _until(self, holds: Callable[[], bool]) -> None:
        async with asyncio.timeout(60):
            while not holds():
                self._news.clear()
                await self._news.wait()

    async def _read(self, seat: int, link) -> None:
        with suppress(ConnectionClosed):
            while data := await link.recv(decode=False):
                if data == b'{"type":"pong"}':
                    continue
                message = _decode(data)
                self.seen[seat] = message.table
                if self._as_pages and message.proof and message.proof.next:
                    self._take_part(seat, message.proof.next)
                self.bytes += len(data)
                self.messages += 1
                self._news.set()


def home_game(rng: Random) -> Callable[[list[str]], str]:
    """Folds to 15% of bets, makes the least raise 20% of the time, and else checks or calls."""

    def choose(legal: list[str]) -> str:
        roll = rng.random()
        if roll < 0.15 and "call" in legal:
            return "fold"
        return legal[2] if roll >= 0.8 and len(legal) > 2 else legal[1]

    return choose
