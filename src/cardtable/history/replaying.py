"""Replays files and texts. Each hand gets its own result, so a bad hand spoils no other."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any

from msgspec import Struct

from cardtable.core.text import TextError
from cardtable.games.poker.view import PokerView
from cardtable.history import match_lines
from cardtable.history.fault import Fault, FileFault, OtherGameFault
from cardtable.history.files import files_in, files_of
from cardtable.history.phh.fields import Amount, PhhHand, checked_hand
from cardtable.history.phh.replayed_hand import ReplayedHand
from cardtable.history.phh.splitting import hand_texts
from cardtable.history.phh.toml_reader import HandText, fields_of
from cardtable.history.rooms.formats import reader_for
from cardtable.history.rooms.logged_hand import LoggedHand
from cardtable.history.rooms.payment import Payment, pay

Stacks = tuple[Amount | None, ...]


class Played(Struct, frozen=True):
    """A poker hand that was replayed to its end, for code that narrates or draws it."""

    record: PhhHand
    fields: Mapping[str, Any]
    hand: ReplayedHand
    logged: LoggedHand | None = None
    """What another room's log says of the hand. Its `players` are in the engine's order."""
    payment: Payment | None = None

    def net(self) -> Sequence[int]:
        """Each seat's chips won or lost, after any rake."""
        return self.payment.net if self.payment else self.hand.payoffs or ()

    def view(self) -> PokerView:
        """The last view, with every card that the file gives."""
        return self.hand.open_view()

    def names(self) -> list[str]:
        """The hand's `players` field, or else `p1`, `p2` and so on."""
        return list(self.given_names() or (f"p{seat + 1}" for seat in self.record.stakes.players))

    def given_names(self) -> tuple[str, ...] | None:
        """The `players` field, if it lists every player. A blank name becomes `p1` or the like."""
        given = self.fields.get("players")
        if not isinstance(given, list) or len(given) != len(self.record.stakes.players):
            return None
        return tuple(str(name) or f"p{place}" for place, name in enumerate(given, 1))


class Replay(Struct, frozen=True, repr_omit_defaults=True):
    """The result of replaying one hand.

    A poker hand has `finishing_stacks` and `net`, and a hand of another game has `payoffs`. A hand
    that could not be replayed has an `error` instead. `forgiven` lists the lapses that a lenient
    replay let pass.
    """

    file: str
    hand: int
    """Its place in the file, from 1."""
    finishing_stacks: Stacks | None = None
    """Each player's final stack by the rules. An unknown stack is `None`."""
    recorded_stacks: Stacks | None = None
    """The stacks that the file records, only if they differ from `finishing_stacks`."""
    error: Fault | None = None
    forgiven: tuple[str, ...] = ()
    played: Played | None = None
    payoffs: tuple[int, ...] | None = None
    """Each seat's points by the rules, in a game for points."""
    recorded_payoffs: tuple[int, ...] | None = None
    """The points that the file records, only if they differ from `payoffs`."""
    match_hand: match_lines.MatchHand | None = None
    net: tuple[Amount, ...] | None = None
    """What each poker player won or lost. It is known even where the stack is not."""
    names: tuple[str, ...] | None = None
    """The poker players' names in the same order, if the file has them."""
    rake: Amount | None = None
    """What the room took from the pot, if the file says. The stacks and `net` are after it."""


def replay(path: str | os.PathLike[str], *, lenient: bool = False) -> Iterator[Replay]:
    """Yield a `Replay` for each hand in the file `path`, or in the histories in that folder or zip.

    A file may be PHH, our own JSON lines, or a log of Poker Now, PokerStars, GGPoker or Open Hand
    History. It is known by its content.

    With `lenient`, the usual lapses of online rooms' logs are forgiven. A bad hand or file raises
    nothing: it yields a `Replay` with an `error`. Raises `ValueError` only if `path` is not a path.
    """
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must be one file or folder, not {path!r:.40}")
    return (result for file in files_in(os.fsdecode(path)) for result in _replay(*file, lenient))


def replay_bytes(data: bytes, name: str, most_bytes: int) -> Iterator[Replay]:
    """Like `replay`, for a file that somebody sent. A zip may unpack to `most_bytes`."""
    return (result for file in files_of(data, name, most_bytes) for result in _replay(*file, False))


def replay_text(text: str, *, name: str = "", lenient: bool = False) -> Iterator[Replay]:
    """Like `replay`, but for the hands in `text`. `name` becomes each result's `file`.

    Raises `ValueError` if `text` or `name` is not a string.
    """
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
    except FileFault as fault:
        yield Replay(name, place + 1, error=fault.with_traceback(None))


def _by_format(name: str, blocks: Iterator[str], lenient: bool) -> Iterator[Replay]:
    """The one place that tells formats apart, by the file's name or how its text starts."""
    start = next(blocks)
    if not start.strip():
        start += next(blocks, "")
    if not start.strip():
        raise TextError(f"{name}: the file is empty")
    if reader := reader_for(start):
        yield from _replay_log(name, reader(chain([start], blocks)), lenient)
        return
    if re.match(r"\s*\[\s*\{", start):
        raise TextError(f"{name}: this is a JSON list: put each hand on its own line, without [ ]")
    if start.lstrip().startswith("{") or name.lower().endswith((".jsonl", ".json")):
        for place, text in enumerate(match_lines.texts_of(chain([start], blocks)), 1):
            yield _replay_match_hand(name, place, text)
        return
    for hand_text in hand_texts(chain([start], blocks), many=name.lower().endswith(".phhs")):
        yield from _replay_phh(name, hand_text, lenient)


def _replay_match_hand(name: str, place: int, text: str) -> Replay:
    try:
        hand = match_lines.played(text)
    except Fault as fault:
        return Replay(name, place, error=fault.with_traceback(None))
    return Replay(
        name, place, payoffs=hand.payoffs, recorded_payoffs=hand.recorded_payoffs, match_hand=hand
    )


def _replay_phh(name: str, hand_text: HandText, lenient: bool) -> Iterator[Replay]:
    try:
        fields = fields_of(hand_text)
        if not hand_text.place:
            return  # Fields that describe the whole file.
        phh = checked_hand(fields)
        hand = ReplayedHand(phh, lenient)
    except Fault as fault:
        yield Replay(name, hand_text.place, error=fault.with_traceback(None))
        return
    stacks: Stacks = hand.finishing_stacks()
    recorded = _recorded_stacks(fields.get("finishing_stacks"), stacks)
    played = Played(phh, fields, hand)
    yield Replay(
        name,
        hand_text.place,
        stacks,
        recorded,
        forgiven=hand.forgiven(),
        played=played,
        net=tuple(map(phh.amount, hand.payoffs or ())),
        names=played.given_names(),
    )


def _replay_log(name: str, hands: Iterable[LoggedHand | Fault], lenient: bool) -> Iterator[Replay]:
    other_games: dict[str, tuple[int, OtherGameFault]] = {}
    for place, logged in enumerate(hands, 1):
        if isinstance(logged, OtherGameFault):
            first, fault = other_games.get(logged.game, (place, None))
            told = OtherGameFault(fault.line, fault.game, fault.hands + 1) if fault else logged
            other_games[logged.game] = first, told
        elif isinstance(logged, Fault):
            yield Replay(name, place, error=logged)
        else:
            yield _replay_logged(name, place, logged, lenient)
    yield from (Replay(name, first, error=fault) for first, fault in other_games.values())


def _replay_logged(name: str, place: int, logged: LoggedHand, lenient: bool) -> Replay:
    try:
        payment = pay(logged, lenient)
    except Fault as fault:
        return Replay(name, place, error=fault.with_traceback(None))
    phh, logged.players = payment.translation.phh, payment.translation.players
    names = [player.name for player in logged.players]
    # The lists go by the room's own seats, as the file lists them.
    seats = sorted(range(len(names)), key=lambda seat: logged.players[seat].seat)

    def stacks(net: list[int]) -> Stacks:
        return tuple([phh.amount(phh.stakes.starting_stacks[seat] + net[seat]) for seat in seats])

    return Replay(
        name,
        place,
        stacks(payment.net),
        None if payment.recorded == payment.net else stacks(payment.recorded),
        forgiven=payment.hand.forgiven(),
        played=Played(
            phh, {"players": names, "hand": logged.number}, payment.hand, logged, payment
        ),
        net=tuple([phh.amount(payment.net[seat]) for seat in seats]),
        names=tuple([names[seat] for seat in seats]),
        rake=logged.rake,
    )


def _recorded_stacks(given: object, computed: Stacks) -> Stacks | None:
    if not isinstance(given, list) or tuple(given) == computed:
        return None
    stacks = tuple(
        stack if type(stack) is int or (type(stack) is Decimal and stack.is_finite()) else None
        for stack in given
    )
    return None if stacks == computed else stacks
