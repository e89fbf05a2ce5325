"""What the room asks of a database.

A table is a run of entries numbered from 1. The key (table, number) is the only arbiter: whoever
stores an entry under it first has decided what happened.
"""

from typing import Protocol

from msgspec import Struct


class Entry(Struct, frozen=True):
    """What one command did."""

    code: str
    number: int
    format: int
    """The version of the body's format."""
    checkpoint: bool
    """Whether the body makes all earlier entries needless for recovery."""
    body: bytes
    hand: int | None = None
    record: bytes | None = None
    """The finished hand of that number."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""


class Journal(Protocol):
    """A place to keep entries. Each call may raise `StoreError`."""

    async def append(self, entry: Entry) -> bool:
        """Store an entry durably. False if its key was taken."""

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        """A table's entries after number `after`, less any before its last checkpoint."""

    async def records(self, code: str, first: int, last: int) -> list[bytes]:
        """The latest record of each hand from `first` to `last` that has one, in order."""

    async def close(self) -> None:
        """Finish the appends under way and let go of the database."""
