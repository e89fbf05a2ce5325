"""The codes in links."""

from hashlib import sha256

# No letters that people mistake for each other or for digits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 12


def code_from(secret: str) -> str:
    """The code that a secret stands for: 59 bits, which say nothing of the secret."""
    number = int.from_bytes(sha256(f"cardtable/code/{secret}".encode()).digest())
    return "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == _LENGTH and all(letter in _LETTERS for letter in text)
