"""A table's link, and the routes and the socket behind it. A token goes to that room alone."""

import json
import re
import time
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import parse_qs, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

OUTAGES = (OSError, HTTPException, WebSocketException)
"""The errors that may go away if the request is tried again."""

_SECONDS = 10
# Just over the time that the load balancer in docs/server/scaling.md takes to skip a frozen node.
_FIRST_PATIENCE = 2.5
_PAUSES = (0.1, 0.3, 0.6, 1, 2)
_PATH = re.compile(r"((?:/[!-~]*)?)/t/([\w-]+)/?", re.ASCII)


class TableError(Exception):
    """Raised when a bot cannot take or keep its seat at a table.

    `code` is one of the protocol's error codes, or `bad-link`, or `unreachable`.
    """

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class NodeError(ConnectionError):
    """The room answered with a failure, but another node or a later try may succeed."""

    def __init__(self, message: str, code: str = "unreachable") -> None:
        super().__init__(message)
        self.code = code


def given_up(message: str, error: Exception) -> TableError:
    """The error for an outage that did not pass."""
    code = error.code if isinstance(error, NodeError) else "unreachable"
    return TableError(f"{message}: {error}", code)


def refusal(error: dict[str, str]) -> Exception:
    """The exception for an error that the room sent."""
    if error["code"] == "try-again":
        return NodeError(error["message"])
    # During an upgrade, the next node may be new enough to read the table.
    if error["code"] == "unreadable-table":
        return NodeError(error["message"], error["code"])
    return TableError(error["message"], error["code"])


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Link:
    """Where a table is, and the seat's token once there is one.

    >>> link = Link("https://example.org/cards/t/K7QF#seat=abc")
    >>> link.url, link.token
    ('https://example.org/cards/api/tables/K7QF', 'abc')
    """

    def __init__(self, link: str) -> None:
        # The message does not quote the link, since it may hold a token.
        bad = TableError("that is not a table's link: it looks like http://HOST/t/CODE", "bad-link")
        try:
            parts = urlsplit(str(link).strip())
            is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            raise bad from None
        path = _PATH.fullmatch(parts.path)
        self.token = parse_qs(parts.fragment).get("seat", [""])[0]
        if not (is_web and path and re.fullmatch(r"[!-~]*", self.token)):
            raise bad
        self.room = f"{parts.scheme}://{parts.netloc}{path[1]}"
        self.url = f"{self.room}/api/tables/{path[2]}"
        # A proxy would reach its own loopback address, so a local room is never asked through one.
        self._is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if self._is_local else None))
        self.patience = _FIRST_PATIENCE
        """The timeout, in seconds, for a request that is safe to repeat."""

    def ask(
        self, route: str = "", body: dict[str, Any] | None = None, seconds: float = _SECONDS
    ) -> dict[str, Any]:
        """GET a route, or POST a body to it. Raises a `TableError` or one of the `OUTAGES`."""
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        try:
            response = self._opener.open(Request(self.url + route, data, headers), timeout=seconds)
        except HTTPError as error:
            response = error
        with response:
            status, text = response.status, response.read()
        try:
            answer = json.loads(text)
        except ValueError:
            answer = None
        match answer:
            case {"error": {"code": str(), "message": str()} as refused} if (
                refused["code"] != "not-found"
            ):
                raise refusal(refused)
            case dict() if status < 300:
                return answer
        if status >= 500:
            raise NodeError(f"HTTP status {status}")
        message = f"no card room answers at {self.room} (HTTP status {status}): check the link"
        raise TableError(message, "bad-link")

    def insist(self, route: str = "", body: dict[str, Any] | None = None) -> dict[str, Any]:
        """Like `ask`, but retry for a few seconds if a node fails. Send only what may repeat."""
        for pause in _PAUSES:
            with suppress(NodeError):
                return self.ask(route, body)
            time.sleep(pause)
        return self.ask(route, body)

    def note(self, outage: Exception | None) -> None:
        """Raise `patience` after a timeout, and lower it again after a success (`None`)."""
        if outage is None:
            self.patience = max(self.patience * 0.99, _FIRST_PATIENCE)
        elif isinstance(outage.reason if isinstance(outage, URLError) else outage, TimeoutError):
            self.patience = min(self.patience * 1.5, _SECONDS)

    def socket(self) -> ClientConnection:
        """A new socket, which goes on reading while the bot thinks."""
        url = f"ws{self.url.removeprefix('http')}/socket"
        proxy = None if self._is_local else True
        return connect(
            url,
            proxy=proxy,  # type: ignore[arg-type]
            max_queue=None,
            open_timeout=self.patience,
            close_timeout=0.2,
        )
