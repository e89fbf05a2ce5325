"""How a game's hands add up to a match for points."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.seats import SeatResolver


class Standing(Struct, frozen=True, kw_only=True):
    """A match, just before a deal."""

    players: int
    house: Mapping[str, Any]
    """Every house option, as the host set it."""
    scores: Sequence[int]
    """By side."""
    hands: int = 0
    """Played so far."""
    opener: int = 0
    """The seat that the opening deal chose."""
    last_options: Mapping[str, Any] | None = None
    last_payoffs: Sequence[int] | None = None


class MatchRules:
    """Each seat is its own side, and play ends when a score reaches `target`, up or down.

    A game overrides only what differs.
    """

    rest_seconds: float = 7
    """How long a finished hand stays on the table."""
    most_skipped: int = 0
    """How many decks a receipt may pass over before the one that is dealt."""
    skipped_for: str = "a misdeal"
    """Why a deck is passed over, as a receipt's verdict says it."""

    def seats(self, players: int) -> SeatResolver:
        """Who is on which side. Sides are numbered from 0."""
        return SeatResolver(teams=range(players), seats=players)

    def opening(self, deck: Sequence[Card], players: int) -> tuple[Sequence[Card], int] | None:
        """If a deal of its own picks who begins: the cards that it turns up, and that seat."""
        return None

    def options(self, standing: Standing) -> dict[str, Any]:
        """The options of the next hand, as JSON values."""
        return {"players": standing.players, **standing.house}

    def winner(self, scores: Sequence[int], house: Mapping[str, Any]) -> int | None:
        """The side that has won, or `None` to play on. A shared lead plays on."""
        best = max(scores)
        reached = max(map(abs, scores)) >= house["target"]
        return scores.index(best) if reached and scores.count(best) == 1 else None
