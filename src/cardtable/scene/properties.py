"""A component's JSON properties, checked against its struct, with errors in the author's words."""

import json
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import msgspec

P = TypeVar("P", bound=msgspec.Struct)

_PLAIN_WORDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "a text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def read_properties(kind: type[P], given: object) -> P:
    """Build the struct `kind`, or raise a `ValueError` that names the property at fault."""
    fields = _fields(kind)
    values = {}
    for name, value in as_object(given, "its properties").items():
        if name not in fields:
            hint = suggestion(name, fields) or f"; choose from {', '.join(fields)}"
            raise ValueError(f"unknown property {shown(name)}{hint}")
        values[fields[name].name] = read_value(name, value, fields[name].type)
    return kind(**values)


def read_value(name: str, value: object, kind: Any) -> Any:
    """Convert a JSON value to the type `kind`. As in JavaScript, 2.0 is the whole number 2."""
    if isinstance(value, list | tuple):
        value = [_whole(item) for item in value]
    if isinstance(value, Mapping) and get_origin(kind) is dict:
        return {
            key: read_value(f"{name}[{shown(key)}]", item, get_args(kind)[1])
            for key, item in as_object(value, name).items()
        }
    try:
        return msgspec.convert(_whole(value), kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        place = place.rstrip("`")
        if isinstance(value, list) and place[1:-1].isdecimal():
            name, value, place = name + place, value[int(place[1:-1])], ""
        if least := re.fullmatch(r"Expected `int` >= (\d+)", cause):
            raise ValueError(f"{name} must be at least {least[1]}, not {shown(value)}") from None
        if length := re.fullmatch(r"Expected `array` of length (\d+)(, got \d+)?", cause):
            raise ValueError(f"{name} must be a list of {length[1]} values") from None
        wanted = cause.partition(", got")[0].removeprefix("Expected ").strip("`")
        words = [_PLAIN_WORDS.get(word) for word in wanted.split(" | ") if word != "null"]
        if place or not all(words):
            raise ValueError(f"{name}{place}: {cause:.200}") from None
        raise ValueError(
            f"{name} must be {' or '.join(map(str, words))}, not {shown(value)}"
        ) from None


def as_object(value: object, what: str) -> Mapping[str, object]:
    """Return `value` if it is a JSON object, or raise a `ValueError` about `what`."""
    if not isinstance(value, Mapping):
        raise ValueError(f"{what} must be an object in {{ }}, not {shown(value)}")
    for key in value:
        if not isinstance(key, str):
            raise ValueError(f"{what} must have texts as names, not {shown(key)}")
    return value


def suggestion(name: str, known: Collection[str], cutoff: float = 0.6) -> str:
    """The end of a message that offers the nearest known name, or "" if none is near."""
    folded = {word.lower(): word for word in known}
    near = get_close_matches(name[:40].lower(), folded, n=1, cutoff=cutoff)
    return f'; did you mean "{folded[near[0]]}"?' if near else ""


def shown(value: object) -> str:
    """A value as the file would spell it: short, and safe to print."""
    if isinstance(value, Mapping | list | tuple):
        return "an object" if isinstance(value, Mapping) else "a list"
    if not isinstance(value, str | int | float | None):
        return f"a {type(value).__name__}"
    text = json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= 60 else text[:59] + "…")


def printable(text: str) -> str:
    """The text with an escape in place of each character that a terminal would obey."""
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _whole(value: object) -> object:
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    return value
