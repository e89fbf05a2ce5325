"""A file's hands in the shape that the page replays."""

from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import astuple

from cardtable.core.hand import View
from cardtable.core.text import decode_text
from cardtable.games import find_game
from cardtable.history import match_lines
from cardtable.history.replaying import Replay, replay_text

_LARGEST_NUMBER = 2**53


class _Numbered(msgspec.Struct):
    hand: object = None


def replays(data: bytes, name: str, most: int, skip: int = 0) -> list[dict[str, Any]]:
    """Return `most` hands of a file after its first `skip`, each as a replay or an error.

    Raises `ValueError` if `data` is empty or is not text.
    """
    text = decode_text(data, name).content
    if not text.strip():
        raise ValueError(f"{name}: the file is empty")
    results = list(islice(replay_text(text, name=name), skip, skip + most))
    lines = list(match_lines.texts_of([text])) if any(each.match_hand for each in results) else []
    return [_for_page(result) | _own_number(result, lines) for result in results]


def _own_number(result: Replay, lines: list[str]) -> dict[str, int]:
    """The number that the file gives the hand, if it gives one."""
    number = None
    if result.played:
        number = result.played.fields.get("hand")
    elif result.match_hand:
        number = msgspec.json.decode(lines[result.hand - 1].lstrip("\ufeff"), type=_Numbered).hand
    return {"number": number} if type(number) is int and 0 < number < _LARGEST_NUMBER else {}


def _for_page(result: Replay) -> dict[str, Any]:
    if played := result.match_hand:
        shown = _shown(result.hand, played.hand.view(None), played.names)
        return shown | {"events": played.events()}
    if result.played is None:
        assert result.error is not None
        error = {"action": result.error.action, "message": str(result.error)}
        return {"hand": result.hand, "error": error}
    phh = result.played.record
    shown = _shown(result.hand, result.played.view(), result.played.names())
    if phh.places or phh.worth:
        shown["chip"] = float(phh.amount(1))
    if phh.unknown_stacks:
        shown["unknownStacks"] = phh.unknown_stacks
    return shown


def _shown(hand: int, view: View, names: list[str]) -> dict[str, Any]:
    game = find_game(view.game)
    fields = dict(zip(view.__struct_encode_fields__, astuple(view), strict=True))
    return {
        "hand": hand,
        "game": game.id,
        "family": game.family,
        "layout": {
            "cardsPerPlayer": game.cards_per_player,
            "riverSize": game.river_size,
            "npcCount": len(names) - 1,
        },
        "seats": names,
        "seat": None,
        "events": fields.pop("events"),
        "view": fields,
    }
