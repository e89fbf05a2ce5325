"""The room's secrets. Tables store only a token's digest."""

import secrets
from hashlib import sha256

# No letters that people mistake for each other or for digits.
_CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_CODE_LENGTH = 12


def new_code() -> str:
    """An invite code: 59 random bits."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == _CODE_LENGTH and all(letter in _CODE_LETTERS for letter in text)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    """One deal's seed. It has 256 bits, since there are some 2**226 decks."""
    return secrets.token_hex(32)


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
