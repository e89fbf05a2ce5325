"""One of `--workers`, and what passes between it and its supervisor.

A worker has two pipes to its supervisor. On `line` it first sends why it cannot start, or `None`.
From then on it sends its metrics each second, and may ask for the room's. Nothing is ever sent on
`lifeline`: the worker stops when that pipe closes, so it cannot outlive a supervisor that was
killed.
"""

import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from prometheus_client import Metric

from cardtable.server.process.network import listeners_beside
from cardtable.server.process.run import RoomProcess

REPORT_SECONDS = 1
PATIENCE_SECONDS = 15
"""How long a worker may say nothing, or take to close."""


class CannotStart(Exception):
    """A worker could not open the room. The message says why."""


def work(
    open_room: Callable[[], RoomProcess],
    listener: socket.socket,
    line: Connection,
    lifeline: Connection,
) -> None:
    """Run one worker process: open the room, and serve it until the supervisor stops."""
    # Ctrl-C reaches the whole process group, and it is the supervisor that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The bots' process would otherwise keep these open after this one died.
    for inherited in (listener, line, lifeline):
        os.set_inheritable(inherited.fileno(), False)
    _Worker(line, lifeline).run(open_room, listener)


class _Worker:
    def __init__(self, line: Connection, lifeline: Connection) -> None:
        self._line, self._lifeline = line, lifeline
        self._turn = threading.Lock()
        self._process: RoomProcess | None = None

    def run(self, open_room: Callable[[], RoomProcess], listener: socket.socket) -> None:
        threading.Thread(target=self._end_with_lifeline, name="lifeline", daemon=True).start()
        try:
            self._process = process = open_room()
        except CannotStart as error:
            with suppress(OSError):
                self._line.send(str(error))
            return
        process.room.metrics.gather = lambda: self._ask(process)
        reporter = threading.Thread(target=self._report, args=[process], daemon=True)

        def ready() -> None:
            with suppress(OSError):
                self._line.send(None)
            reporter.start()

        process.run([listener, *listeners_beside(listener)], ready)

    def _end_with_lifeline(self) -> None:
        with suppress(EOFError, OSError):
            self._lifeline.recv_bytes()
        # A worker that is still opening has nothing to close, and may be waiting for the database.
        if self._process:
            self._process.stop()
            time.sleep(PATIENCE_SECONDS)
        os._exit(1)

    def _report(self, process: RoomProcess) -> None:
        with suppress(OSError):
            while True:
                with self._turn:
                    self._line.send((process.room.metrics.own(), False))
                time.sleep(REPORT_SECONDS)

    def _ask(self, process: RoomProcess) -> list[Metric]:
        with self._turn:
            self._line.send((process.room.metrics.own(), True))
            try:
                totals: list[Metric] = self._line.recv()
            except EOFError:
                raise ConnectionError("the supervisor has gone") from None
        return totals
