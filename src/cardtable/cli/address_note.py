"""The room's latest address, noted in its data folder for the commands that print links."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

_FILE = "address.json"


class _Note(Struct):
    format: Literal[1]
    url: str


def note_address(data: Path, url: str) -> None:
    with suppress(OSError):  # A full disk must not keep the room shut.
        (data / _FILE).write_bytes(msgspec.json.encode(_Note(1, url)))


def noted_address(data: Path) -> str | None:
    try:
        return msgspec.json.decode((data / _FILE).read_bytes(), type=_Note).url
    except (OSError, msgspec.DecodeError):
        return None
