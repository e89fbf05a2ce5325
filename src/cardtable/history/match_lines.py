"""Our own format, for the games that are played for points: one finished hand a line of JSON.

A line holds what a hand is a function of: its game, options, deck and actions. It names no game's
rules, so an added game is written and read like the others. Unknown keys are ignored.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import Card, checked_deck
from cardtable.core.events import Event
from cardtable.core.hand import Game, Hand
from cardtable.games import UnknownGame, find_game
from cardtable.history.fault import Fault, GameFault
from cardtable.history.names import check_names

FORMAT = "cardtable-hand"
VERSION = 1
MOST_CHARACTERS = 100_000
# Lists nested near Python's recursion limit can be read, but then not printed in a message.
_MOST_LISTS = 500


class _Heading(Struct):
    """Read first, because another version's other fields may have any shape."""

    format: Any = None
    version: Any = None


class _Line(Struct):
    game: str
    options: dict[str, Any]
    deck: Any
    actions: list[Any]
    names: list[str | None] | None = None
    payoffs: list[int] | None = None


class MatchHand(Struct, frozen=True):
    """A line that was played to its end, for those who tell or draw it."""

    game: Game
    hand: Hand
    names: list[str]
    payoffs: tuple[int, ...]
    recorded_payoffs: tuple[int, ...] | None
    """The line's own, only if they differ."""

    def events(self) -> list[Event]:
        """The whole hand, each private event as its own seat saw it."""
        seen = [self.hand.view(seat).events for seat in range(len(self.names))]
        return [
            event if event.seat is None else seen[event.seat][place]
            for place, event in enumerate(self.hand.view(None).events)
        ]


def match_text(
    game: str,
    options: Mapping[str, Any],
    deck: Iterable[Card | str],
    actions: Iterable[str],
    *,
    names: Sequence[str | None] | None = None,
    payoffs: Sequence[int] | None = None,
    hand: int | None = None,
) -> str:
    """One finished hand of any game but poker, as one line of JSON that ends in a newline.

    `options` are those given to `new_hand`, and `hand` is its number in the match. The line shows
    every card. It is ASCII, so names survive an editor that saves in another encoding.

    Raises `ValueError` for a bad argument, or if the parts do not make one finished hand.
    """
    if isinstance(actions, str) or not isinstance(actions, Iterable):
        raise ValueError(f"actions must be a sequence of texts, not {actions!r:.40}")
    if not isinstance(options, Mapping):
        raise ValueError(f"options must be the mapping given to new_hand, not {options!r:.40}")
    check_names(names)
    if hand is not None and (type(hand) is not int or hand < 0):
        raise ValueError(f"hand must be its number in the match, not {hand!r:.40}")
    if payoffs is not None and not (
        isinstance(payoffs, Sequence) and all(type(points) is int for points in payoffs)
    ):
        raise ValueError(f"payoffs must be whole points, one a seat, not {payoffs!r:.40}")
    line = match_line(game, options, deck, actions, names=names, payoffs=payoffs, hand=hand)
    try:
        result = played(line)
    except Fault as fault:
        where = "" if fault.action is None else f"actions[{fault.action}] does not fit this deal: "
        raise ValueError(f"{where}{fault}") from None
    if names is not None and not names:
        raise ValueError(f"names must have one for each of the {len(result.names)} seats, not 0")
    if result.recorded_payoffs is not None:
        raise ValueError(f"payoffs are {payoffs!r:.40}, but this hand's are {result.payoffs}")
    return line


def match_line(
    game: str,
    options: Mapping[str, Any],
    deck: Iterable[Card | str],
    actions: Iterable[str],
    *,
    names: Sequence[str | None] | None,
    payoffs: Sequence[int] | None,
    hand: int | None,
) -> str:
    """The line for a stored hand, which is not played again: it outlives a change of the rules."""
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "game": _game_for_points(game).id,
        "hand": hand,
        "names": names,
        "options": options,
        "deck": " ".join(map(str, checked_deck(deck))),
        "actions": list(actions),
        "payoffs": payoffs,
    }
    given = {key: value for key, value in fields.items() if value is not None}
    return json.dumps(given, default=_plain) + "\n"


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence):
        return list(value)
    raise ValueError(f"{value!r:.40} cannot be written as JSON")


def _game_for_points(name: str) -> Game:
    game = find_game(name)
    if not game.for_points:
        raise ValueError(f"{name} is poker, whose hand histories are PHH")
    return game


def texts_of(blocks: Iterable[str]) -> Iterator[str]:
    """Each hand's text: a line, or all from a lone `{` to its `}`, as a formatter spreads one."""
    spread: list[str] = []
    size, closing = 0, ""
    for block in blocks:
        for line in filter(str.strip, block.split("\n")):
            if spread and line.startswith("{"):
                yield "\n".join(spread)  # It was cut short, and the next hand starts here.
                spread = []
            if not spread:
                if line.strip() == "{":
                    spread, size, closing = [line], len(line), line.rstrip().replace("{", "}")
                else:
                    yield line
                continue
            if size <= MOST_CHARACTERS:
                spread.append(line)
                size += len(line)
            if line.rstrip() == closing:
                yield "\n".join(spread)
                spread = []
    if spread:
        yield "\n".join(spread)


def played(text: str) -> MatchHand:
    """Play one hand's text by the rules, or raise a `Fault`."""
    line = _line_of(text)
    try:
        game = _game_for_points(line.game)
        hand = game.deal(checked_deck(line.deck), line.options)
    except UnknownGame as error:
        raise GameFault(str(error)) from None
    except ValueError as error:
        raise Fault(str(error)) from None
    for place, action in enumerate(line.actions):
        try:
            hand.apply(action)
        except IllegalAction as error:
            raise Fault(f"{action!r:.60}: {error}", place) from None
    if (payoffs := hand.payoffs) is None:
        raise Fault(f"the actions stop before the hand is over: seat {hand.to_act} is to act")
    given = line.names or [None] * len(payoffs)
    if len(given) != len(payoffs):
        raise Fault(f"names must have one for each of the {len(payoffs)} seats, not {len(given)}")
    names = [name or f"Seat {seat}" for seat, name in enumerate(given)]
    recorded = None if line.payoffs is None else tuple(line.payoffs)
    return MatchHand(game, hand, names, payoffs, None if recorded == payoffs else recorded)


def _line_of(text: str) -> _Line:
    if len(text) > MOST_CHARACTERS:
        raise Fault(f"the hand is too long: the most is {MOST_CHARACTERS:,} characters")
    if text.count("[") + text.count("{") > _MOST_LISTS:
        raise Fault(f"broken JSON: a hand has at most {_MOST_LISTS} lists and objects")
    # Files that were joined keep their byte-order marks.
    data = text.strip().lstrip("\ufeff").encode(errors="replace")
    try:
        heading = msgspec.json.decode(data, type=_Heading)
        if heading.format != FORMAT:
            raise Fault(f'this JSON is not a hand of ours: it needs "format": "{FORMAT}"')
        if type(heading.version) is not int or heading.version < 1:
            raise Fault(f"version must be a whole number from 1, not {heading.version!r:.40}")
        if heading.version > VERSION:
            raise Fault(
                f"this hand is in version {heading.version} of the format, and this cardtable "
                f"reads up to {VERSION}: upgrade cardtable"
            )
        return msgspec.json.decode(data, type=_Line)
    except msgspec.ValidationError as error:
        raise Fault(f"this is not a hand, which is one JSON object a line: {error}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Fault(f"broken JSON: {error}; each hand must be whole, on its own line") from None
