"""How a game's hands add up to a match for points."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.seats import SeatResolver


class Standing(Struct, frozen=True, kw_only=True):
    """The state of a match just before a deal, as `MatchRules.options` receives it."""

    players: int
    house: Mapping[str, Any]
    """Every house option, as the host set it."""
    scores: Sequence[int]
    """Each side's score."""
    hands: int = 0
    """How many hands have been played."""
    opener: int = 0
    """The seat that the opening deal chose."""
    last_options: Mapping[str, Any] | None = None
    last_payoffs: Sequence[int] | None = None


class MatchRules:
    """The rules that join a game's hands into a match for points.

    By default each seat is its own side, and the match ends when a score reaches the house option
    `target`, or falls to minus that. Subclass this and override only what differs in your game.
    """

    rest_seconds: float = 7
    """How long a finished hand stays on the table."""
    most_skipped: int = 0
    """How many decks a receipt may pass over before the one that is dealt."""
    skipped_for: str = "a misdeal"
    """Why a deck is passed over, as a receipt's verdict says it."""

    def seats(self, players: int) -> SeatResolver:
        """Say which side each of `players` seats is on. Sides are numbered from 0."""
        return SeatResolver(teams=range(players), seats=players)

    def opening(self, deck: Sequence[Card], players: int) -> tuple[Sequence[Card], int] | None:
        """Pick who begins the match by dealing from `deck`, in a game that does so.

        Return the cards turned up and the seat picked, or `None` if the game has no such deal.
        """
        return None

    def options(self, standing: Standing) -> dict[str, Any]:
        """Return the options of the next hand, as JSON values, given how the match stands."""
        return {"players": standing.players, **standing.house}

    def winner(self, scores: Sequence[int], house: Mapping[str, Any]) -> int | None:
        """Return the side that has won, or `None` to play on. Nobody wins a shared lead."""
        best = max(scores)
        reached = max(map(abs, scores)) >= house["target"]
        return scores.index(best) if reached and scores.count(best) == 1 else None
