"""Who bought how many chips, and who has them now. The nets always sum to zero."""

import csv
import io
from collections.abc import Iterable

from msgspec import Struct

from cardtable.history.stats import Stats

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


class Account(Struct, frozen=True):
    """One line of the ledger."""

    name: str
    seat: int | None
    bought: int
    stack: int
    net: int


class Balance(Struct, frozen=True):
    """What a player who has left had bought, and left with."""

    name: str
    bought: int
    stack: int
    busted: bool = False
    """Is a person who left with no chips."""
    took: int = 0
    """The chips that they had when they last left."""


class Tally(Struct):
    """What a player has won since the host last started play."""

    name: str
    bot: str | None
    net: int = 0
    hands: int = 0
    stats: Stats | None = None
    """Kept for a club's members."""


def as_csv(accounts: Iterable[Account]) -> bytes:
    """The ledger for a spreadsheet, in which every name is text.

    >>> as_csv([Account("=1+1", 0, 200, 150, -50)]).decode("utf-8-sig").split()
    ['name,bought,stack,net', '"\\'=1+1",200,150,-50']
    """
    sheet = io.StringIO()
    sheet.write("name,bought,stack,net\r\n")
    # Quotes keep a name with a semicolon in one cell where that is the separator.
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for account in accounts:
        name = f"'{account.name}" if account.name.startswith(_FORMULA_STARTS) else account.name
        rows.writerow([name, account.bought, account.stack, account.net])
    # Without the byte-order mark, Excel reads names in other scripts as Latin-1.
    return sheet.getvalue().encode("utf-8-sig")
