"""The checks that each request and socket passes before it reaches its route.

`Guard` checks `Host` and `Origin`, removes a path prefix, counts the request against its address
and puts the security headers on the answer. An action is counted only if it is refused, so no limit
ever keeps a player from taking their turn.
"""

import re
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardtable.server.routes.limits import CODES, REQUESTS, TOKENS, Limits
from cardtable.server.wire import refusal_answer
from cardtable.table.refusal import Refusal

_HOST = re.compile(r"(?:\[([0-9a-f:.]{2,45})\]|([\w.-]{1,253}))(?::\d{1,5})?", re.ASCII)
_CODE = re.compile(r"/api/(?:tables|clubs|tournaments)/([^/]+)")
_READING = ("GET", "HEAD")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_HEADERS = (
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
)

Headers = tuple[tuple[bytes, bytes], ...]


class Guard:
    """ASGI middleware for the room whose invitations begin with `url()`, which may change.

    Pages from `origins` may use the room as its own page does.
    """

    def __init__(
        self, app: ASGIApp, url: Callable[[], str], limits: Limits, origins: Collection[str] = ()
    ) -> None:
        self._app, self._limits, self._url, self._others = app, limits, url, origins
        self._move_to(url())

    def _move_to(self, url: str) -> None:
        self._at, self._origin = url, origin_of(url)
        self._allowed = {self._origin, *self._others}
        self._prefix = unquote(urlsplit(url).path)
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        public = urlsplit(self._origin).hostname
        self._names = {"localhost", machine, short, f"{short}.local", public}
        self._headers_for = lru_cache(maxsize=64)(self._welcome)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if (url := self._url()) != self._at:
            self._move_to(url)
        # Some proxies take the prefix off and some do not.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        asked: dict[bytes, bytes] = dict(scope["headers"])
        method = scope.get("method")
        acting = method == "POST" and scope["path"].endswith("/actions")
        headers: Headers = _HEADERS
        replaced = False

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
            await send(message)

        async def send_counted(message: Message) -> None:
            nonlocal replaced
            if message.get("status", 200) >= 400:
                try:
                    self._count(scope, asked)
                except Refusal as refusal:
                    replaced = True
                    await refusal_answer(refusal)(scope, receive, send_guarded)
            if not replaced:
                await send_guarded(message)

        try:
            host = asked.get(b"host", b"").decode("latin-1").lower()
            headers = self._headers_for(host)
            if method not in _READING and b"origin" in asked:
                self._check_origin(asked[b"origin"].decode("latin-1").lower(), host)
            if not acting:
                self._count(scope, asked)
        except Refusal as refusal:
            await refusal_answer(refusal)(scope, receive, send_guarded)
            return
        if scope["type"] == "websocket":
            await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send_counted if acting else send_guarded)

    def _welcome(self, host: str) -> Headers:
        """Return the headers for answers to this `Host`, or refuse a name that is not the room's.

        A stranger could point a name of their own at this computer, so that their page can read the
        room.
        """
        parts = _HOST.fullmatch(host)
        name = (parts[1] or parts[2]).removesuffix(".") if parts else ""
        if name not in self._names and not _is_ip(name):
            advice = "start it with --public-url and the address that you opened"
            raise Refusal("bad-host", f"this room does not answer to {host[:80]!r}: {advice}")
        # Before version 15.4, Safari does not count a page's own sockets as 'self'.
        sockets = f"ws://{host} wss://{host} ws{self._origin.removeprefix('http')}"
        return (*_HEADERS, (b"content-security-policy", f"{_POLICY} {sockets}".encode()))

    def _check_origin(self, origin: str, host: str) -> None:
        if origin not in self._allowed and origin not in (f"http://{host}", f"https://{host}"):
            advice = (
                "open the room's own page, or give its address as --public-url or --allow-origin"
            )
            raise Refusal("bad-origin", f"a page from {origin[:80]!r} may not do that: {advice}")

    def _count(self, scope: Scope, asked: dict[bytes, bytes]) -> None:
        if address := self._limits.address(scope):
            self._limits.spend(REQUESTS, address)
            if code := _CODE.match(scope["path"]):
                self._limits.guess(CODES, address, code[1].lower())
                if token := asked.get(b"authorization"):
                    self._limits.guess(TOKENS, address, token.decode("latin-1"))


def is_from_this_computer(scope: Scope) -> bool:
    """A tunnel connects from this computer too, but it forwards for a visitor and under a name."""
    asked: dict[bytes, bytes] = dict(scope["headers"])
    parts = _HOST.fullmatch(asked.get(b"host", b"").decode("latin-1").lower())
    names = (parts[1] or parts[2]) if parts else "", (scope.get("client") or [""])[0]
    local = all(n == "localhost" or (_is_ip(n) and ip_address(n).is_loopback) for n in names)
    return local and not asked.keys() & {b"x-forwarded-for", b"cf-connecting-ip", b"forwarded"}


def _is_ip(name: str) -> bool:
    with suppress(ValueError):
        ip_address(name)
        return True
    return False


def origin_of(url: str) -> str:
    """A URL's origin, as a browser writes it.

    >>> origin_of("https://Bücher.example:443/cards")
    'https://xn--bcher-kva.example'
    """
    parts = urlsplit(url)
    name = (parts.hostname or "").encode("idna").decode()
    port = "" if parts.port in (None, 443 if parts.scheme == "https" else 80) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}"
