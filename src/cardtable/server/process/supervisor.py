"""The parent process of `--workers`: it holds the port, restarts workers and sums their metrics.

It serves nobody itself. Uvicorn's own supervisor would leave its workers on the port if it were
killed, and gives up on the room when a replacement cannot start.
"""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from cardtable.server.process.network import share
from cardtable.server.process.run import RoomProcess
from cardtable.server.process.worker import PATIENCE_SECONDS, CannotStart, work
from cardtable.server.process.worker_metrics import Totals

FIRST_PAUSE_SECONDS = 0.25
LAST_PAUSE_SECONDS = 8.0
STEADY_SECONDS = 30

log = logging.getLogger(__name__)


def supervise(
    count: int,
    open_room: Callable[[], RoomProcess],
    listener: socket.socket,
    ready: Callable[[], None],
) -> None:
    """Run workers until SIGTERM or Ctrl-C, and call `ready` once all have started.

    `open_room` is pickled and sent to each through a pipe, so it may hold passwords. Raises
    `CannotStart` if one of the first workers fails; later ones are tried until they start.
    """
    _Supervisor(open_room, listener).run(count, ready)


class _Supervisor:
    """Has a thread for each worker, so that one that is stuck holds up no other."""

    def __init__(self, open_room: Callable[[], RoomProcess], listener: socket.socket) -> None:
        self._open_room, self._listener = open_room, listener
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)
        self._totals = Totals()
        self._closing = threading.Event()
        self._children = threading.Lock()
        """Held to start or reap a worker, or to close the port. A start also reaps others."""
        self._news: SimpleQueue[int | CannotStart | None] = SimpleQueue()
        """The number of a worker that has started, why one could not, or `None` to close."""

    def run(self, count: int, ready: Callable[[], None]) -> None:
        for closing in (signal.SIGTERM, signal.SIGINT):
            signal.signal(closing, lambda *_: self._news.put(None))
        share(self._listener)
        # This keeps the host's current folder off a worker's import path.
        os.environ["PYTHONSAFEPATH"] = "1"
        starting = set(range(1, count + 1))
        keepers = [threading.Thread(target=self._keep, args=[number]) for number in starting]
        for keeper in keepers:
            keeper.start()
        try:
            while (news := self._news.get()) is not None:
                if isinstance(news, CannotStart):
                    raise news
                starting.remove(news)
                if not starting:
                    ready()
        finally:
            with self._children:
                self._closing.set()
                self._listener.close()
                self._held_end.close()
            for keeper in keepers:
                keeper.join()

    def _keep(self, number: int) -> None:
        """Have a worker of this number running until the room closes."""
        _shield_children_from_ctrl_c()
        pause, started, last_failure = 0.0, False, ""

        def on_start() -> None:
            nonlocal started, last_failure
            if started:
                log.warning("worker %d has been replaced", number)
            else:
                self._news.put(number)
            started, last_failure = True, ""

        while True:
            began = time.monotonic()
            failure = self._run_one(number, on_start)
            self._totals.retire(number)
            # A SIGTERM to the whole group may end a worker just before this process hears of it.
            if self._closing.wait(0.1):
                return
            if not started:
                self._news.put(CannotStart(f"worker {number} {failure}"))
                return
            if failure != last_failure:
                log.warning("worker %d %s", number, last_failure := failure)
            pause = _next_pause(pause, lived=time.monotonic() - began)
            if self._closing.wait(pause):
                return

    def _run_one(self, number: int, on_start: Callable[[], None]) -> str:
        """Start a worker, answer it until it ends, and return how it ended."""
        try:
            line, process = self._spawn()
        except OSError as error:
            return f"cannot start: {error.strerror}"
        failure = None
        with line, suppress(EOFError, OSError):
            failure = self._attend(number, line, on_start)
        if not failure:
            wait([process.sentinel], PATIENCE_SECONDS)
        with self._children:
            process.kill()
        wait([process.sentinel], PATIENCE_SECONDS)
        with self._children:
            process.join()
        return failure or f"ended with status {process.exitcode}"

    def _spawn(self) -> tuple[Connection, BaseProcess]:
        with self._children:
            if self._closing.is_set():
                raise OSError(0, "the room is closing")
            line, far_end = self._context.Pipe()
            with far_end:
                arguments = self._open_room, self._listener, far_end, self._lifeline
                process = self._context.Process(target=work, args=arguments)
                process.start()
        return line, process

    def _attend(self, number: int, line: Connection, on_start: Callable[[], None]) -> str:
        """Answer a worker until its line closes, or return why it must be killed."""
        # Opening may wait a minute for another node's migration.
        while not _speaks(line):
            if self._closing.is_set():
                return "was still starting"
        if (refusal := line.recv()) is not None:
            return f"cannot start: {refusal}"
        on_start()
        while _speaks(line):
            figures, asking = line.recv()
            self._totals.update(number, figures)
            if asking:
                line.send(self._totals.collect())
        # A silent worker must die, or Linux would go on giving it a share of new connections.
        return f"said nothing for {PATIENCE_SECONDS} s, and was killed"


def _next_pause(last: float, lived: float) -> float:
    """How long to wait before replacing a worker: ever longer, while they end as soon as started.

    >>> [_next_pause(last, lived=1) for last in (0, 0.25, 4, 8)], _next_pause(8, lived=600)
    ([0.25, 0.5, 8.0, 8.0], 0.25)
    """
    if lived > STEADY_SECONDS:
        return FIRST_PAUSE_SECONDS
    return min(max(2.0 * last, FIRST_PAUSE_SECONDS), LAST_PAUSE_SECONDS)


def _speaks(line: Connection) -> bool:
    # Wait in short steps, so that time in which the whole room was suspended does not count.
    return any(line.poll(1) for _ in range(PATIENCE_SECONDS))


def _shield_children_from_ctrl_c() -> None:
    """Block Ctrl-C in this thread, whose signal mask the workers inherit.

    Otherwise a worker that is still importing would print a traceback.
    """
    resource_tracker.ensure_running()  # Starting this later would clear the mask.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
