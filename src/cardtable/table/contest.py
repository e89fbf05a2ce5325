"""What joins one hand to the next: chips in a cash game, places in a tournament, a match's score.

The rest of `table` knows a game only through this class.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.hand import View
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.results import Result
from cardtable.table.settings import Settings


class Tell(Protocol):
    """Gives the table some news."""

    def __call__(self, what: str, player: Player | None = None, amount: int = 0) -> None: ...


class Plan(Struct, frozen=True):
    """The next hand."""

    game: str
    options: dict[str, Any]
    seats: frozenset[int]


class Contest(Struct):
    """Each kind is stored with the table, under its tag, and has a field `settings`."""

    covers: ClassVar[bool] = False
    """Whether a bot plays for whoever is absent."""

    if TYPE_CHECKING:

        @property
        def settings(self) -> Settings: ...

    @property
    def finished(self) -> bool:
        """Whether it has been won, so that no more hands are dealt."""
        return False

    @property
    def needs_every_seat(self) -> bool:
        """Whether no seat may stand empty, so that a bot takes over a leaver's cards."""
        return False

    @property
    def plays_unwatched(self) -> bool:
        """Whether other tables wait for this one, so that it must play with nobody there."""
        return False

    @property
    def counts_time(self) -> bool:
        """Whether it has a clock, which `spend` runs."""
        return False

    @property
    def side_scores(self) -> Sequence[int] | None:
        """The scores by side, if it keeps any."""
        return None

    def change(self, changes: dict[str, Any]) -> None:
        """Take a host's new settings, or refuse them."""
        raise NotImplementedError

    def begin(self, players: Sequence[Player], tell: Tell) -> bool:
        """The host has started play. Return whether everyone starts afresh."""
        return False

    def end(self, players: Sequence[Player]) -> Result | None:
        """Play has ended, with or without a winner. Return its result, if anything was played."""
        raise NotImplementedError

    def check_buy_in(self, chips: int) -> None:
        """Refuse a buy-in that a player may not choose."""
        raise Refusal("bad-request", "buyIn is for cash games")

    def admit(self) -> None:
        """Refuse a newcomer, if none may join now."""

    def sit(self, player: Player) -> None:
        """A player has taken a seat."""

    def stand(self, player: Player, *, replaced: bool) -> None:
        """A player has given up a seat; if `replaced`, to someone who sits down at once."""

    def review(self, players: Sequence[Player]) -> None:
        """Seats may have emptied, between hands: see whether that has decided anything."""

    def has_moves(self, players: Sequence[Player]) -> bool:
        """Whether players must leave for other tables before the next deal."""
        return False

    def spend(self, seconds: float) -> None:
        """Play has gone on for so long."""

    def come_back(self, player: Player, *, wait: bool) -> None:
        """A player who sat out wants cards again, at once or when that is free."""

    def ready(self, players: Sequence[Player]) -> list[Player]:
        """Who can be dealt in; nobody if there are too few for a hand."""
        raise NotImplementedError

    def audience(self, players: Sequence[Player]) -> Sequence[Player]:
        """Those of whom one must be there for a hand to be dealt."""
        return players

    def hold(self, ready: Sequence[Player]) -> float:
        """Seconds to put off the next deal for somebody's choice."""
        return 0

    def opening(self, seed: str, number: int) -> tuple[Sequence[Card], int] | None:
        """If deck `number` is used up in choosing who begins: the cards turned, and that seat."""
        return None

    def plan(self, ready: Sequence[Player], tell: Tell) -> Plan:
        """Move on to the next hand."""
        raise NotImplementedError

    def settle(self, view: View, players: Sequence[Player], tell: Tell, hand: int) -> float:
        """Book a finished hand from its spectator's view. Return the seconds that it rests."""
        raise NotImplementedError

    def pause(self, view: View, *, first: bool) -> float:
        """Seconds that a bot adds to its thinking. `first` is the hand's first move."""
        return 1 if first else 0

    def absent_action(self, view: View, *, leaving: bool) -> str:
        """What the table plays for someone who does not."""
        raise NotImplementedError

    def seat_fields(self, player: Player) -> dict[str, Any]:
        """What the whole table is told of a seat."""
        return {}

    def own_fields(self, player: Player | None, view: View | None) -> dict[str, Any]:
        """What a viewer is told under `you`. `player` is `None` for one without a seat."""
        return {}

    def table_fields(
        self, view: View | None, in_play: Sequence[int], players: Sequence[Player]
    ) -> dict[str, Any]:
        """What the whole table is told. `in_play` are the seats of a hand that is still open."""
        return {}
