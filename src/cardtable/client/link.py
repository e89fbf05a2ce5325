"""A table's link, and the routes and the socket behind it. A token goes to that room alone."""

import json
import re
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

OUTAGES = (OSError, HTTPException, WebSocketException)
"""What may pass if one tries again."""

_SECONDS = 10
_PATH = re.compile(r"((?:/[!-~]*)?)/t/([\w-]+)/?", re.ASCII)


class TableError(Exception):
    """The table cannot be played at. `code` is the protocol's, `bad-link` or `unreachable`."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


def refusal(error: dict[str, str]) -> Exception:
    """The exception for an error that the room sent."""
    if error["code"] == "try-again":
        return ConnectionError(error["message"])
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

    def ask(self, route: str = "", body: dict[str, Any] | None = None) -> dict[str, Any]:
        """GET a route, or POST a body to it. Raises a `TableError` or one of the `OUTAGES`."""
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        try:
            response = self._opener.open(Request(self.url + route, data, headers), timeout=_SECONDS)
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
            raise ConnectionError(f"HTTP status {status}")
        message = f"no card room answers at {self.room} (HTTP status {status}): check the link"
        raise TableError(message, "bad-link")

    def socket(self) -> ClientConnection:
        """A new socket, which goes on reading while the bot thinks."""
        url = f"ws{self.url.removeprefix('http')}/socket"
        proxy = None if self._is_local else True
        return connect(url, proxy=proxy, max_queue=None, close_timeout=1)  # type: ignore[arg-type]
