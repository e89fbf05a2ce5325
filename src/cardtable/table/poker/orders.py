"""What a tournament and one of its tables tell each other.

No command touches both. Each side says how things stand, not what has changed, and numbers what it
hands over. So a message may be repeated, delayed or lost, as long as a later one arrives.
"""

from typing import Literal

from msgspec import Struct

from cardtable.table.poker.levels import Level


class Arrival(Struct, frozen=True):
    """A player who is sent to a table, with their chips."""

    transfer: int
    """Rises with each arrival, so that a table takes each once."""
    entrant: int
    name: str
    stack: int
    draw: int | None
    """Picks their seat at random. `None` is the seat that the big blind reaches soonest."""
    bot: str | None = None
    member: int | None = None
    away: bool = False
    bank_used: int = 0


class Departure(Struct, frozen=True):
    """A player who is no longer the table's."""

    number: int
    """From 1, at this table."""
    entrant: int
    why: Literal["busted", "moved", "left"]
    chips: int
    """What they took away; or if they busted, what they began that hand with."""
    hand: int = 0
    away: bool = False
    bank_used: int = 0


class Orders(Struct, frozen=True, kw_only=True):
    """All that a tournament wants of one table."""

    version: int = 0
    heard: int = 0
    """The number of the last departure that the tournament has stored."""
    arrivals: tuple[Arrival, ...] = ()
    keep: int = 0
    """The table gives up players until it has so many."""
    tokens: dict[int, str] = {}
    """The digest of each person's token, by entrant."""
    removed: frozenset[int] = frozenset()
    number: int = 1
    """Of the level."""
    level: Level = Level((1, 2), 1)
    next_level: Level = Level((1, 2), 1)
    ends_at: float | None = None
    """When the level or the break ends, while the clock runs."""
    held: Literal["", "paused", "break", "deal", "final-table"] = ""
    """Why no hand may be dealt."""
    offer: int = 0
    """Numbers the deal that the table is held for."""
    round: int = 0
    """While play is hand for hand, the table deals once in each round."""
    round_deals: bool = True
    """False in the first round, in which tables only finish their open hands."""
    final: bool = False
    over: bool = False


class Report(Struct, frozen=True, kw_only=True):
    """All that a tournament needs to know of one table."""

    age: int
    """Rises with each change of chips, so that an old report is known for one."""
    arrived: int
    """The last `transfer` that the table has taken."""
    departures: tuple[Departure, ...]
    stacks: dict[int, int]
    """By entrant, as of the last settled hand."""
    round: int
    """The last round that the table has finished."""
    offer: int
    """The deal that the table is standing still for."""
    over: bool
    leaving: frozenset[int] = frozenset()
    """Entrants who have given up, and go when the hand ends."""
