"""The yardstick: a bare Starlette server that relays each action to its table's six sockets.

It answers in the shape and at the size that it is told, and has no rules, no database and no
garbage collector.
"""

import gc
import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect


def main(port: int, size: int) -> None:
    tables, turns = defaultdict(list), defaultdict(int)
    padding = "x" * (size - 90)

    def message(code: str) -> str:
        table = f'"turn":{turns[code]},"hand":1,"toAct":0,"legal":["fold","call"]'
        return f'{{"type":"table","table":{{{table}}},"padding":"{padding}"}}'

    async def relay(socket: WebSocket) -> None:
        code = socket.path_params["code"]
        await socket.accept()
        await socket.receive_text()
        tables[code].append(socket)
        await socket.send_text(message(code))
        with suppress(WebSocketDisconnect, RuntimeError):
            while await socket.receive_text():
                await socket.send_text('{"type":"pong"}')

    async def act(request: Request) -> Response:
        code = request.path_params["code"]
        await request.body()
        turns[code] += 1
        text = message(code)
        for seat in tables[code]:
            await seat.send_text(text)
        return Response("{}")

    sockets = WebSocketRoute("/api/tables/{code}/socket", relay)
    app = Starlette(routes=[Route("/api/tables/{code}/actions", act, methods=["POST"]), sockets])
    gc.disable()
    uvicorn.run(app, port=port, log_level="error", ws_per_message_deflate=False, backlog=2048)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
