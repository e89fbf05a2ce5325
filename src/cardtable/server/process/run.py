"""One process that serves a room: its web server, its event loop and its limits."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn

from cardtable.server.app import create_app
from cardtable.server.process.gc_policy import collect_on_growth
from cardtable.server.room import Room
from cardtable.server.routes.limits import SOCKETS_IN_ALL
from cardtable.server.wire import LARGEST_MESSAGE


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        collector = asyncio.create_task(collect_on_growth(self.server_state.connections))
        try:
            await super().main_loop()
        finally:
            collector.cancel()


class RoomProcess:
    """Serves a room. It takes over the signals and the garbage collector, so make only one."""

    def __init__(self, room: Room, password: str | None, origins: Sequence[str] = ()) -> None:
        self.room = room
        config = uvicorn.Config(
            create_app(room, password, origins),
            log_level="warning",
            access_log=False,
            # Twice the limit, so that a message a little over it is refused in words.
            ws_max_size=2 * LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        self._server = _Server(config)

    def run(self, listeners: list[socket.socket], ready: Callable[[], None]) -> None:
        """Serve until SIGTERM, Ctrl-C or `stop`.

        Once `ready` has been called, any of the three closes the room cleanly.
        """
        _allow_many_sockets()
        # Having closed, uvicorn raises the signal again, and by default that would end in an error.
        for closing in (signal.SIGTERM, signal.SIGINT):
            signal.signal(closing, self._server.handle_exit)
        ready()
        self._server.run(listeners)

    def is_closing(self) -> bool:
        return self._server.should_exit

    def stop(self) -> None:
        """Begin to close. Any thread may call it."""
        self._server.should_exit = True


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which often starts at 1024, or at 256 on a Mac."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # Requests need files too. A Mac calls its hard limit infinite but may refuse over 10,240.
        for wanted in (2 * SOCKETS_IN_ALL, 10_240, hard):
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
