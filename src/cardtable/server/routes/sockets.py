"""A viewer's WebSocket.

A change only wakes the socket's own writer, which then sends the table as it is by that time. So
a slow viewer gets fewer messages, never a backlog, and holds nobody up.
"""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardtable.server.live.table import LiveTable
from cardtable.server.room import Room
from cardtable.server.routes.club_door import Admission, admit
from cardtable.server.routes.limits import Bucket
from cardtable.server.routes.proofs import Prover
from cardtable.server.routes.shared_seed import place_encoder, shared_deck
from cardtable.server.routes.tables import Decision
from cardtable.server.tokens import digest
from cardtable.server.wire import as_refusal, decode, encode, error_body, refusal_answer
from cardtable.store.interface import StoreError
from cardtable.table.commands import holder, seat_of
from cardtable.table.refusal import Refusal
from cardtable.table.snapshot import Cursor

HELLO_SECONDS = 10

_CUT_OFF = Refusal("try-again", "this node cannot reach the database: connect again")
_REFUSED = (Refusal, StoreError, msgspec.ValidationError)
# Starlette raises the second for a send or receive on a socket that has closed.
_GONE = (WebSocketDisconnect, RuntimeError)


class SocketHello(Struct, rename="camel"):
    type: str
    token: str | None = None
    host_token: str | None = None
    proofs: bool = False

    def __post_init__(self) -> None:
        if self.type != "hello":
            raise ValueError('the first message must be {"type": "hello"}')


class Envelope(Struct):
    type: str


async def serve_socket(socket: WebSocket) -> None:
    room: Room = socket.app.state.room
    if room.node.cut_off:
        # A load balancer can pass a refused handshake on to another node.
        await socket.send_denial_response(refusal_answer(_CUT_OFF))
        return
    await socket.accept()
    with room.metrics.sockets.track_inprogress(), suppress(*_GONE):
        try:
            code = (await room.table(socket.path_params["code"], may_lag=True)).code
            with socket.app.state.limits.socket(socket.scope, code):
                hello = decode(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), SocketHello)
                live = await room.table(code)
                given = hello.token or hello.host_token
                admission = await admit(
                    socket.app.state.clubs, live, (given and digest(given)) or None
                )
                await Viewer(socket, live, hello, admission).attend()
        except TimeoutError:
            await _send_error(socket, Refusal("bad-request", "no hello came in time"))
        except _REFUSED as error:
            await _send_error(socket, error)
        await socket.close()


class Viewer:
    """A player or a spectator on one socket."""

    def __init__(
        self, socket: WebSocket, live: LiveTable, hello: SocketHello, admission: Admission | None
    ) -> None:
        self._socket, self._live, self._admission = socket, live, admission
        self._room: Room = socket.app.state.room
        token = digest(hello.token) if hello.token and not admission else None
        self._token = token if token and holder(live.table, token) else None
        self._tokens = {token, digest(hello.host_token or "")}
        self._stale = asyncio.Event()
        self._told: Cursor | None = None
        self._prover = Prover() if hello.proofs else None
        self._allowance: Bucket = socket.app.state.limits.messages()

    async def attend(self) -> None:
        """Serve the socket until it closes, or its token ends."""
        live, wake = self._live, self._stale.set
        player = seat_of(live.table, self._token) if self._token else None
        if player:
            await live.hear_from(player)
        with live.watch(wake, player):
            wake()
            writer = asyncio.create_task(self._write())
            try:
                while True:
                    await self._answer(await _receive(self._socket))
            finally:
                writer.cancel()

    async def _answer(self, message: str | bytes) -> None:
        try:
            kind = decode(message, Envelope).type
            if kind == "ping":
                await self._socket.send_text('{"type":"pong"}')
            elif kind != "action":
                raise Refusal("bad-request", f"unknown type {kind!r:.40}: send an action or a ping")
            elif self._token is None:
                raise Refusal("no-token", "a spectator cannot act: say hello with a seat's token")
            else:
                await self._live.hear_from(seat_of(self._live.table, self._token))
                turn = self._live.table.state.turn
                await decode(message, Decision).play(self._live, self._token)
                if self._live.table.state.turn != turn:
                    return
        except _REFUSED as error:
            await _send_error(self._socket, error)
        # Only messages that move no play on are counted, so the fastest bot is never held back.
        if not self._allowance.take():
            raise Refusal("too-many", "this socket has sent too many messages: connect again")

    async def _write(self) -> None:
        with suppress(*_GONE):
            why = _CUT_OFF
            try:
                while await self._stale.wait() and not self._live.node.cut_off:
                    self._stale.clear()
                    await self._socket.send_text(self._message())
            except Refusal as refusal:
                why = refusal
            await _send_error(self._socket, why)
            await self._socket.close()

    def _message(self) -> str:
        self._live.check_served()
        table, render = self._live.table, self._live.render
        player = seat_of(table, self._token) if self._token else None
        host = table.state.host in self._tokens
        if table.state.club and not (player or host):
            (self._admission or Admission()).check(table)
        view, own = render.snapshot.parts(player, host=host, now=self._live.node.now())
        own["link"] = self._room.link(self._live.code)
        events, catch_up = view.events if view else (), self._told is None
        story, self._told = render.snapshot.story(events, self._told)
        deck = shared_deck(table, player)
        as_json = place_encoder(*deck.values()) if deck else encode
        shown = render.table(view, own, as_json)
        message = {"type": "table", "table": shown, "events": story, "catchUp": catch_up}
        if deck:
            message["deck"] = deck
        if self._prover and (proof := self._prover.news(table, player, events)):
            message["proof"] = proof
        return as_json(message).decode()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def _send_error(socket: WebSocket, error: Exception) -> None:
    body = {"type": "error", "error": error_body(as_refusal(error))}
    await socket.send_text(encode(body).decode())
