"""Poker Now's logs: CSV of `entry,at,order`, with the newest entry first."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from cardtable.core.cards import parse_cards
from cardtable.games.poker.view import Limit
from cardtable.history.fault import Fault, FileFault
from cardtable.history.rooms.logged_hand import (
    Deed,
    LoggedHand,
    OtherGame,
    Seated,
    Verb,
    at_line,
    read_amount,
)

_COLUMNS = ("entry", "at", "order")
_COLUMN = f"(?:{'|'.join(_COLUMNS)})"
HEADER = re.compile(
    rf'^[ ",;\t]*(?:{_COLUMN}[ "]*([,;\t])[ ",;\t]*){{2}}{_COLUMN}\b', re.IGNORECASE | re.MULTILINE
)
"""A spreadsheet may have put rows above it, or moved its columns."""

_AMOUNT = r"([\d,]*\.?\d+)"
_START = re.compile(
    r"-- starting hand #(\d{1,9})(?: \(id: (\w+)\))?\s+\(?([^()]+?)\)?"
    r"(?: \((?:dealer: \"(.*)\"|dead button)\))?\s*--"
)
_STACK = re.compile(rf'#(\d{{1,2}}) "(.+?) @ ([\w-]+)" \({_AMOUNT}\)(?: \| |$)')
_BY_PLAYER = re.compile(r'".* @ ([\w-]+)" (.*)', re.DOTALL)
_BOARD = re.compile(
    r"(?:Flop|Turn|River)( \(second (?:run|board)\))?:[^\[]*\[(.*)\]", re.IGNORECASE
)
_LOST_SUITS = re.compile(r"Flop: +\[\w\w?\?")
_DOES = re.compile(rf"([a-z ]+?)(?: {_AMOUNT}(.*))?")
_NEW_ID = re.compile(r'The player ".*" changed the ID from ([\w-]+) to ([\w-]+)')
_BLIND_CHANGE = re.compile(rf"The game's (small|big) blind was changed from \S+ to {_AMOUNT}")
_VERBS: dict[str, Verb] = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "raise",
    "raises to": "raise",
    "calls with": "call",
    "raises with": "raise",
    "posts a bet of": "raise",
    "posts an ante of": "ante",
    "posts a small blind of": "small-blind",
    "posts a big blind of": "big-blind",
    "posts a missing small blind of": "dead-blind",
    "posts a missed big blind of": "post",
    "posts a straddle of": "straddle",
}
_GAMES: dict[str, tuple[str, Limit]] = {
    "No Limit Texas Hold'em": ("holdem", "no"),
    "Pot Limit Omaha Hi": ("omaha", "pot"),
    "Pot Limit Omaha Hi/Lo 8 or Better": ("omaha8", "pot"),
    "Pot Limit Omaha Hi/Lo": ("omaha8", "pot"),
}


class _Entry(NamedTuple):
    text: str
    at: str
    order: str
    line: int


def read(blocks: Iterable[str]) -> Iterator[LoggedHand | Fault]:
    """The hands of a log, oldest first. The log is one night's, and is read whole to sort it."""
    hands = list(_hands_in(_oldest_first("".join(blocks))))
    _give_own_cards([hand for hand in hands if isinstance(hand, LoggedHand) and hand.own_cards])
    yield from hands


def _give_own_cards(hands: list[LoggedHand]) -> None:
    """The log never says whose "your hand" is, but gives it away once they show."""
    keys = {
        deed.player.key
        for hand in hands
        for deed in hand.deeds
        if deed.verb == "show" and deed.player and {*deed.cards} & {*hand.own_cards}
    }
    for hand in hands:
        if len(owners := [player for player in hand.players if player.key in keys]) == 1:
            hand.hero = owners[0]
            hand.hero.cards = hand.own_cards


def _hands_in(log: list[_Entry]) -> Iterator[LoggedHand | Fault]:
    blinds = {"small": "0", "big": "0"}
    entries: list[_Entry] = []
    ended = False
    for entry in log:
        if change := _BLIND_CHANGE.match(entry.text):
            blinds[change[1]] = change[2]
        lost_start = ended and entry.text.startswith(("Player stacks:", "-- ending hand"))
        if lost_start or entry.text.startswith("-- starting hand"):
            yield from _hand_in(entries, blinds)
            entries, ended = [], False
        ended |= entry.text.startswith("-- ending hand")
        entries.append(entry)
    yield from _hand_in(entries, blinds)


def _oldest_first(text: str) -> list[_Entry]:
    header = HEADER.search(text)
    assert header is not None
    rows = csv.reader(io.StringIO(text), delimiter=header[1], skipinitialspace=True)
    try:
        titles = ([cell.strip().lower() for cell in row] for row in rows)
        names = next((row for row in titles if {*_COLUMNS} <= {*row}), [])
        cells = (dict(zip(names, map(str.strip, row), strict=False)) for row in rows)
        entries = [
            _Entry(row["entry"], row.get("at", ""), row.get("order", ""), rows.line_num)
            for row in cells
            if row.get("entry")
        ]
    except csv.Error as error:
        raise FileFault(f"line {rows.line_num}: this is not a whole CSV file: {error}") from None
    if not any(entry.text.startswith(("-- starting hand", "-- ending hand")) for entry in entries):
        raise FileFault("this Poker Now log has no hands")
    if _LOST_SUITS.search(text):
        raise FileFault("this log has lost its suits: use the download, or save it as CSV UTF-8")
    if all(entry.order.isdecimal() and len(entry.order) < 30 for entry in entries):
        return sorted(entries, key=lambda entry: (int(entry.order), -entry.line))
    # A spreadsheet rounds `order` to a few digits, but keeps the rows as they were.
    return entries[::-1] if entries and entries[0].at >= entries[-1].at else entries


def _hand_in(entries: list[_Entry], blinds: dict[str, str]) -> Iterator[LoggedHand | Fault]:
    if not entries:
        return
    ended = any(entry.text.startswith("-- ending hand") for entry in entries)
    if not entries[0].text.startswith("-- starting hand"):
        if ended:
            yield at_line(entries[0].line, "the log lacks the start of this hand")
        return
    entry = entries[0]
    try:
        hand, dealer = _start(entry)
        if not ended:
            raise ValueError("the log stops before this hand ends")
        players: dict[str, Seated] = {}
        for entry in entries[1:]:
            _take(entry, hand, players)
        hand.blinds = read_amount(blinds["small"]), read_amount(blinds["big"])
    except ValueError as error:
        yield at_line(entry.line, error)
        return
    hand.button = players[dealer].seat if dealer in players else None
    hand.deal_in({player.key: player for player in players.values()}.values())
    for deed in hand.deeds:
        if (
            deed.verb in ("small-blind", "big-blind")
            and deed.player
            and deed.amount < deed.player.stack
        ):
            blinds[deed.verb.removesuffix("-blind")] = str(deed.amount)
    yield hand


def _start(entry: _Entry) -> tuple[LoggedHand, str]:
    if not (start := _START.match(entry.text)):
        raise ValueError("this start of a hand does not name its number and its game")
    if start[3] not in _GAMES:
        raise OtherGame(start[3])
    (game, limit), at = _GAMES[start[3]], None
    with suppress(ValueError):
        at = datetime.fromisoformat(entry.at)
    hand = LoggedHand(
        room="Poker Now",
        id=start[2] or f"{start[1]} {entry.at}",
        line=entry.line,
        game=game,
        limit=limit,
        number=int(start[1]),
        at=at,
    )
    return hand, (start[4] or "").rpartition(" @ ")[2]


def _take(entry: _Entry, hand: LoggedHand, players: dict[str, Seated]) -> None:
    text, line = entry.text, entry.line
    if text.startswith("Player stacks:") and not players:
        for seat, name, key, stack in _STACK.findall(text):
            players[key] = Seated(int(seat), name, read_amount(stack), key)
            hand.places = max(hand.places, 2 * ("." in stack))
    elif board := _BOARD.match(text):
        hand.deeds.append(Deed("board", line, cards=parse_cards(board[2]), run=bool(board[1])))
    elif text.startswith("Your hand is "):
        hand.own_cards = parse_cards(text.removeprefix("Your hand is "))
    elif (changed := _NEW_ID.match(text)) and changed[1] in players:
        players[changed[2]] = players[changed[1]]
    elif said := _BY_PLAYER.match(text):
        player, words = players.get(said[1]), said[2].rstrip(".")
        does = _DOES.fullmatch(words)
        if not player:
            if does and does[1] in _VERBS:
                raise ValueError(f"the player {said[1]!r:.40} acts, but has no stack in this hand")
        elif words.startswith("shows a "):
            hand.deeds.append(
                Deed("show", line, player, cards=parse_cards(words.removeprefix("shows a ")))
            )
        elif "bounty" in words:
            return  # A side game, paid outside the pot.
        elif does and does[1] in ("collected", "gained", "wins"):
            player.paid += read_amount(does[2] or "")
        elif does and does[1] in _VERBS:
            verb = "ante" if "(bomb pot" in words else _VERBS[does[1]]
            hand.deeds.append(Deed(verb, line, player, read_amount(does[2] or "0")))
