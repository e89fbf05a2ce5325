"""What the room asks of a database.

A table or a club is a run of entries numbered from 1. If two writers race, the first to store under
the key (table, number) has decided what happened. Only the number after a table's last is free, so
pruning and deleting never make a key available again.

Nodes that share a journal also ask its database about each other, through `Peers`. That data is not
part of any table's history, and may safely be lost, because each node sends it again.
"""

from collections.abc import Callable, Mapping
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
    """The stored form of the finished hand whose number is `hand`."""
    results: bytes | None = None
    """The results that this command brought about. They are kept for as long as the table."""
    club: str | None = None
    """The key of the club that `results` belong to. They are then kept for as long as the club."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""


class People(Struct, frozen=True, omit_defaults=True):
    """Who is at a table through one node, by player id. A node ignores fields unknown to it."""

    watching: bool = False
    """Whether the node wants to hear of the table's changes."""
    sockets: frozenset[int] = frozenset()
    used: dict[int, float] = {}
    """When each player last used their token."""
    dropped: dict[int, float] = {}
    """When each player's last socket closed."""


class NodePresence(Struct, frozen=True):
    """Who is at a table through another node, as that node last reported."""

    node: int
    people: People
    lapsed: float | None = None
    """When the node's lease ran out, if it has."""


class StoredTable(Struct, frozen=True):
    """A table as the database has it."""

    last: int
    """The number of its last entry; 0 if there is no such table."""
    entries: list[Entry] = []
    other_nodes: list[NodePresence] = []


class Peers(Protocol):
    """One node's dealings with the others. Each coroutine but `listen` may raise `StoreError`."""

    node: int

    def now(self) -> float:
        """The database's Unix time."""

    async def renew(self) -> bool:
        """Renew this node's lease.

        Returns False if it had run out, in which case the others may have forgotten this node's
        people.
        """

    async def tell(self, people: Mapping[str, People | None]) -> None:
        """Say who is at each of these tables through this node. `None` takes that back."""

    async def look(self, known: Mapping[str, int]) -> dict[str, StoredTable]:
        """Each table's entries after the known number, and who is there through other nodes.

        A table with neither is left out. For one that is far behind, or at 0, the entries begin at
        its last checkpoint.
        """

    async def listen(self, hear: Callable[[list[str]], None]) -> None:
        """Until cancelled, pass on the codes of watched tables that change. Some may be missed."""

    async def leave(self) -> None:
        """End this node's lease."""


class Journal(Protocol):
    """A place to keep entries. Each call may raise `StoreError`."""

    @property
    def peers(self) -> Peers | None:
        """The way to the other nodes; `None` if no other can open this journal."""

    async def append(self, entry: Entry) -> bool:
        """Store an entry durably. False if its number is not its table's next."""

    async def read(self, code: str) -> list[Entry]:
        """A table's entries, from its last checkpoint on."""

    async def records(self, code: str, first: int, last: int) -> dict[int, bytes]:
        """The latest record of each hand from `first` to `last` that has one, by number, in order.

        A record that the disk has lost is empty.
        """

    async def hand_numbers(self, code: str, last: int, most: int) -> list[int]:
        """The latest `most` hands up to `last` that have a record, latest first."""

    async def results(self, code: str) -> list[bytes]:
        """The `results` of each of a table's entries that had any, in order."""

    async def club_results(self, club: str, most: int) -> list[tuple[str, int, bytes]]:
        """The code, number and `results` of the latest entries that had any for this club's key."""

    async def count_club_results(self, club: str) -> int:
        """How many `club_results` there are in all."""

    async def check(self) -> None:
        """Raise unless the database takes writes."""

    async def prune(self) -> None:
        """Drop entries that a later checkpoint has made needless. Records stay."""

    async def unused_since(self, when: float) -> list[str]:
        """The codes of the tables whose last entry was stored before this Unix time."""

    async def delete_records(self, before: float) -> None:
        """Delete every table's records that were stored before this Unix time."""

    async def delete(self, code: str) -> None:
        """Delete a table's entries, records and results, or a club's, all or none."""

    async def close(self) -> None:
        """Finish the appends under way and let go of the database."""
