"""What the room asks of a database.

A table is a run of entries numbered from 1. The key (table, number) is the only arbiter: whoever
stores an entry under it first has decided what happened. Only the number after a table's last is
free, so pruning and deleting never hand a key out again.
"""

from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

if TYPE_CHECKING:
    from cardtable.store.peers import Peers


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

    @property
    def peers(self) -> "Peers | None":
        """The way to the other nodes; `None` if no other can open this journal."""

    async def append(self, entry: Entry) -> bool:
        """Store an entry durably. False if its number is not its table's next."""

    async def read(self, code: str) -> list[Entry]:
        """A table's entries, from its last checkpoint on."""

    async def records(self, code: str, first: int, last: int) -> list[bytes]:
        """The latest record of each hand from `first` to `last` that has one, in order."""

    async def check(self) -> None:
        """Raise unless the database takes writes."""

    async def prune(self) -> None:
        """Drop entries that a later checkpoint has made needless. Records stay."""

    async def unused_since(self, when: float) -> list[str]:
        """The codes of the tables whose last entry was stored before this Unix time."""

    async def delete_records(self, before: float) -> None:
        """Delete every table's records that were stored before this Unix time."""

    async def delete(self, code: str) -> None:
        """Delete a table's entries and records, all or none."""

    async def close(self) -> None:
        """Finish the appends under way and let go of the database."""
