"""A file's text cut into hands, in time that is linear in its size.

The text is cut at every line that looks like a header, and the pieces that start no hand are joined
to the hand above. No piece is read more than a few times, whatever comes before it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardtable.history.fault import Fault
from cardtable.history.phh.toml_reader import MOST_HAND_LETTERS, HandText, fields_of, open_quote

# Wider than TOML's headers, but no row of a list: a comma or a bracket follows one of those.
_HEADER = re.compile(
    r"""\n([ \t\xa0\ufeff]*+\[(?![ \t]*+[\n#])"""
    r"""(?:\[[^][\n]*+\]|"[^"\n]*+"|'[^'\n]*+'|[^][\n])*+(?<!,)\]?"""
    r"""[ \t\xa0]*+(?:#.*+)?)(?=\n|\Z)(?!\s*+[],])"""
)
_NUMBERED = re.compile(r"""[\s\ufeff]*+\[[ \t]*+["']?[0-9][0-9.]*+["']?[ \t]*+\]""")
_NAMED = re.compile(r"""[\s\ufeff]*+\[[ \t]*+(?:[\w-]++|"[^"]*+"|'[^']*+')[ \t]*+\]""")
_FIELD = re.compile(r"""\n\s?[ \t]*+["']?(variant|antes|starting_stacks|actions)["']?\s?[ \t]*+=""")
_CONTENT = re.compile(r"^[ \t]*+[^#\s]", re.MULTILINE)


class _Piece(NamedTuple):
    header: str
    """Its whole first line. The top of the file has none."""
    line: int
    text: str


def hand_texts(blocks: Iterable[str], many: bool) -> Iterator[HandText]:
    """Cut a file into hands.

    A hand starts at a header such as `[2]`; with `many`, at one such as `[final]`; and at any other
    header that a hand's fields follow.
    """
    place, above = 0, ""
    for hand in _hands(_pieces(blocks), many):
        if not hand.header and not _is_hand(hand.text):
            above = hand.text
            continue
        if not place and _CONTENT.search(above):
            yield HandText(0, 1, above)
        place += 1
        yield HandText(place, hand.line, hand.text)
    if not place:
        yield HandText(1, 1, above)


def _is_hand(top: str) -> bool:
    """Whether the text above the first header is a hand, and not fields that describe the file."""
    return bool(_CONTENT.search(top) and ("variant" in top or _FIELD.search(f"\n{top}")))


def _pieces(blocks: Iterable[str]) -> Iterator[_Piece]:
    header, text = "", ""
    first = line = 1
    for block in blocks:
        # The pattern starts at a line's end, which is far quicker to find than a line's start.
        block, start = "\n" + block, 1
        for match in _HEADER.finditer(block):
            rest = block[start : match.start() + 1]
            line += rest.count("\n")
            yield _Piece(header, first, text + rest)
            header, text, first, start = match[1], "", line, match.end()
        text = (text + block[start:])[: MOST_HAND_LETTERS + 1]
        line += block.count("\n", start)
    yield _Piece(header, first, text)


def _hands(pieces: Iterable[_Piece], many: bool) -> Iterator[_Piece]:
    """The text above the first hand, and then each hand."""
    held: list[_Piece] = []
    size, quote = 0, ""
    for piece in pieces:
        too_long = size > MOST_HAND_LETTERS
        if held and (too_long or not quote) and _starts_hand(piece, many, bool(quote)):
            yield from _parted(held, many)
            held, size, quote = [], 0, ""
        elif too_long:
            continue
        text = piece.header + piece.text if held else piece.text
        held.append(piece)
        size += len(text)
        quote = open_quote(quote, text)
    yield from _parted(held, many)


def _starts_hand(piece: _Piece, many: bool, quoted: bool) -> bool:
    if _NUMBERED.match(piece.header) or (many and _NAMED.match(piece.header)):
        return not quoted or bool(_CONTENT.search(piece.text))
    return len(set(_FIELD.findall(piece.text))) > 1


def _parted(held: Sequence[_Piece], many: bool) -> Iterator[_Piece]:
    """One hand; or several, if a string that was left open by mistake has swallowed the rest."""
    starts = [at for at in range(1, len(held)) if _starts_hand(held[at], many, True)]
    if starts and _is_toml(_joined(held)):
        starts = []
    for start, end in pairwise([0, *starts, len(held)]):
        yield _joined(held[start:end])


def _joined(pieces: Sequence[_Piece]) -> _Piece:
    first, *rest = pieces
    return _Piece(first.header, first.line, first.text + "".join(p.header + p.text for p in rest))


def _is_toml(piece: _Piece) -> bool:
    try:
        fields_of(HandText(0, piece.line, piece.text))
    except Fault:
        return False
    return True
