"""What nodes that share a journal ask of its database, besides the journal.

None of it is history, and all of it may be lost: each node says it again.
"""

from collections.abc import Callable, Mapping
from typing import Protocol

from msgspec import Struct

from cardtable.store.interface import Entry


class People(Struct, frozen=True, omit_defaults=True):
    """Who is at a table through one node, by player id. Nodes ignore fields that they lack."""

    watching: bool = False
    """Whether the node wants to hear of the table's changes."""
    sockets: frozenset[int] = frozenset()
    used: dict[int, float] = {}
    """When each last used their token."""
    dropped: dict[int, float] = {}
    """When the last socket of each closed."""


class Visit(Struct, frozen=True):
    """Another node's word on a table."""

    node: int
    people: People
    lapsed: float | None = None
    """When the node's lease ran out, if it has."""


class Glance(Struct, frozen=True):
    """A table as the database has it."""

    last: int
    """The number of its last entry; 0 if there is no such table."""
    entries: list[Entry] = []
    visits: list[Visit] = []


class Peers(Protocol):
    """One node's dealings with the others. Each coroutine but `listen` may raise `StoreError`."""

    node: int

    def now(self) -> float:
        """The database's Unix time."""

    async def renew(self) -> bool:
        """Renew this node's lease. False if it had run out, so that its visits may be forgotten."""

    async def tell(self, people: Mapping[str, People | None]) -> None:
        """Say who is at each of these tables through this node. `None` takes that back."""

    async def look(self, known: Mapping[str, int]) -> dict[str, Glance]:
        """Each table's entries after the known number, and the other nodes' visits.

        A table with neither is left out. For one that is far behind, or at 0, the entries begin at
        its last checkpoint.
        """

    async def listen(self, hear: Callable[[list[str]], None]) -> None:
        """Until cancelled, pass on the codes of watched tables that change. Some may be missed."""

    async def leave(self) -> None:
        """End this node's lease."""
