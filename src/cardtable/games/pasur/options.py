"""The options of a hand of Pasur, checked once. Every error names the option."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from cardtable.games.pasur.seating import seating_for

HOUSE: dict[str, bool | int | None] = {
    "surs_cancel": True,
    "sur_limit": 50,
    "last_batch_sur": False,
    "picture_sur": True,
    "target": 62,
}


class PasurOptions(Struct, frozen=True):
    """The table and its house rules."""

    players: int
    dealer: int
    scores: tuple[int, ...]
    surs_cancel: bool
    sur_limit: int | None
    last_batch_sur: bool
    picture_sur: bool
    target: int


def checked_options(given: Mapping[str, Any]) -> PasurOptions:
    """The options, or a `ValueError` that says which is wrong and what would be right."""
    for name, value in given.items():
        if name not in PasurOptions.__struct_fields__:
            known = ", ".join(PasurOptions.__struct_fields__)
            raise ValueError(f"pasur has no option {name!r:.40}: its options are {known}")
        if type(HOUSE.get(name)) is bool and type(value) is not bool:
            raise ValueError(f"{name} must be True or False, not {value!r:.40}")
    players = given.get("players", 2)
    seating = seating_for(players)
    dealer, scores = given.get("dealer"), given.get("scores")
    if dealer is None:
        dealer = seating.resolver.from_index(-1)
    check_seat("dealer", dealer, players)
    house: dict[str, Any] = {name: given.get(name, usual) for name, usual in HOUSE.items()}
    if not _is_whole(house["target"], least=1):
        raise ValueError(f"target must be a whole number from 1, not {house['target']!r:.40}")
    if (limit := house["sur_limit"]) is not None and not _is_whole(limit, least=0):
        raise ValueError(
            f"sur_limit must be a whole number from 0, or None for no limit, not {limit!r:.40}"
        )
    return PasurOptions(players, dealer, _checked_scores(scores, seating.side_count), **house)


def check_seat(name: str, seat: int, players: int) -> None:
    """Raise a `ValueError` about `name` unless the table has this seat."""
    if not _is_whole(seat, least=0) or seat >= players:
        raise ValueError(f"{name} must be a seat from 0 to {players - 1}, not {seat!r:.40}")


def _checked_scores(scores: object, sides: int) -> tuple[int, ...]:
    if scores is None:
        return (0,) * sides
    if (
        not isinstance(scores, Sequence)
        or len(scores) != sides
        or not all(_is_whole(score, least=0) for score in scores)
    ):
        raise ValueError(
            f"scores must be {sides} whole numbers from 0, one a side, not {scores!r:.40}"
        )
    return tuple(scores)


def _is_whole(value: object, least: int) -> bool:
    return type(value) is int and value >= least
