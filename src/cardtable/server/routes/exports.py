"""Finished hands as a file. A poker hand holds only what one viewer saw."""

from datetime import UTC, datetime
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.history.match_lines import match_line
from cardtable.history.phh.writer import phh_text
from cardtable.table.kept_hand import KeptHand

FORMATS = ("phh", "jsonl")


def format_of(family: str) -> str:
    return "phh" if family == "poker" else "jsonl"


def file_name(form: str, hand: int | None = None) -> str:
    """The name of one hand's file, or of all. It holds nothing that a user wrote."""
    if hand is not None:
        return f"hand-{hand}.{form}"
    return "hands.phhs" if form == "phh" else f"hands.{form}"


def exported(record: KeptHand, player: int | None, *, many: bool) -> str:
    """A hand's text. With `many`, the texts of several calls join into one file."""
    if record.family == "poker":
        text = _phh(record, player)
        return f"[{record.hand}]\n{text}\n" if many else text
    line = match_line(
        record.game,
        record.options,
        record.deck,
        record.actions,
        names=record.names,
        payoffs=record.view["payoffs"],
        hand=record.hand,
    )
    return line.rstrip("\n") + "\n"


def _phh(record: KeptHand, player: int | None) -> str:
    day = datetime.fromtimestamp(record.at, UTC)
    fields = {"hand": record.hand, "year": day.year, "month": day.month, "day": day.day}
    events = list(map(_event, record.replay(player)["events"]))
    return phh_text(
        record.game, record.options, events, names=record.names, fields=fields, chip=record.chip
    )


def _event(stored: dict[str, Any]) -> Event:
    cards = tuple(text and Card(text) for text in stored.get("cards", ()))
    fields: dict[str, Any] = stored | {"cards": cards}
    return Event(**fields)
