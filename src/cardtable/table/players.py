"""The people and bots at a table, and their names."""

import unicodedata
from collections.abc import Collection
from itertools import count
from typing import Literal

from msgspec import Struct

from cardtable.table.refusal import Refusal

LONGEST_NAME = 40
BOT_NAMES = ("Juniper", "Saffron", "Basil", "Hazel", "Indigo", "Olive", "Cedar", "Poppy", "Sage")
PERSIAN_BOT_NAMES = ("ترنج", "زعفران", "ریحان", "فندق", "نیلوفر", "زیتون", "سرو", "شقایق", "پونه")
# These embed or override a direction, and would scramble the rest of a line.
_DIRECTION_CONTROLS = dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))

Ending = Literal["left", "removed", "reissued", "moved", "busted"]


class Player(Struct, omit_defaults=True):
    """Whoever holds a seat, or is about to."""

    id: int
    """Never used twice at a table, so a seat's next holder is not shown the last one's cards."""
    name: str
    seat: int
    token: str = ""
    """The digest of the seat's token. Bots, and people who have left, have none."""
    bot: str | None = None
    sitting_out: bool = False
    away: bool = False
    """The table moves for this seat until its player is back."""
    covered: bool = False
    """Is away for having dropped, and so is back as soon as they are heard from."""
    leaving: bool = False
    """Has left, and keeps the seat only until the open hand ends."""
    bank_used: int = 0
    last: tuple[int, str] | None = None
    """The turn and text of the last accepted action, so that a repeat is recognised."""
    returns_as: int = 0
    """The `account` that this person had before they left, if they showed its token."""
    replaced: str | None = None
    """The level of the bot whose seat this person took. Such a bot takes it back."""
    avatar: str = ""
    """The one that this person chose, if they have."""
    member: int | None = None
    """Who this is in the table's club."""
    buy_in: int | None = None
    """The chips that they asked for, if not the usual ones."""

    @property
    def account(self) -> int:
        """Who this is in the ledger and in results. Two people may have had the same name."""
        return self.returns_as or self.id


class EndedToken(Struct, frozen=True, array_like=True):
    """A token that no longer opens a seat, so that its holder can be told why."""

    token: str
    why: Ending
    account: int


class Claim(Struct, frozen=True):
    """Somebody's request for a person's seat, which waits for the host."""

    token: str
    """The digest of the token that will open the seat."""
    player: int
    code: str
    until: float


def plain_text(text: str) -> str:
    """One line of a person's text, in any script; empty if nothing in it shows."""
    line = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_CONTROLS).split())
    kinds = {unicodedata.category(letter) for letter in line}
    return "" if kinds & {"Cc", "Cs"} or kinds <= {"Cf", "Mn", "Zs"} else line


def short_name(wanted: str, what: str, *, least: int = 1) -> str:
    """The name of a person or a thing, tidied, or a refusal that speaks of `what`."""
    name = plain_text(wanted)
    if not least <= len(name) <= LONGEST_NAME or (wanted.strip() and not name):
        message = f"{what} needs 1 to {LONGEST_NAME} visible characters, and no control characters"
        raise Refusal("bad-name", message, most=LONGEST_NAME)
    return name


def person_name(wanted: str, taken: Collection[str]) -> str:
    """The name that a person plays under. A second Ada becomes `Ada 2`.

    >>> person_name("  Ada ", taken={"Ada"})
    'Ada 2'
    """
    name = short_name(wanted, "a name")
    if name not in taken:
        return name
    return next(numbered for n in count(2) if (numbered := f"{name} {n}") not in taken)


def bot_name(taken: Collection[str], language: str | None = None) -> str:
    """The first bot's name that nobody at the table has, in the table's language."""
    names, spare = (PERSIAN_BOT_NAMES, "شبدر") if language == "fa" else (BOT_NAMES, "Clover")
    return person_name(next((name for name in names if name not in taken), spare), taken)
