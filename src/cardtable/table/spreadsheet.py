"""Rows for a spreadsheet, in which a user's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def as_csv(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV file. A text that would start a formula gets a leading apostrophe.

    >>> as_csv(["name", "net"], [["=1+1", -50]]).decode("utf-8-sig").split()
    ['name,net', '"\\'=1+1",-50']
    """
    sheet = io.StringIO()
    sheet.write(",".join(heads) + "\r\n")
    # Quotes keep a name with a semicolon in one cell where that is the separator.
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    # Without the byte-order mark, Excel reads names in other scripts as Latin-1.
    return sheet.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
