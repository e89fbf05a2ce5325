"""A file's hands in the shape that the page replays."""

from itertools import islice
from typing import Any

from msgspec.structs import astuple

from cardtable.core.hand import View
from cardtable.core.text import decode_text
from cardtable.games import find_game
from cardtable.history.replaying import Replay, replay_text


def replays(data: bytes, name: str, most: int) -> list[dict[str, Any]]:
    """The first `most` hands, each a replay or an error. Bytes that are no text: `ValueError`."""
    text = decode_text(data, name).content
    if not text.strip():
        raise ValueError(f"{name}: the file is empty")
    return list(map(_for_page, islice(replay_text(text, name=name), most)))


def _for_page(result: Replay) -> dict[str, Any]:
    if played := result.match_hand:
        shown = _shown(result.hand, played.hand.view(None), played.names)
        return shown | {"events": played.events()}
    if result.played is None:
        assert result.error is not None
        error = {"action": result.error.action, "message": str(result.error)}
        return {"hand": result.hand, "error": error}
    record = result.played.record
    shown = _shown(result.hand, result.played.view(), result.played.names())
    if record.places:
        shown["chip"] = float(record.amount(1))
    if record.unknown_stacks:
        shown["unknownStacks"] = record.unknown_stacks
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
