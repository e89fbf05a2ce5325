"""The options of a hand of Hokm, checked once. Every error names the option."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from cardtable.core.cards import SUITS

_SWITCHES = ("saras", "naras", "tak_naras", "bam", "low_hand_redeal")


class HokmOptions(Struct, frozen=True):
    """The table and its house rules."""

    players: int = 4
    hakem: int = 0
    saras: bool = False
    naras: bool = False
    tak_naras: bool = False
    bam: bool = False
    low_hand_redeal: bool = False
    target: int = 7

    @property
    def trumps(self) -> tuple[str, ...]:
        """All that the hakem may name."""
        plain = {"saras": self.saras, "naras": self.naras, "tak-naras": self.tak_naras}
        return (*SUITS, *[name for name, allowed in plain.items() if allowed])


HOUSE: dict[str, bool | int] = {
    name: getattr(HokmOptions(), name) for name in (*_SWITCHES, "target")
}


def checked_options(given: Mapping[str, Any]) -> HokmOptions:
    """The options, or a `ValueError` that says which is wrong and what would be right."""
    for name, value in given.items():
        if name not in HokmOptions.__struct_fields__:
            known = ", ".join(HokmOptions.__struct_fields__)
            raise ValueError(f"hokm has no option {name!r:.40}: its options are {known}")
        if name in _SWITCHES and type(value) is not bool:
            raise ValueError(f"{name} must be True or False, not {value!r:.40}")
    options = HokmOptions(**given)
    if type(options.players) is not int or not 2 <= options.players <= 4:
        raise ValueError(f"players must be 2, 3 or 4, not {options.players!r:.40}")
    if type(options.target) is not int or options.target < 1:
        raise ValueError(f"target must be a whole number from 1, not {options.target!r:.40}")
    check_seat("hakem", options.hakem, options.players)
    return options


def check_seat(name: str, seat: int, players: int) -> None:
    """Raise a `ValueError` about `name` unless the table has this seat."""
    if type(seat) is not int or not 0 <= seat < players:
        raise ValueError(f"{name} must be a seat from 0 to {players - 1}, not {seat!r:.40}")
