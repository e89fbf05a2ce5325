"""JSON as people save and paste it.

One pass overwrites what strict JSON forbids (comments, trailing commas, a Markdown fence, odd
spaces) with blanks of the same length, so that `json` does the parsing and every error keeps its
line and column. The pass takes linear time, and also finds repeated keys and deep nesting.
"""

import json
import re
from typing import NoReturn

from cardtable.scene.properties import shown

MOST_DEPTH = 64
_LONGEST_NUMBER = 100

_TOKEN = re.compile(
    r"""[ \t\n]*+(?:
      (?P<string>"(?:[^"\\\n]++|\\.)*+")
    | (?P<blank>//[^\n]*|\#[^\n]*|/\*(?s:.*?)\*/|[\s\u200b-\u200f\u2060\ufeff]+)
    | (?P<word>[\w.+-]+)
    | (?P<sign>/\*|.|\Z)
    )""",
    re.VERBOSE,
)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~).*", re.MULTILINE)
_VALUE = re.compile(r"true|false|null|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_CLOSER = {"{": "}", "[": "]"}
_CAUSES = {
    "Expecting ',' delimiter": "a comma is missing before this",
    "Expecting ':' delimiter": "a colon is missing before this",
    "Expecting property name enclosed in double quotes": "expected a name in double quotes",
    "Expecting value": "expected a value",
    "Extra data": "there is more after the end of the scene",
    "Invalid control character at": "a text holds a tab or a control character: write a tab as \\t",
    "Invalid \\escape": "a text holds a lone backslash: write it as \\\\",
}


class JsonError(ValueError):
    """Text that is not JSON. The message starts with the line and column."""


def parse_json(text: str) -> object:
    """Parse JSON, or an object's members without its braces.

    >>> parse_json('"Dealer": {"tags": ["a",]}, // pasted')
    {'Dealer': {'tags': ['a']}}
    """
    strict, fragment = _made_strict(_unfenced(text))
    if not strict.strip():
        raise JsonError("line 1: the file is empty")
    try:
        return json.loads("{" + strict + "}" if fragment else strict)
    except json.JSONDecodeError as error:
        _refuse(text, error.pos - fragment, _CAUSES.get(error.msg, error.msg))


def _unfenced(text: str) -> str:
    """Blank all but the Markdown code block, if the text has one and is not JSON itself."""
    fences = _FENCE.finditer(text)
    opening, closing, third = (next(fences, None) for _ in range(3))
    if not opening or text.lstrip().startswith(("{", "/*")):
        return text
    if third:
        _refuse(text, third.start(), "a second code block starts here: keep only the scene")
    return _blanked(text[: opening.end()]) + text[opening.end() : closing and closing.start()]


def _made_strict(text: str) -> tuple[str, bool]:
    """The text with blanks for its comments and trailing commas, and whether it lacks braces."""
    strict = list(text)
    opened: list[int] = []
    keys: list[set[str]] = [set()]
    last, last_at, before_last = "", 0, ""
    fragment = False
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or ""
        token, at = match[kind], match.start(kind)
        if kind == "blank":
            strict[at : match.end()] = _blanked(token)
            continue
        if token in ("}", "]", "") and last == "," and before_last not in ("{", "[", ",", ":"):
            strict[last_at] = " "
        if token in _CLOSER:
            opened.append(at)
            keys.append(set())
            if len(opened) > MOST_DEPTH:
                _refuse(text, at, f"nested too deeply: the most is {MOST_DEPTH} levels")
        elif token in ("}", "]"):
            if not opened:
                _refuse(text, at, f"this {token} closes nothing")
            if token != (closer := _CLOSER[text[opened.pop()]]):
                _refuse(text, at, f"expected {closer} before this {token}")
            keys.pop()
        elif token == ":" and last.startswith('"'):
            if (key := _key(last)) in keys[-1]:
                _refuse(text, last_at, f"{shown(key)} is given twice: keep one")
            keys[-1].add(key)
            fragment = fragment or not before_last
        elif cause := _fault(kind, token):
            _refuse(text, at, cause)
        before_last, last, last_at = last, token, at
    if opened:
        _refuse(
            text, opened[-1], f"this {text[opened[-1]]} is never closed: is the file cut short?"
        )
    return "".join(strict), fragment


def _fault(kind: str, token: str) -> str | None:
    """Why JSON has no such token, if it has not."""
    if kind == "string":
        return None
    if kind == "word":
        if not _VALUE.fullmatch(token):
            return (
                f"{shown(token)} is not JSON: put names and texts in double quotes, and write "
                "other values like 2, true, false and null"
            )
        return "this number has too many digits" if len(token) > _LONGEST_NUMBER else None
    if token in (",", ":", ""):
        return None
    if token == '"':
        return "this text has no closing quote on its line"
    if token == "/*":
        return "this comment is never closed with */"
    if token in "'‘’“”„«»`":
        return f'JSON needs straight double quotes ("), not {token}'
    return f"{shown(token)} does not belong here in JSON"


def _key(token: str) -> str:
    try:
        return str(json.loads(token)) if "\\" in token else token[1:-1]
    except ValueError:
        # The parse proper reports the bad escape, with its place.
        return token


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _refuse(text: str, at: int, cause: str) -> NoReturn:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    raise JsonError(f"line {line}, column {column}: {cause}") from None
