"""What a host chooses for a tournament."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from cardtable.table.contest_kinds import new_contest
from cardtable.table.poker.levels import Chips, Level, check_levels, suggest_levels
from cardtable.table.poker.prizes import check_payouts
from cardtable.table.poker.settings import PokerSettings
from cardtable.table.refusal import Refusal

MOST_PLAYERS = 500

_OF_A_TABLE = (
    *("game", "seats", "stack", "limit", "mix", "games", "handsPerGame", "bigBlindAnte"),
    *("turnSeconds", "timeBank", "pace", "language", "name", "chip"),
)


class Format(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """The settings that are the tournament's own, and not its tables'."""

    levels: tuple[Level, ...] | None = None
    """`None` has a structure made at the start, for the players who have entered by then."""
    minutes: Annotated[float, Meta(ge=1, le=1440)] = 120
    """How long such a structure should last."""
    buy_in: Chips = 0
    payouts: tuple[float, ...] | None = None
    """`None` is the usual ones for the size of the field."""
    late_levels: Annotated[int, Meta(ge=0, le=100)] = 0
    """Entry stays open for so many levels."""
    reentries: Annotated[int, Meta(ge=0, le=10)] = 0
    """How often one person may come back in while entry is open."""
    starts_at: Annotated[float, Meta(ge=0, le=2**33)] | None = None
    """When the host means to start. It is only shown."""

    def structure(self, players: int, stack: int) -> tuple[Level, ...]:
        return self.levels or tuple(suggest_levels(max(players, 2), stack, 60 * self.minutes))


def read_format(given: Mapping[str, Any]) -> tuple[Format, PokerSettings]:
    """Check a host's settings, and part them into the tournament's and its tables'."""
    try:
        chosen = msgspec.convert({k: v for k, v in given.items() if k not in _OF_A_TABLE}, Format)
        if chosen.levels is not None:
            check_levels(chosen.levels)
        if chosen.payouts is not None:
            check_payouts(chosen.payouts)
    except ValueError as error:
        raise Refusal("bad-request", str(error)[:300]) from None
    shared = {key: value for key, value in given.items() if key in _OF_A_TABLE}
    if not isinstance(new_contest({"game": given.get("game")}).settings, PokerSettings):
        raise Refusal("bad-request", f"game: {given['game']} is not poker")
    settings = new_contest({"stack": 10_000, "rebuys": "off"} | shared).settings
    assert isinstance(settings, PokerSettings)
    return chosen, settings


def as_given(chosen: Format, table: PokerSettings) -> dict[str, Any]:
    """The settings as one object, which `read_format` takes back."""
    shared = {key: value for key, value in msgspec.to_builtins(table).items() if key in _OF_A_TABLE}
    return shared | dict(msgspec.to_builtins(chosen))
