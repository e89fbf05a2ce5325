"""Files as blocks of text, so that one of any allowed size takes little memory.

A block ends at the end of a line. Every fault is a `TextError` that names the file.
"""

import os
from collections.abc import Iterator
from typing import BinaryIO

from cardtable.core.text import TextError, decode_text
from cardtable.history.match_lines import FORMAT

MOST_FILE_BYTES = 2**30
MOST_WIDE_BYTES = 2**24
"""UTF-16 and UTF-32 cannot be cut at a byte that looks like a line's end, so are read whole."""

_SUFFIXES = (".phh", ".phhs")
_BLOCK = 2**18


def files_in(path: str) -> Iterator[str]:
    """`path` itself, or the histories in and below a folder, by name. Hidden ones are left out."""
    if not os.path.isdir(path):
        yield path
        return
    unreadable: list[OSError] = []
    found = False
    for folder, folders, names in os.walk(path, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith(".") and _is_history(file := os.path.join(folder, name)):
                found = True
                yield file
    # Reading these fails, and says why.
    yield from (error.filename for error in unreadable)
    if not found and not unreadable:
        yield path


def _is_history(path: str) -> bool:
    """Logs and results are `.jsonl` files too, so one of those must name our format early on."""
    if not path.lower().endswith(".jsonl") or not os.path.isfile(path):
        return path.lower().endswith(_SUFFIXES)
    try:
        with open(path, "rb") as file:
            return f'"{FORMAT}"'.encode() in file.read(_BLOCK).replace(b"\0", b"")
    except OSError:
        return True  # Reading it fails, and says why.


def blocks_of(name: str) -> Iterator[str]:
    """The text of a file, a little at a time."""
    try:
        if os.path.isdir(name):
            os.listdir(name)
            raise TextError(f"{name}: this folder has no .phh or .phhs file, nor .jsonl hands")
        with open(name, "rb") as file:
            _check_size(name, os.fstat(file.fileno()).st_size, MOST_FILE_BYTES)
            yield from _blocks(name, file)
    except OSError as error:
        raise TextError(f"{name}: cannot read it: {error.strerror}") from None


def _blocks(name: str, file: BinaryIO) -> Iterator[str]:
    data = file.read(_BLOCK)
    if b"\0" in data:
        data += file.read(MOST_WIDE_BYTES)
        _check_size(name, len(data), MOST_WIDE_BYTES, " unless it is UTF-8")
        yield decode_text(data, name).content
        return
    size = len(data)
    while more := file.read(_BLOCK):
        size += len(more)
        _check_size(name, size, MOST_FILE_BYTES)
        end = data.rfind(b"\n") + 1 or data.rfind(b"\r") + 1
        if not end:
            raise TextError(f"{name}: a line is too long: the most is {_BLOCK:,} bytes")
        yield decode_text(data[:end], name).content
        data = data[end:] + more
    yield decode_text(data, name).content


def _check_size(name: str, size: int, most: int, unless: str = "") -> None:
    if size > most:
        raise TextError(
            f"{name}: the file is too large: the most is {most // 2**20:,} MB{unless}; split it"
        )
