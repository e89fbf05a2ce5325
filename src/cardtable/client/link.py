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
"""What may pass if one tries again."""

_SECONDS = 10
# Just over the time that the manual's load balancer takes to pass a frozen node by.
_FIRST_PATIENCE = 2.5
_PAUSES = (0.1, 0.3, 0.6, 1, 2)
_PATH = re.compile(r"((?:/[!-~]*)?)/t/([\w-]+)/?", re.ASCII)


class TableError(Exception):
    """The table cannot be played at. `code` is the protocol's, `bad-link` or `unreachable`."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class NodeError(ConnectionError):
    """The room is there, and another of its nodes or another moment may answer better."""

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
        # The text is not repeated, since it may hold a token.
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
        # A proxy's loopback is not ours.
        self._is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if self._is_local else None))
        self.patience = _FIRST_PATIENCE
        """How long to wait for what can be asked for again."""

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
        """`ask` for what is safe to repeat, for a few seconds if the room's nodes fail."""
        for pause in _PAUSES:
            with suppress(NodeError):
                return self.ask(route, body)
            time.sleep(pause)
        return self.ask(route, body)

    def note(self, outage: Exception | None) -> None:
        """Wait longer after each wait in vain, and less again after each success."""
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
