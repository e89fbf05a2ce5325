"""Tells rooms' files apart by their content, whatever they are called."""

from cardtable.history.rooms import poker_now
from cardtable.history.rooms.logged_hand import Reader


def reader_for(start: str) -> Reader | None:
    """The reader for a file that starts so, or `None` if it is no other room's.

    Raises `FileFault` for a room that is known and not read.
    """
    if poker_now.HEADER.match(start):
        return poker_now.read
    return None
