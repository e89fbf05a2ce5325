"""The relay: gives each table's intents one order, and keeps them for those who come late.

It knows no rules, cards or room codes. A table's log only grows, with one move a turn, and each
peer reads it at its own pace, so a slow one delays nobody. Everything is in memory, and bounded.
"""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from cardtable.scene.lockstep import wire

MOST_TABLES = 100
LONGEST_LOG = 200_000
HELLO_SECONDS = 30
AWAY_SECONDS = 20
"""How long stand-ins wait for a peer that has gone. A page takes a few seconds to reload."""


class _Refuse(Exception):
    """A code and a message, which end the connection."""


@dataclass(eq=False)
class _Peer:
    hello: wire.Hello
    wake: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _Table:
    salt: str = field(default_factory=lambda: str(secrets.randbits(128)))
    founder: wire.Hello | None = None
    log: list[str] = field(default_factory=list)
    turn: int = 0
    peers: dict[str, _Peer] = field(default_factory=dict)
    away: dict[int, asyncio.TimerHandle] = field(default_factory=dict)
    connections: int = 0

    def seats(self) -> wire.Seats:
        held = {seat for peer in self.peers.values() for seat in peer.hello.seats}
        return wire.Seats(tuple(sorted(held | self.away.keys())), tuple(sorted(self.away)))

    def admit(self, hello: wire.Message) -> _Peer:
        if not isinstance(hello, wire.Hello):
            raise _Refuse("bad-message", "the first message must be a hello")
        if self.founder is None or not (self.log or self.peers):
            self.founder = hello
        if not secrets.compare_digest(hello.proof, self.founder.proof):
            raise _Refuse("wrong-room-code", "this table plays with another room code")
        if hello.scene != self.founder.scene:
            raise _Refuse("other-scene", "this table has another game, seats, stakes or bots")
        if hello.since > len(self.log):
            raise _Refuse("table-lost", "the relay no longer has this game: load the scene again")
        for other in self.peers.values():
            taken = set(hello.seats) & set(other.hello.seats)
            # A peer may be back before its old line is known to be dead.
            if taken and other.hello.peer != hello.peer:
                raise _Refuse("seat-taken", f"another peer has seat {min(taken)}")
        peer = self.peers[hello.peer] = _Peer(hello)
        for seat in self.away.keys() & hello.seats:
            self.away.pop(seat).cancel()
        self._wake()
        return peer

    def lose(self, peer: _Peer) -> None:
        """Anybody may claim this peer's seats at once, but stand-ins wait a little for it."""
        if self.peers.get(peer.hello.peer) is peer:
            del self.peers[peer.hello.peer]
            for seat in set(peer.hello.seats):
                later = asyncio.get_running_loop().call_later
                self.away[seat] = later(AWAY_SECONDS, self._give_up, seat)
            self._wake()

    def order(self, peer: _Peer, message: wire.Message) -> None:
        if not isinstance(message, wire.RelayedIntent | wire.Diverged):
            raise _Refuse("bad-message", "after the hello, send only move or diverged")
        own = message.seat in peer.hello.seats
        stands_in = peer.hello.stand_in and isinstance(message, wire.RelayedIntent)
        if self.peers.get(peer.hello.peer) is not peer or not (own or stands_in):
            raise _Refuse("not-your-seat", f"seat {message.seat} is not this connection's")
        if not own and message.seat in self.seats().taken:
            return  # Somebody sat down while the stand-in's move was on its way.
        if len(self.log) >= LONGEST_LOG:
            raise _Refuse("table-full", f"a table holds {LONGEST_LOG} moves: open another")
        if isinstance(message, wire.RelayedIntent):
            if message.turn < self.turn:
                return  # Sent again, or by a second stand-in. The log has the answer.
            if message.turn > self.turn:
                raise _Refuse("stale-turn", f"the table is only at turn {self.turn}")
            self.turn += 1
        self.log.append(wire.encode(message))
        self._wake()

    def _give_up(self, seat: int) -> None:
        del self.away[seat]
        self._wake()

    def _wake(self) -> None:
        for reader in self.peers.values():
            reader.wake.set()


class _Relay:
    def __init__(self) -> None:
        self._tables: dict[str, _Table] = {}

    async def attend(self, socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                await self._visit(socket)
            except _Refuse as refusal:
                await socket.send(wire.encode(wire.RelayRefusal(*refusal.args)))

    async def _visit(self, socket: ServerConnection) -> None:
        assert socket.request is not None
        name = socket.request.path
        table = self._table(name)
        table.connections += 1
        try:
            await socket.send(wire.encode(wire.Challenge(table.salt, table.seats().taken)))
            hello = await asyncio.wait_for(socket.recv(), HELLO_SECONDS)
            await _play(socket, table, table.admit(wire.decode(hello)))
        except TimeoutError:
            raise _Refuse("bad-message", f"no hello came in {HELLO_SECONDS} s") from None
        except ValueError as error:
            raise _Refuse("bad-message", str(error)) from None
        finally:
            table.connections -= 1
            if not (table.connections or table.log):
                del self._tables[name]

    def _table(self, name: str) -> _Table:
        if name not in self._tables and len(self._tables) >= MOST_TABLES:
            idle = [other for other, table in self._tables.items() if not table.connections]
            if not idle:
                raise _Refuse("relay-full", f"this relay has its {MOST_TABLES} tables in use")
            del self._tables[idle[0]]
        # Put last, so that the first idle table is the one joined longest ago.
        table = self._tables[name] = self._tables.pop(name, _Table())
        return table


async def _play(socket: ServerConnection, table: _Table, peer: _Peer) -> None:
    writer = asyncio.create_task(_send_log(socket, table, peer))
    try:
        async for text in socket:
            table.order(peer, wire.decode(text))
    finally:
        writer.cancel()
        table.lose(peer)


async def _send_log(socket: ServerConnection, table: _Table, peer: _Peer) -> None:
    sent, told = peer.hello.since, None
    with suppress(ConnectionClosed):
        await socket.send(wire.encode(wire.Welcome(table.turn)))
        while True:
            peer.wake.clear()
            if peer.hello.stand_in and told != (seats := table.seats()):
                told = seats
                await socket.send(wire.encode(seats))
            while sent < len(table.log):
                await socket.send(table.log[sent])
                sent += 1
            await peer.wake.wait()


async def open_relay(host: str = "127.0.0.1", port: int = 8765) -> Server:
    """Start listening. Each path of the address is a table."""
    return await serve(_Relay().attend, host, port, compression=None, max_size=wire.LARGEST_MESSAGE)
