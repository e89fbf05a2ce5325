"""PHH's outer layer: a file's text cut into hands, and one hand's TOML read into fields.

Each hand is read alone, so a broken one spoils no other. Numbers with a point become `Decimal`.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

import msgspec

from cardtable.history.fault import Fault

MOST_HAND_LETTERS = 100_000
# Python cannot print a value far beyond these, so no message could name it.
_MOST_DEPTH = 64
_MOST_BITS = 2000
_UNWIELDY = "a number is too long, or lists are nested too deeply"

_HEADER = r"\n[ \t]*\[[ \t]*(%s)[ \t]*\][ \t]*(?:#.*)?(?=\n|\Z)"
_NUMBERED = re.compile(_HEADER % r"""["']?[0-9]+["']?""")
_NAMED = re.compile(_HEADER % r"""[\w-]+|"[^"\n]*"|'[^'\n]*'""")
_CONTENT = re.compile(r"^[ \t]*[^#\s]", re.MULTILINE)
_LINE = re.compile(r"(?<=at line )[0-9]+")
# The time and memory that `tomllib` needs for a key grow with the square of its dots.
_DOTTED = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){64}""")
_PASTED = {
    "‘’“”": "if curly quotes stand round a text, make them straight",
    "\xa0\u202f": "it has no-break spaces, as text from a web page may: make them plain spaces",
    "\x1b": "it has a terminal's colour codes: take them out",
}
_NOT_JSON = ('"', "\\", "{", "null", "\x7f")
_json = msgspec.json.Decoder(float_hook=Decimal).decode


class HandText(NamedTuple):
    """One hand's text, as yet unread."""

    place: int
    """The hand's place in the file, from 1. Other text above the first hand has place 0."""
    key: str
    """The name in its header, or nothing."""
    line: int
    """The line of the file on which `text` starts."""
    text: str


def hand_texts(blocks: Iterable[str], many: bool) -> Iterator[HandText]:
    """Cut a file into hands at each header such as `[2]`; with `many`, at `[final]` too."""
    header = _NAMED if many else _NUMBERED
    place, key, text = 0, "", ""
    first = line = 1
    for block in blocks:
        # The pattern starts at a line's end, which is far quicker to find than a line's start.
        block, start = "\n" + block, 1
        for match in header.finditer(block):
            piece = block[start : match.start() + 1]
            text += piece
            line += piece.count("\n")
            start = match.start() + 1
            # A string left open by mistake must not swallow the next hand.
            if _within_string(text) and match[1] != str(place + 1 + bool(key)):
                continue
            if key or _CONTENT.search(text):
                place += bool(key or "variant" in text)
                yield HandText(place, key, first, text)
            key, text, first, start = match[1], "", line, match.end()
        text = (text + block[start:])[: MOST_HAND_LETTERS + 1]
        line += block.count("\n", start)
    yield HandText(place + 1, key, first, text)


def _within_string(text: str) -> bool:
    return bool(text.count("'''") % 2 or text.count('"""') % 2)


def fields_of(hand: HandText) -> dict[str, Any]:
    """Read a hand's TOML, or raise a `Fault` that gives the line of the file."""
    if len(hand.text) > MOST_HAND_LETTERS:
        raise Fault(f"the hand is too long: the most is {MOST_HAND_LETTERS:,} characters")
    if fields := _plain_fields(hand.text):
        return fields
    if _DOTTED.search(hand.text):
        raise Fault(f"a key is nested too deeply: the most is {_MOST_DEPTH} levels")
    head = f"[{hand.key}]" if hand.key else ""
    try:
        fields = tomllib.loads(head + hand.text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        reason = _LINE.sub(lambda line: str(int(line[0]) + hand.line - 1), str(error))
        for marks, cure in _PASTED.items():
            if any(mark in hand.text for mark in marks):
                reason += f"; {cure}"
        raise Fault(f"this is not TOML, as PHH must be: {reason}") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Fault(_UNWIELDY) from None
    _check_bounds(fields, _MOST_DEPTH)
    return next(iter(fields.values())) if head else fields


def _check_bounds(value: object, depth: int) -> None:
    if depth < 0 or (isinstance(value, int) and value.bit_length() > _MOST_BITS):
        raise Fault(_UNWIELDY)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_bounds(item, depth - 1)


def _plain_fields(text: str) -> dict[str, Any] | None:
    """A short cut for the usual hand, whose lines are JSON but for their quotes.

    It gives the same result as `tomllib`, which takes longer than playing the hand does. It returns
    `None` for any text that needs `tomllib`.
    """
    for mark in _NOT_JSON:
        if mark in text:
            return None
    if text.count("[") > _MOST_DEPTH:
        return None
    fields = {}
    for line in text.replace("'", '"').split("\n"):
        if line:
            key, _, value = line.partition(" = ")
            if key in fields or not (key.isidentifier() and key.isascii()):
                return None
            try:
                fields[key] = _json(value)
            except (ValueError, msgspec.DecodeError, ArithmeticError, RecursionError):
                return None
    return fields
