"""What a host chooses for a table.

Settings are checked when a host gives them, not when they are read back: a stored table must open
whatever has become of the limits since.
"""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cardtable.table.players import short_name
from cardtable.table.refusal import Refusal

S = TypeVar("S", bound="Settings")

Seconds = Annotated[float, Meta(ge=0, le=3600)]


class Settings(Struct, frozen=True, kw_only=True, rename="camel", forbid_unknown_fields=True):
    """The settings of any table."""

    fixed: ClassVar[frozenset[str]] = frozenset({"seats", "sharedSeed"})
    """The keys that cannot change at a running table."""

    game: str
    seats: int
    name: str = ""
    turn_seconds: Seconds = 0
    time_bank: Seconds = 60
    pace: Annotated[float, Meta(ge=0, le=5)] = 1
    """Scales how long bots think and results rest."""
    language: Literal["en", "fa"] | None = None
    locked: bool = False
    shared_seed: bool = False
    """Seated players get each deal's seed, and could work out every card."""

    @property
    def sizes(self) -> range:
        """The numbers of players that these settings allow."""
        raise NotImplementedError

    @property
    def tells_secret(self) -> bool:
        """Whether a deal's secret, which gives away every card, is published after its hand."""
        return True

    @property
    def chip_worth(self) -> str:
        return "1"

    def shown(self) -> object:
        """The settings as viewers get them."""
        return self

    def check(self) -> None:
        """Raise a `ValueError` that names a setting at odds with the others."""


def read_settings(given: Mapping[str, Any], kind: type[S]) -> S:
    """Check a host's settings, or refuse them by the name of the wrong one."""
    try:
        settings = msgspec.convert(given, kind)
        settings = replace(settings, name=short_name(settings.name, "a table's name", least=0))
        settings.check()
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal("bad-request", str(error)[:300]) from None
    return settings


def changed(settings: S, changes: Mapping[str, Any]) -> S:
    """`settings` with `changes`, all of which must be allowed at a running table."""
    old = msgspec.to_builtins(settings)
    for key in settings.fixed & changes.keys():
        if changes[key] != old[key]:
            raise Refusal("bad-request", f"{key} cannot be changed: make a new table")
    return read_settings(old | dict(changes), type(settings))
