"""The one place that turns a user's file into text.

However it was saved, the text has no byte-order mark and its lines end in `\\n`. No more than the
caller's limit is ever read. An old Windows code page cannot be told from its bytes, so such a text
is marked as guessed: its ASCII is right, and the caller decides whether other letters matter.
"""

import os
from typing import NamedTuple

_CODE_PAGE = "cp1252"
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", _CODE_PAGE),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# DOS tools end a file with Ctrl-Z, and some writers pad it with zeros.
_PADDING = "\x1a\0"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}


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
    # A browser's Python has no chardet, and hands over text rather than bytes.
    import chardet

    # chardet is shown all but the padding, because the first accent may come late in a file.
    unpadded = len(data.rstrip(_PADDING.encode())) or 1
    encoding = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=unpadded, compat_names=False
    )["encoding"]
    if encoding is None:
        raise TextError(f"{name}: this is a binary file or a damaged one, not text")
    try:
        # Other code pages use five bytes that Windows-1252 leaves out.
        content = data.decode(encoding, "replace" if encoding == _CODE_PAGE else "strict")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise TextError(
            f"{name}, line {line}: the file starts as {encoding.upper().removesuffix('-SIG')} "
            "but is damaged or cut short"
        ) from None
    return tidy_text(content, name, guessed=encoding == _CODE_PAGE and not content.isascii())


def tidy_text(content: str, name: str, *, guessed: bool) -> Text:
    """Give a decoded text plain line ends, and take off its byte-order mark and its padding."""
    content = content.lstrip("\ufeff").rstrip(_PADDING)
    if "\0" in content:
        raise TextError(f"{name}: this is a binary file, not text")
    content = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return Text(content, guessed)
