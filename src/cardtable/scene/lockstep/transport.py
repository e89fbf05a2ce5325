"""How a peer's messages reach a relay: the interface, and its WebSocket form."""

from contextlib import ExitStack
from typing import Protocol

from cardtable.scene.lockstep.wire import LARGEST_MESSAGE


class Transport(Protocol):
    """A connection that carries text messages to and from a relay's table, in order.

    Implement it to use a network of your own. Its methods raise `ConnectionError` if the connection
    is lost.
    """

    def send(self, text: str) -> None:
        """Send one message."""

    def receive(self, timeout: float) -> str | bytes | None:
        """The next message, or `None` if none comes within `timeout` seconds."""

    def close(self) -> None:
        """Hang up."""


class WebSocketTransport:
    """A WebSocket connection to the table at `url`, such as `ws://127.0.0.1:8765/friday`.

    Raises `ConnectionError` if the relay cannot be reached.
    """

    def __init__(self, url: str) -> None:
        # A browser's Python imports this module, and has no websockets.
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        self._lost = WebSocketException
        self._open = ExitStack()
        try:
            # With no limit on the queue, pings are answered while a game is too busy to poll.
            self._socket = self._open.enter_context(
                connect(url, compression=None, proxy=None, max_size=LARGEST_MESSAGE, max_queue=None)
            )
        except (OSError, ValueError, WebSocketException) as error:
            raise ConnectionError(f"cannot reach a relay at {url}: {error}") from None

    def send(self, text: str) -> None:
        """Send one message."""
        try:
            self._socket.send(text)
        except self._lost as error:
            raise ConnectionError(f"the line to the relay is lost: {error}") from None

    def receive(self, timeout: float) -> str | bytes | None:
        """The next message, or `None` if none comes within `timeout` seconds."""
        try:
            return self._socket.recv(timeout)
        except TimeoutError:
            return None
        except self._lost as error:
            raise ConnectionError(f"the line to the relay is lost: {error}") from None

    def close(self) -> None:
        """Hang up."""
        self._open.close()
