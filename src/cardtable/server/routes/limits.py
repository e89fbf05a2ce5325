"""How much one address, seat or socket may ask of the room.

docs/server/limits.md lists the figures. The counts take bounded memory: the entry that was used
longest ago is forgotten first.
"""

import math
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic

from msgspec import Struct
from starlette.types import Scope

from cardtable.table.refusal import Refusal

SOCKETS_PER_ADDRESS = 100
SOCKETS_PER_TABLE = 300
SOCKETS_IN_ALL = 10_000
REMEMBERED = 50_000

_LOOPBACK = "loopback"


class Rate(Struct, frozen=True):
    what: str
    burst: int
    per_minute: int


REQUESTS = Rate("requests", 5000, 6000)
CODES = Rate("table codes tried", 60, 12)
TOKENS = Rate("tokens tried", 200, 30)
PASSWORDS = Rate("passwords tried", 10, 1)
TABLES = Rate("tables made", 30, 1)
CLAIMS = Rate("seats claimed", 12, 2)
CLUBS = Rate("clubs made", 5, 1)
PINS = Rate("sign-ins", 60, 20)
FILES = Rate("files to replay", 20, 12)
EXPORTS = Rate("exports", 40, 12)
HINTS = Rate("hints", 60, 60)
CHAT = Rate("chat messages and reactions", 20, 60)
COMMANDS = Rate("commands", 100, 300)
MESSAGES = Rate("socket messages", 100, 600)


class Bucket:
    """Allows `burst` at once, and then `rate` a second."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Limits:
    """A room's counts. Each method that counts raises `Refusal("too-many")` beyond its limit."""

    def __init__(self, *, public: bool) -> None:
        self._public = public
        self._buckets: OrderedDict[tuple[str, str], Bucket] = OrderedDict()
        self._tried: OrderedDict[int, None] = OrderedDict()
        self._sockets: Counter[tuple[str, str]] = Counter()

    def address(self, scope: Scope) -> str | None:
        """The address to count against, or `None` (no limits) for a private room's own computer."""
        client = scope.get("client")
        address = _household(client[0]) if client else "unknown"
        if address != _LOOPBACK or self._public:
            return address
        return address if any(name == b"x-forwarded-for" for name, _ in scope["headers"]) else None

    def spend(self, rate: Rate, who: str | None) -> None:
        """Count one for an address, or for the digest of a seat's token."""
        if who is None:
            return
        key = rate.what, who
        bucket = self._buckets.pop(key, None) or Bucket(rate.per_minute / 60, rate.burst)
        self._buckets[key] = bucket
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        if not bucket.take():
            seconds = math.ceil(60 / rate.per_minute)
            message = f"too many {rate.what}: try again in {seconds} s"
            raise Refusal("too-many", message, seconds=seconds)

    def guess(self, rate: Rate, address: str | None, secret: str) -> None:
        """Count a secret that this address has not tried before. Call this before checking it.

        That way a refusal does not reveal whether the secret was right, and secrets already in use
        go on working.
        """
        if address is None:
            return
        key = hash((rate.what, address, secret))
        if key in self._tried:
            self._tried.move_to_end(key)
            return
        self.spend(rate, address)
        self._tried[key] = None
        if len(self._tried) > REMEMBERED:
            self._tried.popitem(last=False)

    @contextmanager
    def socket(self, scope: Scope, code: str) -> Iterator[None]:
        """Hold a place for one socket."""
        caps = {("in this room", ""): SOCKETS_IN_ALL}
        caps["at this table", code.lower()] = SOCKETS_PER_TABLE
        if address := self.address(scope):
            caps["from your address", address] = SOCKETS_PER_ADDRESS
        for key, most in caps.items():
            if self._sockets[key] >= most:
                message = f"too many sockets {key[0]}: the most is {most}"
                raise Refusal("too-many", message, most=most)
        self._sockets.update(caps.keys())
        try:
            yield
        finally:
            for key in caps:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

    def messages(self) -> Bucket:
        """Make the bucket that limits one socket's messages, other than accepted actions."""
        return Bucket(MESSAGES.per_minute / 60, MESSAGES.burst)


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """What counts as one address: in IPv6 a home has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return _LOOPBACK
    if address.version == 4:
        return str(address)
    return str(IPv6Network((int(address), 64), strict=False))
