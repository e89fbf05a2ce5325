"""A file's hands as the page shows them: replayed, added up, or in another format."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import astuple

from cardtable.core.hand import View
from cardtable.core.text import decode_text
from cardtable.games import find_game
from cardtable.history import match_lines
from cardtable.history.converting import convert
from cardtable.history.files import ZIP_START
from cardtable.history.graph import thinned
from cardtable.history.replaying import Replay, replay_bytes, replay_text
from cardtable.history.tally import POSITIONS, Figures, Player, Tally

_LARGEST_NUMBER = 2**53
_MOST_PLAYERS, _GRAPH_POINTS = 100, 120


class _Numbered(msgspec.Struct):
    hand: object = None


def results_in(data: bytes, name: str, most_bytes: int) -> Iterator[Replay]:
    """Raises `ValueError` if `data` is empty, or is neither text nor a zip."""
    if data.startswith(ZIP_START):
        return replay_bytes(data, name, most_bytes)
    if not (text := decode_text(data, name).content).strip():
        raise ValueError(f"{name}: the file is empty")
    return replay_text(text, name=name)


def replays(
    data: bytes, name: str, most: int, skip: int = 0, most_bytes: int = 0
) -> list[dict[str, Any]]:
    """Return `most` hands of a file after its first `skip`, each as a replay or an error."""
    results = list(islice(results_in(data, name, most_bytes), skip, skip + most))
    if data.startswith(ZIP_START):
        places = enumerate(results, skip + 1)
        return [_for_page(each) | {"file": each.file, "hand": place} for place, each in places]
    matches = any(each.match_hand for each in results)
    lines = list(match_lines.texts_of([decode_text(data, name).content])) if matches else []
    return [_for_page(result) | _own_number(result, lines) for result in results]


def figures(data: bytes, name: str, most_bytes: int) -> dict[str, Any]:
    """What `cardtable stats` would say of a file, and its biggest pots."""
    tally, unread = Tally(curves=True), 0
    for place, result in enumerate(results_in(data, name, most_bytes)):
        if result.played:
            tally.add(result.played, place)
        elif result.error:
            unread += getattr(result.error, "hands", 1)
    ranked = tally.ranked()
    shown = {
        name for name, _ in sorted(ranked, key=lambda each: -each[1].stats.hands)[:_MOST_PLAYERS]
    }
    return {
        "hands": tally.hands,
        "unread": unread,
        "main": tally.main_player() if tally.hands else None,
        "players": [_player(name, player) for name, player in ranked if name in shown],
        "morePlayers": len(ranked) - len(shown),
        "pots": [pot | {"pot": float(pot["pot"])} for pot in tally.biggest_pots()],
    }


def _player(name: str, player: Player) -> dict[str, Any]:
    def plain(some: Figures) -> dict[str, Any]:
        return some.figures() | {"net": float(some.net)}

    positions = [each for each in POSITIONS if each in player.positions]
    return plain(player) | {
        "name": name,
        "positions": [plain(player.positions[each]) | {"position": each} for each in positions],
        "graph": [
            (hand, round(won, 4), round(player.expected[hand], 4))
            for hand, won in thinned(player.winnings, _GRAPH_POINTS)
        ],
    }


def converted(data: bytes, name: str, form: str, most_bytes: int) -> tuple[str, list[int]]:
    """A file's hands in another format, and the places of those that are left out, from 1."""
    texts, left_out, why = [], [], None
    for place, result in enumerate(results_in(data, name, most_bytes), 1):
        try:
            text = convert(result, form)
        except ValueError as error:
            left_out.append(place)
            why = why or result.error or error
        else:
            texts.append(f"[{place}]\n{text}\n" if form == "phh" else text)
    if not texts:
        raise ValueError(f"{name}: {why}")
    return "".join(texts), left_out


def _own_number(result: Replay, lines: list[str]) -> dict[str, int]:
    """The number that a file of ours gives the hand. Other rooms' are too long to go by."""
    number = None
    if result.played and not result.played.logged:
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
    if logged := result.played.logged:
        shown["rake"] = float(result.rake or 0)
        shown["seat"] = logged.hero_place
    if result.recorded_stacks:
        shown["paidOtherwise"] = True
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
