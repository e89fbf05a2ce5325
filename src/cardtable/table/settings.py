"""What a host chooses for a table."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from cardtable.games import GAMES
from cardtable.games.poker.view import Limit
from cardtable.table.refusal import Refusal

S = TypeVar("S", bound="Settings")

# Every total stays a whole number that JavaScript holds exactly.
MOST_CHIPS = 10**9
Chips = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]


class Settings(Struct, frozen=True, kw_only=True, rename="camel", forbid_unknown_fields=True):
    """The settings of any table."""

    changeable: ClassVar[frozenset[str]] = frozenset({"turnSeconds", "pace", "language"})

    game: str
    seats: int
    turn_seconds: Annotated[float, Meta(ge=0, le=3600)] = 0
    pace: Annotated[float, Meta(ge=0, le=5)] = 1
    """Scales how long bots think and results rest."""
    language: Literal["en", "fa"] | None = None
    shared_seed: bool = False
    """Seated players get each deal's seed, and could work out every card."""

    def __post_init__(self) -> None:
        # A stored table may name a game that this room has not loaded; it must still decode.
        if not (game := GAMES.get(self.game)):
            return
        if self.shared_seed and not (game.family == "poker" and game.river_size):
            raise ValueError(f"sharedSeed is for flop games, and {game.id} is not one")
        if self.seats not in game.players:
            least, most = game.players[0], game.players[-1]
            raise ValueError(f"seats is {self.seats}, but {game.id} takes {least} to {most}")


class PokerSettings(Settings, frozen=True, kw_only=True):
    """The stakes of a poker table."""

    seats: int = 6
    turn_seconds: Annotated[float, Meta(ge=0, le=3600)] = 30
    stack: Annotated[int, Meta(ge=1, le=MOST_CHIPS)] = 200
    blinds: tuple[Chips, Chips] = (1, 2)
    ante: Chips = 0
    limit: Limit | None = None
    """`None` is the game's usual one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        small, big = self.blinds
        if small > big or not big:
            raise ValueError("blinds must be [small, big], with big at least small and above 0")


def read_settings(given: Mapping[str, Any], kind: type[S]) -> S:
    """Check a host's settings, or refuse them by the name of the wrong one."""
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise Refusal("bad-request", str(error)) from None


def changed(settings: S, changes: Mapping[str, Any]) -> S:
    """`settings` with `changes`, all of which must be allowed at a running table."""
    if fixed := changes.keys() - settings.changeable:
        allowed = ", ".join(sorted(settings.changeable))
        raise Refusal("bad-request", f"{min(fixed)!r:.40} cannot be changed: only {allowed}")
    return read_settings(msgspec.to_builtins(settings) | dict(changes), type(settings))
