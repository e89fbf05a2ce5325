"""Child processes that leave Ctrl-C to their parent and never outlive it."""

import os
import signal
from collections.abc import Callable
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any


class Child:
    """Runs `work(pipe, *arguments)` in a fresh interpreter. `pipe` here is the other end."""

    def __init__(self, work: Callable[..., None], *arguments: Any) -> None:
        context = get_context("spawn")
        self.pipe, far = context.Pipe()
        self.process = context.Process(target=_begin, args=(work, far, *arguments))
        # The child inherits the ignored signal, so Ctrl-C cannot interrupt it while it imports.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        # Without a fixed hash seed, the order of a bot's sets of strings would change with each
        # run, and so would its moves.
        fixes_hashes = "PYTHONHASHSEED" not in os.environ
        os.environ.setdefault("PYTHONHASHSEED", "0")
        try:
            self.process.start()
        finally:
            if fixes_hashes:
                del os.environ["PYTHONHASHSEED"]
            signal.signal(signal.SIGINT, before)
        far.close()

    def stop(self, *, gently: bool = False) -> None:
        """End the process. With `gently`, it first gets time to stop children of its own."""
        if gently:
            self.process.terminate()
            self.process.join(2)
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _begin(work: Callable[..., None], pipe: Connection, *arguments: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()
    work(pipe, *arguments)


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
