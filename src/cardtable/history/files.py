"""Files as blocks of text, so that one of any allowed size takes little memory.

A block ends at the end of a line. Every fault is a `TextError` that names the file, and is raised
when its blocks are read.
"""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple

from cardtable.core.text import TextError, decode_text
from cardtable.history.match_lines import FORMAT
from cardtable.history.rooms.formats import is_another_rooms

MOST_FILE_BYTES = 2**30
MOST_WIDE_BYTES = 2**24
"""UTF-16 and UTF-32 cannot be cut at a byte that looks like a line's end, so are read whole."""
ZIP_START = b"PK\x03\x04"

_SUFFIXES = (".phh", ".phhs")
_BLOCK = 2**18
_LOOKED_AT = 2**14
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)

Opener = Callable[[], IO[bytes]]


class HistoryFile(NamedTuple):
    """In a zip, a file's name is the zip's, a slash, and its own."""

    name: str
    blocks: Iterator[str]


def files_in(path: str) -> Iterator[HistoryFile]:
    """The file `path`, or the histories in a folder or a zip, by name. Hidden ones are left out."""
    kind, files = ("folder", _in_folder(path)) if os.path.isdir(path) else ("zip", _in_file(path))
    return _or_else(files, _refused(path, f"this {kind} has no hand history in it"))


def files_of(data: bytes, name: str, most_bytes: int) -> Iterator[HistoryFile]:
    """The same for the bytes of a file. A zip may unpack to `most_bytes`."""
    if not data.startswith(ZIP_START):
        return iter([HistoryFile(name, _blocks(name, partial(io.BytesIO, data)))])
    files = _in_zip(name, io.BytesIO(data), most_bytes)
    return _or_else(files, _refused(name, "this zip has no hand history in it"))


def _or_else(files: Iterator[HistoryFile], refusal: HistoryFile) -> Iterator[HistoryFile]:
    yield next(files, refusal)
    yield from files


def _refused(name: str, reason: str) -> HistoryFile:
    def blocks() -> Iterator[str]:
        yield from ()
        raise TextError(f"{name}: {reason}")

    return HistoryFile(name, blocks())


def _in_folder(path: str) -> Iterator[HistoryFile]:
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(name for name in names if not name.startswith(".")):
            file = os.path.join(folder, name)
            if name.lower().endswith((*_SUFFIXES, ".zip")) or (
                os.path.isfile(file) and _is_history(file, partial(_open, file))
            ):
                yield from _in_file(file)
    for error in unreadable:
        yield _refused(error.filename, f"cannot read it: {error.strerror}")


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _in_file(path: str) -> Iterator[HistoryFile]:
    try:
        # It is opened only once, since it may be a pipe.
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > MOST_FILE_BYTES:
                yield _refused(path, _too_large(MOST_FILE_BYTES))
            elif file.peek(4).startswith(ZIP_START) and file.seekable():
                yield from _in_zip(path, file, MOST_FILE_BYTES)
            else:
                yield HistoryFile(path, _blocks(path, lambda: file))
    except OSError as error:
        yield _refused(path, f"cannot read it: {error.strerror}")


def _in_zip(name: str, file: IO[bytes], most_bytes: int) -> Iterator[HistoryFile]:
    """No member gives more bytes than the zip's list says, so only the list needs checking."""
    try:
        archive = zipfile.ZipFile(file)
    except _ZIP_FAULTS:
        yield _refused(name, "this zip is damaged or cut short")
        return
    members = sorted(archive.infolist(), key=lambda member: member.filename)
    if any(member.filename == "[Content_Types].xml" for member in members):
        yield _refused(name, "this is an Office document: save it as plain text or CSV")
        return
    if sum(member.file_size for member in members) > most_bytes:
        yield _refused(name, _too_large(most_bytes, " once it is unpacked"))
        return
    for member in members:
        path, opener = f"{name}/{member.filename}", partial(archive.open, member)
        if not member.file_size or member.filename.rpartition("/")[2].startswith("."):
            continue
        if member.flag_bits & 1:
            yield _refused(path, "this has a password: unpack it first")
        elif member.compress_type > zipfile.ZIP_DEFLATED or path.lower().endswith(".zip"):
            yield _refused(path, "this is packed in a way that is not read: unpack it first")
        elif _is_history(path, opener):
            yield HistoryFile(path, _blocks(path, opener))


def _is_history(name: str, opener: Opener) -> bool:
    """Logs and results are `.jsonl` files too, so one of those must name our format early on."""
    if name.lower().endswith(_SUFFIXES):
        return True
    lines = name.lower().endswith(".jsonl")
    try:
        with opener() as file:
            # The signs are ASCII, so this finds them in any encoding.
            start = (
                file.read(_BLOCK if lines else _LOOKED_AT)
                .replace(b"\0", b"")
                .decode("ascii", "ignore")
            )
    except (OSError, *_ZIP_FAULTS):
        return True  # Reading it fails, and says why.
    return (lines and f'"{FORMAT}"' in start) or is_another_rooms(start.replace("\r", ""))


def _blocks(name: str, opener: Opener) -> Iterator[str]:
    try:
        with opener() as file:
            yield from _decoded(name, file)
    except TextError:
        raise
    except OSError as error:
        raise TextError(f"{name}: cannot read it: {error.strerror}") from None
    except _ZIP_FAULTS:
        raise TextError(f"{name}: this part of the zip is damaged") from None


def _decoded(name: str, file: IO[bytes]) -> Iterator[str]:
    data = file.read(_BLOCK)
    if b"\0" in data:
        data += file.read(MOST_WIDE_BYTES)
        if len(data) > MOST_WIDE_BYTES:
            raise TextError(f"{name}: {_too_large(MOST_WIDE_BYTES, ' unless it is UTF-8')}")
        yield decode_text(data, name).content
        return
    size = len(data)
    while more := file.read(_BLOCK):
        if (size := size + len(more)) > MOST_FILE_BYTES:
            raise TextError(f"{name}: {_too_large(MOST_FILE_BYTES)}")
        end = data.rfind(b"\n") + 1 or data.rfind(b"\r") + 1
        if not end:
            raise TextError(f"{name}: a line is too long: the most is {_BLOCK:,} bytes")
        yield decode_text(data[:end], name).content
        data = data[end:] + more
    yield decode_text(data, name).content


def _too_large(most: int, when: str = "") -> str:
    return f"the file is too large: the most is {most // 2**20:,} MB{when}; split it"
