"""Reads the hands, whether they are indented or one a line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

import msgspec
from msgspec import Struct

from cardtable.core.cards import parse_cards
from cardtable.games.poker.view import Limit
from cardtable.history.fault import Fault
from cardtable.history.phh.fields import Amount
from cardtable.history.rooms.logged_hand import (
    Deed,
    LoggedHand,
    OtherGame,
    Seated,
    Verb,
    at_line,
    read_amount,
)

HAND_START = re.compile(r'\{\s*"ohh"\s*:')
LONGEST_HAND = 2**20

GAMES = {"Holdem": "holdem", "Omaha": "omaha", "OmahaHiLo": "omaha8"}
"""The format also names stud and draw, but has no streets or actions for them."""
LIMITS: dict[str, Limit] = {"NL": "no", "PL": "pot", "FL": "fixed"}
POSTS: dict[str, Verb] = {
    "Post Ante": "ante",
    "Post SB": "small-blind",
    "Post BB": "big-blind",
    "Post Extra Blind": "post",
    "Post Dead": "dead-blind",
    "Straddle": "straddle",
}


class _Player(Struct):
    id: int
    seat: int
    name: str
    starting_stack: Decimal


class _Action(Struct):
    player_id: int
    action: str
    amount: Decimal | None = None
    cards: list[str] | None = None


class _Round(Struct):
    street: str
    actions: list[_Action] = []
    cards: list[str] | None = None


class _Win(Struct):
    player_id: int
    win_amount: Decimal


class _Pot(Struct):
    player_wins: list[_Win]
    rake: Decimal | None = None
    jackpot: Decimal | None = None


class _BetLimit(Struct):
    bet_type: str
    bet_cap: Decimal | None = None


class _Hand(Struct):
    game_type: str
    bet_limit: _BetLimit
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot]
    game_number: str | int = ""
    site_name: str | None = None
    table_name: str | None = None
    start_date_utc: str | None = None
    dealer_seat: int | None = None
    hero_player_id: int | None = None
    small_blind_amount: Decimal | None = None
    big_blind_amount: Decimal | None = None


class _Wrapped(Struct):
    ohh: _Hand


def read(blocks: Iterable[str]) -> Iterator[LoggedHand | Fault]:
    for line, text in _hands_in(blocks):
        try:
            # Hands may also stand in a list, with commas between them.
            yield _logged(msgspec.json.decode(text.rstrip(" \t\n,]"), type=_Wrapped).ohh, line)
        except (msgspec.DecodeError, RecursionError) as error:
            yield at_line(line, f"this is no hand of Open Hand History: {error!s:.200}")
        except ValueError as error:
            yield at_line(line, error)


def _hands_in(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each hand's first line and its text, which ends where the next hand starts."""
    rest, line, started = "", 1, False
    for block in blocks:
        rest, done = rest + block, 0
        for start in HAND_START.finditer(rest, int(started)):
            if started:
                yield line, rest[done : start.start()]
            line, done, started = line + rest.count("\n", done, start.start()), start.start(), True
        rest = rest[done:][:LONGEST_HAND]
    yield line, rest


def _amount(given: Decimal | None) -> Amount:
    if given is not None and not (given.is_finite() and abs(given.adjusted()) < 20):
        raise ValueError(f"{given} is not an amount")
    # A writer that adds floats leaves a tail, as in 0.30000000000000004.
    return read_amount(f"{round(given or Decimal(0), 6).normalize():f}")


def _logged(given: _Hand, line: int) -> LoggedHand:
    limit = given.bet_limit
    if given.game_type not in GAMES or limit.bet_type not in LIMITS or limit.bet_cap:
        raise OtherGame(f"{'capped ' * bool(limit.bet_cap)}{limit.bet_type} {given.game_type}")
    players = {p.id: Seated(p.seat, p.name, _amount(p.starting_stack)) for p in given.players}
    number = str(given.game_number)
    hand = LoggedHand(
        room=given.site_name or "Open Hand History",
        id=number,
        line=line,
        game=GAMES[given.game_type],
        limit=LIMITS[given.bet_limit.bet_type],
        number=int(number) if number.isdecimal() and len(number) < 20 else None,
        table=given.table_name or "",
        button=given.dealer_seat,
        blinds=(_amount(given.small_blind_amount), _amount(given.big_blind_amount)),
        rake=sum(_amount(pot.rake) + _amount(pot.jackpot) for pot in given.pots),
        hero=None if given.hero_player_id is None else players.get(given.hero_player_id),
    )
    with suppress(ValueError):
        hand.at = datetime.fromisoformat(given.start_date_utc or "")
    try:
        _take_rounds(given.rounds, hand, players)
        for win in (win for pot in given.pots for win in pot.player_wins):
            players[win.player_id].paid += _amount(win.win_amount)
    except KeyError as error:
        raise ValueError(f"no player has the id {error}") from None
    hand.deal_in(players.values())
    return hand


def _take_rounds(rounds: list[_Round], hand: LoggedHand, players: dict[int, Seated]) -> None:
    streets: list[str] = []
    for each in rounds:
        if each.cards and each.street in ("Flop", "Turn", "River"):
            cards, run = parse_cards(each.cards), streets.count(each.street)
            # Some writers repeat the cards of the streets before.
            cards = cards if each.street == "Flop" else cards[-1:]
            hand.deeds.append(Deed("board", hand.line, cards=cards, run=run))
            streets.append(each.street)
        bets = dict.fromkeys(players, Decimal(0))
        for action in each.actions:
            if deed := _deed(action, players[action.player_id], bets, hand.line):
                hand.deeds.append(deed)


def _deed(action: _Action, player: Seated, bets: dict[int, Decimal], line: int) -> Deed | None:
    added, kind, highest = _amount(action.amount), action.action, max(bets.values())
    cards = parse_cards(card for card in action.cards or () if card.strip("?xX"))
    if kind in ("Dealt Cards", "Mucks Cards"):
        player.cards = cards or player.cards
    elif kind == "Shows Cards":
        return Deed("show", line, player, cards=cards)
    elif kind in ("Fold", "Check"):
        return Deed("fold" if kind == "Fold" else "check", line, player)
    elif kind in ("Post Ante", "Post Dead"):
        return Deed(POSTS[kind], line, player, added)
    elif kind in (*POSTS, "Bet", "Raise", "Call"):
        total = bets[action.player_id] = bets[action.player_id] + added
        # Some writers call a call a raise, so the amount decides.
        verb = POSTS.get(kind) or ("raise" if total > highest and kind != "Call" else "call")
        return Deed(verb, line, player, total if verb in ("raise", "straddle") else added)
    return None
