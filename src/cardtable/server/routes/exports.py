"""Finished hands as a file. A poker hand holds only what one viewer saw."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import msgspec

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.options import checked_stakes
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.converting import written
from cardtable.history.match_lines import match_line
from cardtable.history.phh.writer import transcript_text, whole_stakes
from cardtable.history.transcript import CannotHold, Transcript, Win
from cardtable.table.kept_hand import KeptHand

_POKER_SUFFIXES = {"phh": "phh", "pokerstars": "txt", "ohh": "ohh"}
FORMATS = (*_POKER_SUFFIXES, "jsonl")


def format_of(family: str) -> str:
    """The usual one."""
    return "phh" if family == "poker" else "jsonl"


def holds(form: str, family: str) -> bool:
    return (form in _POKER_SUFFIXES) == (family == "poker")


def file_name(form: str, hand: int | None = None) -> str:
    """The name of one hand's file, or of all. It holds nothing that a user wrote."""
    suffix = _POKER_SUFFIXES.get(form, form)
    if hand is not None:
        return f"hand-{hand}.{suffix}"
    return "hands.phhs" if form == "phh" else f"hands.{suffix}"


def exported(record: KeptHand, player: int | None, form: str, *, many: bool) -> str | None:
    """A hand's text, or `None` if the format cannot hold its game.

    With `many`, the texts of several calls join into one file.
    """
    if not holds(form, record.family):
        return None
    if form == "phh":
        text = transcript_text(kept_transcript(record, player), record.hand)
        return f"[{record.hand}]\n{text}\n" if many else text
    if form != "jsonl":
        try:
            return written(kept_transcript(record, player), form)
        except CannotHold:
            return None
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


def kept_transcript(record: KeptHand, player: int | None) -> Transcript:
    replay = record.replay(player)
    return Transcript(
        game=record.game,
        stakes=checked_stakes(VARIANTS[record.game], record.options),
        whole=whole_stakes(record.game, record.options),
        events=list(map(_event, replay["events"])),
        wins=msgspec.convert(record.view["awards"], list[Win]),
        names=record.names,
        seat_numbers=range(1, len(record.names) + 1),
        # Trackers need a number that no hand of another table has.
        number=round(record.at * 1000) * 100 + record.hand % 100,
        at=datetime.fromtimestamp(record.at, UTC),
        worth=Decimal(record.chip),
        hero=replay["seat"],
    )


def _event(stored: dict[str, Any]) -> Event:
    cards = tuple(text and Card(text) for text in stored.get("cards", ()))
    fields: dict[str, Any] = stored | {"cards": cards}
    return Event(**fields)
