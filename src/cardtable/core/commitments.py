"""The digests that make a deal checkable, shared by the server and whoever checks it.

Every digest is bound to its purpose by a label, and every commitment to its table and
hand, so none can stand in for another. Each commitment to a card has a salt of its own:
opening one says nothing about the rest. The page computes the very same digests.
"""

from collections.abc import Iterable
from hashlib import sha256

DOMAIN = "cardtable/fair/1"
ABSENT = "-"
"""The position of a card that is not in the pack."""


def digest(label: str, *parts: str | int) -> str:
    """Return the hex SHA-256 of the domain, ``label`` and ``parts``, joined by NUL."""
    return sha256("\0".join((DOMAIN, label, *map(str, parts))).encode()).hexdigest()


def seed_commitment(table: str, hand: int, secret: str) -> str:
    """Return the server's commitment to its secret for a hand."""
    return digest("seed", table, hand, secret)


def nonce_commitment(table: str, hand: int, nonce: str) -> str:
    """Return a player's commitment to their nonce for a hand."""
    return digest("nonce", table, hand, nonce)


def mix(table: str, hand: int, secret: str, nonces: Iterable[str | None]) -> str:
    """Return a deal's seed. ``nonces`` are in the commitments' order, ``None`` if withheld."""
    return digest("mix", table, hand, secret, *(nonce or "" for nonce in nonces))


def salts(seed: str, pack: int, position: int, card: str) -> tuple[str, str]:
    """Return the two salts that open ``card`` at ``position``: by position, then by card."""
    return digest("salt", seed, pack, "at", position), digest("salt", seed, pack, "card", card)


def position_commitment(
    table: str, hand: int, pack: int, position: int, card: str, salt: str
) -> str:
    """Return the commitment to which card lies at ``position``."""
    return digest("at", table, hand, pack, position, card, salt)


def card_commitment(
    table: str, hand: int, pack: int, card: str, position: int | str, salt: str
) -> str:
    """Return the commitment to where ``card`` lies, which may be ``ABSENT``."""
    return digest("card", table, hand, pack, card, position, salt)


def fingerprint(by_position: Iterable[str], by_card: Iterable[str]) -> str:
    """Return the eight digits by which players compare their first pack."""
    return digest("print", *by_position, *by_card)[:8]
