"""The one place that turns a user's file into text.

However it was saved, the text has no byte-order mark and its lines end in `\\n`. No more than the
caller's limit is ever read. An old Windows code page cannot be told from its bytes, so such a text
is marked as guessed: its ASCII is right, and the caller decides whether other letters matter.
"""

import codecs
import os
from typing import NamedTuple

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_SAMPLE = 4096


class TextError(ValueError):
    """A file that cannot be read as text. The message names the file and the cause."""


class Text(NamedTuple):
    """What a file says."""

    content: str
    guessed: bool
    """It was not Unicode and is read as Windows-1252: letters outside ASCII may be wrong."""


def read_text(path: str | os.PathLike[str], *, most_bytes: int) -> Text:
    """Read a file of at most `most_bytes` bytes, or raise a `TextError`."""
    name = os.fspath(path)
    if os.path.isdir(name):
        raise TextError(f"{name}: this is a folder, not a file")
    try:
        with open(name, "rb") as file:
            # A pipe has no size to ask for, so one byte too many is the test.
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise TextError(f"{name:.300}: cannot read it: {error.strerror}") from None
    if len(data) > most_bytes:
        raise TextError(f"{name}: the file is too large: the most is {most_bytes:,} bytes")
    return decode_text(data, name)


def decode_text(data: bytes, name: str) -> Text:
    r"""Decode a file's bytes; `name` is for the `TextError`.

    >>> decode_text("Q♠\r\n".encode("utf-16"), "hand.txt")
    Text(content='Q♠\n', guessed=False)
    """
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise TextError(f"{name}: this is {kind}, not plain text")
    encoding = _evident_encoding(data)
    guessed = False
    try:
        content = data.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        if encoding:
            line = data[: error.start].decode(encoding).count("\n") + 1
            raise TextError(
                f"{name}, line {line}: the file starts as {encoding} but is damaged or cut short"
            ) from None
        content, guessed = data.decode("cp1252", "replace"), True
    # DOS tools end a file with Ctrl-Z, and some writers pad it with zeros.
    content = content.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in content:
        raise TextError(f"{name}: this is a binary file, not text")
    return Text(content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), guessed)


def _evident_encoding(data: bytes) -> str | None:
    """The encoding that a mark declares, or that the zero bytes of wide characters give away."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE].rstrip(b"\0")
    columns = [sample[start::4] for start in range(4)]
    match [column.count(0) * 2 > len(column) for column in columns]:
        case [False, _, True, True]:
            return "UTF-32-LE"
        case [True, True, _, False]:
            return "UTF-32-BE"
    # In other scripts only spaces and punctuation have a zero byte, but still on one side.
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 20, 8 * min(even, odd)):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None
