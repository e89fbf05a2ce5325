"""Replaying files and texts: one result a hand, whatever is wrong with it or its neighbours."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import chain
from typing import Any

from msgspec import Struct

from cardtable.core.text import TextError
from cardtable.games.poker.view import PokerView
from cardtable.history import match_lines
from cardtable.history.fault import Fault, FileFault
from cardtable.history.files import blocks_of, files_in
from cardtable.history.phh.fields import Amount, PhhHand, record_of
from cardtable.history.phh.replayed_hand import ReplayedHand
from cardtable.history.phh.toml_reader import HandText, fields_of, tables_of

Stacks = tuple[Amount | None, ...]


class Played(Struct, frozen=True):
    """A hand that was played to its end, for those who tell or draw it."""

    record: PhhHand
    fields: Mapping[str, Any]
    hand: ReplayedHand

    def view(self) -> PokerView:
        """The last view, with every card that the record gives."""
        return self.hand.open_view()

    def names(self) -> list[str]:
        """The record's `players`, or else `p1`, `p2` and so on."""
        given = self.fields.get("players")
        names = [f"p{seat + 1}" for seat in self.record.stakes.players]
        if isinstance(given, list) and len(given) == len(names):
            return [str(name) or label for name, label in zip(given, names, strict=True)]
        return names


class Replay(Struct, frozen=True, repr_omit_defaults=True):
    """What came of one hand: its `finishing_stacks` in poker, else its `payoffs`, or an `error`."""

    file: str
    hand: int
    """Its place in the file, from 1."""
    finishing_stacks: Stacks | None = None
    """As the rules give them. An unknown stack is `None`."""
    recorded_stacks: Stacks | None = None
    """The record's own, only if they differ."""
    error: Fault | None = None
    forgiven: tuple[str, ...] = ()
    played: Played | None = None
    payoffs: tuple[int, ...] | None = None
    """As the rules give them, in a game for points."""
    recorded_payoffs: tuple[int, ...] | None = None
    """The record's own, only if they differ."""
    match_hand: match_lines.MatchHand | None = None


def replay(path: str | os.PathLike[str], *, lenient: bool = False) -> Iterator[Replay]:
    """Replay a file, or each hand history in and below a folder. A bad file raises nothing."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must be one file or folder, not {path!r:.40}")
    names = files_in(os.fsdecode(path))
    return (result for name in names for result in _replay(name, blocks_of(name), lenient))


def replay_text(text: str, *, name: str = "", lenient: bool = False) -> Iterator[Replay]:
    """Replay the hands of a text. `name` becomes each result's `file`."""
    for argument, value in ("text", text), ("name", name):
        if not isinstance(value, str):
            raise ValueError(f"{argument} must be a str, not {value!r:.40}")
    return _replay(name, [text.lstrip("\ufeff").replace("\r\n", "\n")], lenient)


def _replay(name: str, blocks: Iterable[str], lenient: bool) -> Iterator[Replay]:
    place = 0
    try:
        for result in _by_format(name, iter(blocks), lenient):
            place = result.hand
            yield result
    except TextError as error:
        reason = str(error).removeprefix(name).lstrip(":, ")
        yield Replay(name, place + 1, error=FileFault(reason))


def _by_format(name: str, blocks: Iterator[str], lenient: bool) -> Iterator[Replay]:
    """The one place that tells formats apart, by the file's name or how its text starts."""
    start = next(blocks)
    if not start.strip():
        start += next(blocks, "")
    if not start.strip():
        raise TextError(f"{name}: the file is empty")
    if re.match(r"\s*\[\s*\{", start):
        raise TextError(f"{name}: this is a JSON list: put each hand on its own line, without [ ]")
    if start.lstrip().startswith("{") or name.lower().endswith((".jsonl", ".json")):
        for place, text in enumerate(match_lines.texts_of(chain([start], blocks)), 1):
            yield _replay_match_hand(name, place, text)
        return
    for table in tables_of(chain([start], blocks), many=name.lower().endswith(".phhs")):
        yield from _replay_phh(name, table, lenient)


def _replay_match_hand(name: str, place: int, text: str) -> Replay:
    try:
        hand = match_lines.played(text)
    except Fault as fault:
        return Replay(name, place, error=fault.with_traceback(None))
    return Replay(
        name, place, payoffs=hand.payoffs, recorded_payoffs=hand.recorded_payoffs, match_hand=hand
    )


def _replay_phh(name: str, table: HandText, lenient: bool) -> Iterator[Replay]:
    try:
        fields = fields_of(table)
        if not table.place:
            return  # Fields that describe the whole file.
        record = record_of(fields)
        hand = ReplayedHand(record, lenient)
    except Fault as fault:
        yield Replay(name, table.place, error=fault.with_traceback(None))
        return
    stacks: Stacks = hand.finishing_stacks()
    recorded = _recorded_stacks(fields.get("finishing_stacks"), stacks)
    played = Played(record, fields, hand)
    yield Replay(name, table.place, stacks, recorded, None, hand.forgiven(), played)


def _recorded_stacks(given: object, computed: Stacks) -> Stacks | None:
    if not isinstance(given, list) or tuple(given) == computed:
        return None
    stacks = tuple(
        stack if type(stack) is int or (type(stack) is Decimal and stack.is_finite()) else None
        for stack in given
    )
    return None if stacks == computed else stacks
