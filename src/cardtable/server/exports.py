"""Finished hands as a file, with only what one viewer saw."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.history import phh_text
from cardtable.table.records import Record


def file_name(family: str, hand: int | None = None) -> str:
    """The name of one hand's file, or of all. It holds nothing that a user wrote."""
    return "hands.phhs" if hand is None else f"hand-{hand}.phh"


def exported(records: Iterable[Record], player: int | None, *, many: bool) -> str:
    """The text for these hands. With `many`, the texts of several calls join into one file."""
    texts = {record.hand: _phh(record, player) for record in records}
    return "".join(f"[{hand}]\n{text}\n" if many else text for hand, text in texts.items())


def _phh(record: Record, player: int | None) -> str:
    day = datetime.fromtimestamp(record.at, UTC)
    fields = {"hand": record.hand, "year": day.year, "month": day.month, "day": day.day}
    events = list(map(_event, record.replay(player)["events"]))
    return phh_text(record.game, record.options, events, names=record.names, fields=fields)


def _event(stored: dict[str, Any]) -> Event:
    cards = tuple(text and Card(text) for text in stored.get("cards", ()))
    fields: dict[str, Any] = stored | {"cards": cards}
    return Event(**fields)
