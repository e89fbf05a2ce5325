"""The fingerprints that peers compare: of the room code, of the scene, and of the table.

Peers of different releases share a table, so what goes into a digest never changes. The fields are
listed here, and one that a view or a director gains later stays out.

Whatever depends on the room code passes through scrypt first, so that each guess at it is slow.
Digests are written in decimal, where no two characters can be mistaken for a card.
"""

import hashlib
import hmac
from collections.abc import Callable
from unicodedata import normalize

import msgspec

from cardtable.scene.director import PokerTableDirector

_RULES = ("stack", "blinds", "ante", "bringIn", "limit", "bots", "rebuy")
_VIEW = (
    *("game", "seat", "toAct", "cards", "board", "legal", "events", "payoffs", "limit", "street"),
    *("phase", "button", "bigBlind", "bringIn", "stacks", "bets", "pot", "pots", "inHand", "hands"),
    *("secondBoard", "toCall", "best", "bestLow", "awards"),
)

Scrypt = Callable[[bytes, bytes, int, int, int], bytes]
"""Derives 64 bytes from a password, a salt, and scrypt's N, r and p."""


def scrypt(password: bytes, salt: bytes, n: int, r: int, p: int) -> bytes:
    """The standard library's scrypt, which a browser's Python lacks."""
    return hashlib.scrypt(password, salt=salt, n=n, r=r, p=p, maxmem=2**26)


def table_key(room_code: str, salt: str, derive: Scrypt = scrypt) -> bytes:
    """The key of a table's digests, which stays with the peers."""
    password = normalize("NFC", room_code).encode()
    return derive(password, f"cardtable/lockstep/1/{salt}".encode(), 2**15, 8, 1)


def digest(key: bytes, value: object) -> str:
    """A fingerprint of `value` that says nothing to whoever lacks the key."""
    text = msgspec.json.encode(value, order="sorted")
    return str(int.from_bytes(hmac.digest(key, text, "sha256")[:16]))


def scene_of(director: PokerTableDirector) -> object:
    """What peers must agree on before they play. They may differ in `hands`, so it counts as 1."""
    rules = _fields(director.properties, _RULES) | {"game": director.game.id, "hands": 1}
    return rules, director.dealer.occupied_seats


def state_of(director: PokerTableDirector) -> object:
    """What peers must agree on at each move."""
    return director.hand_number, director.turn, _fields(director.view(None), _VIEW)


def _fields(struct: msgspec.Struct, names: tuple[str, ...]) -> dict[str, object]:
    fields = msgspec.to_builtins(struct, enc_hook=str)
    return {name: fields[name] for name in names}
