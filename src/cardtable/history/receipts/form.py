"""A receipt's shape, and the reading of one.

A receipt that parses has lists, numbers and texts of bounded size, so the later checks need only
test what it means. Keys that this version does not know are ignored.
"""

import re
from itertools import accumulate
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

FORMAT = "cardtable-receipt"
VERSION = 1
MOST_BYTES = 1_000_000
MOST_NESTING = 16

_DIGEST, _CARD, _WORD = r"^[0-9a-f]{64}\Z", r"^[2-9TJQKA][cdhs]\Z", r"^[!-~]{1,200}\Z"
_IN_WORDS = {
    _DIGEST: "64 lower-case hex digits",
    _CARD: "a card such as Qs",
    _WORD: "1 to 200 ASCII characters without spaces",
}

Digest = Annotated[str, Meta(pattern=_DIGEST)]
CardText = Annotated[str, Meta(pattern=_CARD)]
Word = Annotated[str, Meta(pattern=_WORD)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seat = Annotated[int, Meta(ge=0, le=9)]

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class ReceiptError(ValueError):
    """A file that is no receipt, or a receipt that fails a check. The message names the cause."""


class Commitment(Struct, frozen=True):
    seat: Seat
    commitment: Digest


class Promise(Struct, frozen=True):
    """What the server said of a deal before it made it."""

    hand: Count
    number: Count
    commitment: Digest
    commitments: Annotated[list[Commitment], Meta(max_length=52)]
    closed: bool
    revealed: list[Digest]


class ReceiptDeal(Struct, frozen=True):
    hand: Count
    game: Word
    players: Count
    first: Count
    number: Count
    commitment: Digest
    commitments: Annotated[list[Commitment], Meta(max_length=52)]
    nonces: list[Digest | None]


class Pack(Struct, frozen=True, rename="camel"):
    pack: Count
    by_position: Annotated[list[Digest], Meta(min_length=1, max_length=52)]
    by_card: Annotated[list[Digest], Meta(min_length=52, max_length=52)]


class Opening(Struct, frozen=True):
    event: Count
    index: Count
    pack: Count
    position: Count
    card: CardText
    salts: tuple[Digest, Digest]


class Seen(Struct, frozen=True):
    """An event of the hand. `None` is a card that the viewer did not see."""

    type: Word
    seat: Seat | None = None
    amount: int = 0
    cards: Annotated[list[CardText | None], Meta(max_length=52)] = []


class Receipt(Struct, frozen=True):
    table: Word
    seat: Seat | None
    promised: Promise | None
    nonce: Digest | None
    deal: ReceiptDeal
    packs: Annotated[list[Pack], Meta(min_length=1, max_length=16)]
    openings: list[Opening]
    events: Annotated[list[Seen], Meta(max_length=10_000)]
    secret: Word | None


def parse(text: str) -> Receipt:
    """Read a receipt from its JSON text. Raises `ReceiptError` if the text is not a receipt."""
    if not text.strip():
        raise ReceiptError("it is empty: save the hand's receipt from the page again")
    if len(text) > MOST_BYTES:
        raise ReceiptError(f"it is too large for a receipt: the most is {MOST_BYTES:,} bytes")
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > MOST_NESTING:
        raise ReceiptError(f"it is nested too deeply for a receipt: the most is {MOST_NESTING}")
    try:
        fields = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ReceiptError(f"it is not one whole JSON document: {error}") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ReceiptError(f'it is not a receipt, which is an object with "format": "{FORMAT}"')
    if (version := fields.get("version")) != VERSION or isinstance(version, bool):
        raise ReceiptError(f"its version is {version!r:.40}, but it must be the number {VERSION}")
    try:
        return msgspec.convert(fields, Receipt)
    except msgspec.ValidationError as error:
        cause = str(error)
        for pattern, words in _IN_WORDS.items():
            cause = cause.replace(f"`str` matching regex {pattern!r}", words)
        raise ReceiptError(f"the receipt is damaged: {cause}") from None
