"""The shape that every game has: a hand, a seat's view of it, and the game's description."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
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


class RevealingHand(Hand, Protocol):
    """A hand whose seats may show their cards once it is over."""

    def reveal(self, seat: int) -> None:
        """Show the table the cards of `seat`."""

    def rabbit(self) -> None:
        """Show the table the cards that were still to come."""


class ReshufflingHand(Hand, Protocol):
    """A hand that may run out of cards, and then has a `reshuffle` event."""

    @property
    def reshuffled(self) -> Sequence[tuple[Card, ...]]:
        """The pack that each reshuffle made."""


def _whole_deck(deck: Sequence[Card], players: int) -> Sequence[Card]:
    return deck


class Game(Struct, frozen=True, kw_only=True):
    """A game, and what it can do. Shared code reads these fields and never asks for a name."""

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
    """How the game's hands add up to a match."""
    view: type[View] = View
    """The class of its views. The client rebuilds a table's messages as this class."""
    pack: Callable[[Sequence[Card], int], Sequence[Card]] = _whole_deck
    """Given a deck and the number of players: the cards that the game uses, in their order."""
    sample: Callable[[Any, Random], Hand] | None = None
    """Given a view: a hand that has that view, with the unseen cards dealt at random."""
    information_key: Callable[[Any], str] | None = None
    """In place of the usual key, which is made from the whole view."""
    provable: bool = False
    """Whether its deals have receipts. The page and `verify` must know its order of dealing."""
    provable_shows: bool = False
    """Whether a receipt also gives the place in the deck of each card that a seat shows.

    After a draw, those places would tell which cards the seat had kept.
    """

    @property
    def for_points(self) -> bool:
        """Whether it is played as a match to a `target`. Otherwise it is played for chips."""
        return "target" in self.house
