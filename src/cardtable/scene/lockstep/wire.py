"""The messages between peers and a relay. None holds a card or the room code.

An older peer ignores a key that it does not know, but not a type. So a new type goes only to peers
that have asked for it.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cardtable.core.cards import Card

LARGEST_MESSAGE = 2048

Count = Annotated[int, Meta(ge=0, le=2**53)]
Digits = Annotated[str, Meta(pattern=r"\A[0-9]{1,40}\Z")]


class _Message(Struct, frozen=True, tag=str.lower, rename="camel", omit_defaults=True):
    pass


class Challenge(_Message, frozen=True):
    """The relay's first message. A table's salt never changes."""

    salt: Digits
    taken: tuple[Count, ...] = ()
    """The seats that peers hold, or lost a moment ago."""


class Hello(_Message, frozen=True):
    """A peer's claim to seats. It has already had `since` entries of the table's log."""

    peer: Digits
    proof: Digits
    scene: Digits
    seats: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=52)]
    since: Count
    stand_in: bool = False
    """Whether the peer will send moves for the seats that nobody holds."""


class Welcome(_Message, frozen=True):
    """The seats are granted, and `turn` is the first that nobody has played."""

    turn: Count


class Seats(_Message, frozen=True):
    """Tells a stand-in which seats are not its business. It is no entry of the log."""

    taken: tuple[Count, ...]
    away: tuple[Count, ...]
    """Those of `taken` whose peer has lost its connection."""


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


Message = Challenge | Hello | Welcome | Seats | RelayedIntent | Diverged | RelayRefusal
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
