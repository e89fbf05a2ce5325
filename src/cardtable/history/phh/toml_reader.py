"""One hand's TOML, read into fields.

Each hand is read alone, so a broken one spoils no other. Numbers with a point become `Decimal`.
"""

import re
import tomllib
from decimal import Decimal
from typing import Any, NamedTuple

import msgspec

from cardtable.history.fault import Fault

MOST_HAND_LETTERS = 100_000
# Python cannot print a value far beyond these, so no message could name it.
_MOST_DEPTH = 64
_MOST_BITS = 2000
_UNWIELDY = "a number is too long, or lists are nested too deeply"

_COMMENT_OR_STRING = re.compile(
    r"#[^\n]*+"
    r"|'{3}.*?'{3,5}"
    r'|"{3}(?:\\.|[^\\])*?"{3,5}'
    r"""|(?P<open>'{3}|"{3}).*"""
    r"|'[^'\n]*+'?"
    r'|"(?:\\[^\n]|[^"\\\n])*+"?',
    re.DOTALL,
)
_LINE = re.compile(r"(?<=at line )[0-9]+")
# The time and memory that `tomllib` needs for a key grow with the square of its dots.
_DOTTED = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){64}")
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
    line: int
    """The line of the file on which `text` starts."""
    text: str


def open_quote(before: str, text: str) -> str:
    """The triple quote that is open after `text`, if any. `before` was open at its start."""
    if "'''" not in text and '"""' not in text:
        return before
    found = _COMMENT_OR_STRING.finditer(f"{before} {text}")
    return next((match["open"] for match in found if match["open"]), "")


def fields_of(hand: HandText) -> dict[str, Any]:
    """Read a hand's TOML, or raise a `Fault` that gives the line of the file."""
    if len(hand.text) > MOST_HAND_LETTERS:
        raise Fault(f"the hand is too long: the most is {MOST_HAND_LETTERS:,} characters")
    if fields := _plain_fields(hand.text):
        return fields
    if _DOTTED.search(_COMMENT_OR_STRING.sub("_", hand.text)):
        raise Fault(f"a key is nested too deeply: the most is {_MOST_DEPTH} levels")
    try:
        fields = tomllib.loads(hand.text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        reason = _LINE.sub(lambda line: str(int(line[0]) + hand.line - 1), str(error))
        for marks, cure in _PASTED.items():
            if any(mark in hand.text for mark in marks):
                reason += f"; {cure}"
        raise Fault(f"this is not TOML, as PHH must be: {reason}") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Fault(_UNWIELDY) from None
    _check_bounds(fields, _MOST_DEPTH)
    return fields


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
