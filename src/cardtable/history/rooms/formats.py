"""Tells rooms' files apart by their content, whatever they are called."""

import re

from cardtable.history.fault import FileFault
from cardtable.history.rooms import open_hand_history, poker_now, pokerstars
from cardtable.history.rooms.logged_hand import Reader

_LOOKED_AT = 4096
_NOT_READ = {
    "888poker": re.compile(r"^(?:#Game No.*\n)?\*{5}.*(?:888|Cassava)", re.MULTILINE),
    "PartyPoker": re.compile(r"^\*{5} Hand History for Game", re.MULTILINE),
    "Winamax": re.compile(r"^Winamax Poker", re.MULTILINE),
    "iPoker": re.compile(r"\A\s*(?:<\?xml[^>]*>\s*)?<session\b"),
}
_OTHER_LANGUAGE = re.compile(r"\A[^\n=#]{0,30}PokerStars[^\n=]{0,40}\d{8}")
_STARS_LINE = re.compile(rf"^\W*{pokerstars.HAND_START.pattern}", re.MULTILINE)


def is_another_rooms(start: str) -> bool:
    """Whether a file that starts so is from a room that is known, be it read or not."""
    try:
        return reader_for(start) is not None
    except FileFault:
        return True


def reader_for(start: str) -> Reader | None:
    """The reader for a file that starts so, or `None` if it is no other room's.

    Raises `FileFault` for a room or a language that is known and not read.
    """
    start = start.lstrip("\ufeff \t\r\n")[:_LOOKED_AT]
    if poker_now.HEADER.search(start):
        return poker_now.read
    if open_hand_history.HAND_START.match(start.lstrip("[ \t\n")):
        return open_hand_history.read
    if (found := _STARS_LINE.search(start)) and not found[0].startswith("#"):
        return pokerstars.read
    if _OTHER_LANGUAGE.match(start):
        raise FileFault(
            "this PokerStars file is not in English: have its client save histories in English"
        )
    for room, sign in _NOT_READ.items():
        if sign.search(start):
            rooms = "Poker Now, PokerStars, GGPoker, Open Hand History and PHH"
            raise FileFault(f"this is a history from {room}, and cardtable reads {rooms}")
    return None
