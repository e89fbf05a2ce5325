"""Passes: secrets with which whoever runs the room takes a role, once and soon.

A pass is an entry under a key of its own, so a command can store one beside a running room without
touching a table. Its second entry spends it, and the journal lets only one node store that.
"""

import time

import msgspec
from msgspec import Struct

from cardtable.server.tokens import digest, new_token
from cardtable.store.interface import Entry, Journal
from cardtable.table.refusal import Refusal

FORMAT = 1
PASS_SECONDS = 900
_PREFIX = "pass:"


class Pass(Struct, frozen=True):
    role: str
    of: str
    """The code of the place where it gives that role."""
    until: float


async def issue(journal: Journal, role: str, of: str) -> str:
    """Store a pass and return its secret. Lapsed passes are cleared away."""
    secret, now = new_token(), _now(journal)
    for key in await journal.unused_since(now - PASS_SECONDS):
        if key.startswith(_PREFIX):
            await journal.delete(key)
    body = msgspec.json.encode(Pass(role, of, now + PASS_SECONDS))
    await journal.append(Entry(_PREFIX + digest(secret), 1, FORMAT, True, body))
    return secret


async def redeem(journal: Journal, secret: str, role: str, of: str) -> None:
    """Spend a pass, or refuse it if it is not good for this role here and now."""
    key = _PREFIX + digest(secret)
    entries = await journal.read(key)
    if len(entries) == 1 and entries[0].format == FORMAT:
        held = msgspec.json.decode(entries[0].body, type=Pass)
        good = (held.role, held.of) == (role, of) and _now(journal) < held.until
        if good and await journal.append(Entry(key, 2, FORMAT, False, b"{}")):
            return
    raise Refusal("bad-token", "that pass is used, too old or for something else: make another")


def _now(journal: Journal) -> float:
    return journal.peers.now() if journal.peers else time.time()
