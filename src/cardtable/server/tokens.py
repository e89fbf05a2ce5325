"""The room's secrets. Tables store only a token's digest."""

import secrets
from hashlib import sha256

from cardtable.table.codes import code_from


def new_code() -> str:
    """An invite code."""
    return code_from(new_seed())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    """One deal's seed. It has 256 bits, since there are some 2**226 decks."""
    return secrets.token_hex(32)


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
