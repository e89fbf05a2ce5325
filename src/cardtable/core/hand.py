"""The shape that every game has: a hand, a seat's view of it, and the game's description."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, Self

from msgspec import Struct, field

from cardtable.core.actions import Action
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.core.match import MatchRules


class View(Struct, frozen=True, rename="camel"):
    """All that one seat may know of a hand, and nothing more. Each game adds its own fields."""

    game: str
    seat: int | None
    """Whose view this is; `None` for a spectator."""
    to_act: int | None
    cards: tuple[Card, ...]
    """The seat's own."""
    board: tuple[Card, ...]
    legal: tuple[Action, ...]
    """Empty unless the seat is to act."""
    events: tuple[Event, ...]
    """The hand so far. A later view's events start with these."""
    payoffs: tuple[int, ...] | None


class Hand(Protocol):
    """One deal being played: a pure function of its options, its deck and its actions."""

    @property
    def to_act(self) -> int | None:
        """The seat to decide, or `None` once the hand is over."""

    @property
    def payoffs(self) -> tuple[int, ...] | None:
        """`None` until the end, then one number a seat."""

    def legal_actions(self) -> Sequence[Action]:
        """Every legal action; of a range of raises, the least and the greatest."""

    def apply(self, action: str) -> None:
        """Play an action or its text, or raise `IllegalAction` and change nothing."""

    def view(self, seat: int | None) -> View:
        """What `seat` may know; `None` is a spectator."""

    def copy(self) -> Self:
        """An independent hand in the same state."""


class Game(Struct, frozen=True, kw_only=True):
    """What shared code needs to know of a game."""

    id: str
    name: str
    players: range
    cards_per_player: int
    deal: Callable[[Sequence[Card], Mapping[str, Any]], Hand]
    """Start a hand from a checked deck and unchecked options."""
    river_size: int = 0
    family: str = "plain"
    """Games of one family share a view, a screen and their bots. `plain` needs none of its own."""
    about: str = ""
    """How to play, in a few sentences, for a game that the page has no guide to."""
    usual_players: int | None = None
    """By default, the most."""
    house: Mapping[str, bool | int | None] = field(default_factory=lambda: {"target": 100})
    """The options that a host may set, with their defaults. A match needs `target`."""
    match: MatchRules = field(default_factory=MatchRules)
