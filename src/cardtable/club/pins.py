"""Members' PINs, which are stored only as salted scrypt hashes."""

import hashlib
import hmac
import unicodedata

from cardtable.table.refusal import Refusal

SHORTEST, LONGEST = 6, 200


def hash_pin(pin: str, salt: str) -> str:
    """The stored form of a new PIN. It takes a while, on purpose."""
    if not SHORTEST <= len(_as_meant(pin)) <= LONGEST:
        message = f"a PIN needs {SHORTEST} to {LONGEST} characters"
        raise Refusal("bad-pin", message, least=SHORTEST, most=LONGEST)
    return _hashed(pin, salt)


def pin_fits(pin: str, stored: str) -> bool:
    """Whether `pin` is the one that `stored` was made from.

    >>> pin_fits("۱۲۳۴۵۶", hash_pin("123456", "salt")), pin_fits("1", hash_pin("123456", "salt"))
    (True, False)
    """
    _, salt, _ = stored.split("$")
    return hmac.compare_digest(_hashed(pin, salt), stored)


def _hashed(pin: str, salt: str) -> str:
    secret = _as_meant(pin).encode(errors="replace")
    hashed = hashlib.scrypt(secret, salt=salt.encode(), n=2**14, r=8, p=1, dklen=32)
    return f"scrypt1${salt}${hashed.hex()}"


def _as_meant(pin: str) -> str:
    """A new phone may have a Persian keyboard where the old one had an English one."""
    text = unicodedata.normalize("NFKC", pin).strip()
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in text)
