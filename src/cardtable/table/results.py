"""What came of a cash game, a tournament or a match. A result is stored once, and never changes."""

from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardtable.history.stats import Stats

Kind = Literal["cash", "tournament", "match"]


class Outcome(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What one player won, under the name that they had."""

    account: int
    name: str
    bot: str | None = None
    net: int | None = None
    """In a cash game."""
    hands: int | None = None
    place: int | None = None
    """In a tournament. One that was stopped ranks those still in by their chips."""
    points: int | None = None
    """In a match: their side's."""
    side: int | None = None
    seat: int | None = None
    prize: int | None = None
    cost: int | None = None
    """In a tournament with a buy-in: what their entries cost."""
    member: int | None = None
    """Who this is in the table's club."""
    stats: Stats | None = None
    """Of a member's poker hands."""

    @property
    def won(self) -> int:
        """In chips."""
        return (self.net or 0) + (self.prize or 0) - (self.cost or 0)


class Row(Struct, frozen=True):
    """A line of a match's score sheet."""

    hand: int
    points: list[int]


class Result(Struct, frozen=True, kw_only=True, rename="camel"):
    """A contest fills in who won what, and its table adds the number, the times and the hands."""

    kind: Kind
    game: str
    players: list[Outcome]
    finished: bool = True
    """False for a tournament or a match that was stopped before anybody had won it."""
    games: tuple[str, ...] = ()
    """All the games of a poker mix."""
    target: int | None = None
    winner: int | None = None
    """The side that won a match."""
    scores: list[int] = []
    sheet: list[Row] = []
    number: int = 0
    """From 1, at its table."""
    began: float = 0
    at: float = 0
    first_hand: int = 0
    last_hand: int = 0
    name: str = ""
    """The table's."""
    chip: str = "1"
    """What one chip was worth."""

    def without_stats(self) -> "Result":
        """The result as a table shows it. Only a club's members see each other's statistics."""
        if not any(each.stats for each in self.players):
            return self
        return replace(self, players=[replace(each, stats=None) for each in self.players])


encode_results = msgspec.json.Encoder().encode
decode_results = msgspec.json.Decoder(list[Result]).decode
