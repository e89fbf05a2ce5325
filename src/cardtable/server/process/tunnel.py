"""Cloudflare's quick tunnel, for `--share`: a `cloudflared` that is kept running."""

import logging
import re
import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

START_SECONDS = 60
FIRST_PAUSE_SECONDS = 1
LAST_PAUSE_SECONDS = 60

# The address stands in a box. A failure names https://api.trycloudflare.com, outside of one.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_ABSENT = """--share needs Cloudflare's free program cloudflared on the PATH. To install it:
  macOS    brew install cloudflared
  Windows  winget install --id Cloudflare.cloudflared
  Linux    see https://github.com/cloudflare/cloudflared
Then try again in a new terminal."""

log = logging.getLogger(__name__)


class NoTunnel(Exception):
    """The tunnel could not be opened. The message says why."""


class Tunnel:
    """Gives a port of this computer an address on the internet, and another if it breaks."""

    def __init__(self, port: int) -> None:
        if not (program := shutil.which("cloudflared")):
            raise NoTunnel(_ABSENT)
        self._command = [program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]
        self._process: subprocess.Popen[str] | None = None
        self._starting = threading.Lock()
        self._closed = threading.Event()
        self._news: SimpleQueue[str | NoTunnel] = SimpleQueue()
        self._opened = False

    def open(self) -> str:
        """Start it, and wait for its first address."""
        threading.Thread(target=self._keep, name="tunnel", daemon=True).start()
        # Short waits, since on Windows Ctrl-C does not interrupt one.
        for _ in range(START_SECONDS):
            with suppress(Empty):
                news = self._news.get(timeout=1)
                if isinstance(news, NoTunnel):
                    raise news
                return news
        raise NoTunnel(f"cloudflared gave no address in {START_SECONDS} s: check the connection")

    def follow(self, moved: Callable[[str], None], closing: Callable[[], bool]) -> None:
        """Pass on each later address, from another thread, until the room is `closing`."""

        def listen() -> None:
            while news := self._news.get():
                # Ctrl-C reaches cloudflared too, and that end is no news.
                if self._closed.wait(0.1) or closing():
                    self._closed.set()
                    return
                if isinstance(news, NoTunnel):
                    log.warning("%s. Starting it again", news)
                else:
                    moved(news)

        threading.Thread(target=listen, name="tunnel's news", daemon=True).start()

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        if process := self._process:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(2)
            process.kill()
            process.wait()

    def _keep(self) -> None:
        pause = FIRST_PAUSE_SECONDS
        while True:
            self._opened = False
            self._news.put(NoTunnel(f"cloudflared {self._run_once()}"))
            pause = FIRST_PAUSE_SECONDS if self._opened else min(2 * pause, LAST_PAUSE_SECONDS)
            if self._closed.wait(pause):
                return

    def _run_once(self) -> str:
        """Run the program until it ends, and say how it did."""
        with self._starting:
            if self._closed.is_set():
                return "was closed"
            try:
                process = self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                    errors="replace",
                )
            except OSError as error:
                return f"cannot start: {error.strerror}"
        last = ""
        with process:
            for line in process.stdout or ():
                last = line.strip() or last
                if not self._opened and (found := _ADDRESS.search(line)):
                    self._opened = True
                    self._news.put(found[1])
        ended = f"ended with status {process.returncode}"
        # An open tunnel logs the paths of failed requests, and a path holds a table's code.
        return ended if self._opened or not last else f"{ended}: {last}"
