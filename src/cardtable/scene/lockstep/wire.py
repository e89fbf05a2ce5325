"""The messages between peers and a relay. None holds a card or the room code.

Whatever depends on the room code passes through scrypt first, so that each guess at it is slow.
Digests are written in decimal, where no two characters can be mistaken for a card.
"""

import hashlib
import hmac
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct

from cardtable.core.cards import Card

LARGEST_MESSAGE = 2048

Count = Annotated[int, Meta(ge=0, le=2**53)]
Digits = Annotated[str, Meta(pattern=r"\A[0-9]{1,40}\Z")]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Challenge(_Message, frozen=True):
    """The relay's first message. A table's salt never changes."""

    salt: Digits


class Hello(_Message, frozen=True):
    """A peer's claim to seats. It has already had `since` entries of the table's log."""

    peer: Digits
    proof: Digits
    scene: Digits
    seats: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=52)]
    since: Count


class Welcome(_Message, frozen=True):
    """The seats are granted, and `turn` is the first that nobody has played."""

    turn: Count


class RelayedIntent(_Message, frozen=True, tag="move"):
    """An intent, with the digest of the table that its sender saw."""

    seat: Count
    turn: Count
    action: Annotated[str, Meta(max_length=100)]
    digest: Digits


class Diverged(_Message, frozen=True):
    """The peer in `seat` could not follow the move of `turn`."""

    seat: Count
    turn: Count


class RelayRefusal(_Message, frozen=True, tag="refusal"):
    """Why the relay is closing this connection."""

    code: str
    message: str


Message = Challenge | Hello | Welcome | RelayedIntent | Diverged | RelayRefusal
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def encode(message: Message) -> str:
    """The message as JSON."""
    return msgspec.json.encode(message).decode()


def decode(text: str | bytes) -> Message:
    """The message in `text`, or a `ValueError`."""
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"not a lockstep message: {error!s:.200}") from None


def table_key(room_code: str, salt: str) -> bytes:
    """The key of a table's digests, which stays with the peers."""
    return hashlib.scrypt(
        normalize("NFC", room_code).encode(),
        salt=f"cardtable/lockstep/1/{salt}".encode(),
        n=2**15,
        r=8,
        p=1,
        maxmem=2**26,
    )


def digest(key: bytes, value: object) -> str:
    """A fingerprint of `value` that says nothing to whoever lacks the key."""
    text = msgspec.json.encode(value, enc_hook=str, order="sorted")
    return str(int.from_bytes(hmac.digest(key, text, "sha256")[:16]))


def with_places(action: str, cards: Sequence[Card]) -> str:
    """A legal action, with each card replaced by its place among the seat's `cards`.

    >>> with_places("discard 2C ace_of_spades", [Card("As"), Card("7h"), Card("2c")])
    'discard #2 #0'
    """
    words = action.lower().split()
    for at, word in enumerate(words):
        with suppress(ValueError):
            words[at] = f"#{cards.index(Card(word))}"
    return " ".join(words)


def with_cards(action: str, cards: Sequence[Card]) -> str:
    """The reverse of `with_places`.

    >>> with_cards("discard #2 #0", [Card("As"), Card("7h"), Card("2c")])
    'discard 2c As'
    """
    places = {f"#{place}": str(card) for place, card in enumerate(cards)}
    return " ".join(places.get(word, word) for word in action.split())
