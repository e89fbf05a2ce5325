"""A poker hand as PHH.

The text is made from one viewer's events and the options alone, so it cannot hold a card that
the viewer did not see. Whatever a user typed is written as a TOML string.
"""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any, Literal

from msgspec.structs import replace

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.core.hand import Hand
from cardtable.games.poker.actions import MOST_DIGITS
from cardtable.games.poker.engine.hand import PokerHand, stakes_of
from cardtable.games.poker.options import checked_stakes
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.names import check_names
from cardtable.history.phh.fields import BOMB_POT, CHIP, DEAD_BLINDS
from cardtable.history.phh.variant_codes import CODES
from cardtable.history.transcript import Transcript, with_chips_added

_DEEP = 10**MOST_DIGITS - 1
_BLINDS = {"small-blind": 1, "big-blind": 1, "straddle": 1, "post": -1}
_VERBS = {
    "fold": "f",
    "check": "cc",
    "call": "cc",
    "bring-in": "pb",
    "stand-pat": "sd",
    "muck": "sm",
}
_WRITTEN_STAKES = {
    "starting_stacks": "stacks",
    "players": "button",
    "limit": "limit",
    "bring_in": "bring_in",
    "events": "antes or blinds",
    "bet": "blinds",
    "dead": "antes",
    "opener": "button or blinds",
    "small_bet": "bets",
    "big_bet": "bets",
    "bomb_pot": "bomb_pot",
    "two_boards": "boards",
}
_AMOUNTS = {
    *("antes", "blinds_or_straddles", "bring_in", "small_bet", "big_bet", "min_bet"),
    *("starting_stacks", "finishing_stacks", DEAD_BLINDS),
}
_UNSAFE = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]')
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def hand_text(
    hand: Hand,
    options: Mapping[str, Any],
    *,
    seat: int | Literal["all"] | None = "all",
    names: Sequence[str | None] | None = None,
    fields: Mapping[str, object] | None = None,
) -> str:
    """Return the PHH text of a finished poker hand from `new_hand(game, **options)`.

    `seat` says whose knowledge is written: a seat's, a spectator's (`None`), or every card
    (`"all"`). `names` has one name for each seat. `fields` adds descriptive PHH fields, such as
    `event`.

    Raises `ValueError` if the hand is not poker or is not over, if `options` are not this hand's,
    if `fields` sets a field that comes from the hand, or for any other bad argument.
    """
    if not hasattr(hand, "view"):
        raise ValueError(f"hand must come from new_hand, not {hand!r:.40}")
    if not isinstance(options, Mapping):
        raise ValueError(f"options must be the mapping given to new_hand, not {options!r:.40}")
    check_names(names)
    if not isinstance(fields, Mapping | None):
        raise ValueError(f"fields must be a mapping, not {fields!r:.40}")
    if hand.payoffs is None:
        raise ValueError(f"the hand is not over: seat {hand.to_act} is to act")
    view = hand.view(None if seat == "all" else seat)
    if isinstance(hand, PokerHand):
        _check_options(checked_stakes(VARIANTS[view.game], options), stakes_of(hand))
    events = view.events
    if seat == "all":
        own = [hand.view(other).events for other in range(len(hand.payoffs))]
        events = tuple(own[event.seat or 0][at] for at, event in enumerate(events))
    return _phh_text(view.game, options, events, names=names, fields=fields)


def _check_options(given: Stakes, dealt: Stakes) -> None:
    for field, option in _WRITTEN_STAKES.items():
        if getattr(given, field) != getattr(dealt, field):
            raise ValueError(
                f"options differ from this hand's in the {option}: give those that new_hand got"
            )


def _phh_text(
    game: str,
    options: Mapping[str, Any],
    events: Iterable[Event],
    *,
    names: Sequence[str | None] | None = None,
    fields: Mapping[str, object] | None = None,
) -> str:
    """One hand, from `new_hand`'s options and the events as one viewer saw them.

    `names` is by seat. `fields` adds descriptive fields, such as `hand` or `event`.
    """
    if game not in VARIANTS:
        raise ValueError(f"PHH is for poker, and {game!r} is none of {', '.join(VARIANTS)}")
    stakes = checked_stakes(VARIANTS[game], options)
    return _text(
        game, stakes, whole_stakes(game, options), tuple(events), names, fields, Decimal(1)
    )


def transcript_text(hand: Transcript, number: int) -> str:
    """PHH has no rake, so its finishing stacks are those before any."""
    day = {"year": hand.at.year, "month": hand.at.month, "day": hand.at.day}
    fields = {"hand": number, **day}
    return _text(hand.game, hand.stakes, hand.whole, hand.events, hand.names, fields, hand.worth)


def fields_text(fields: Mapping[str, object]) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in fields.items())


def whole_stakes(game: str, options: Mapping[str, Any]) -> Stakes:
    """PHH lists each forced bet in full, even a short seat's, so post them from endless stacks."""
    stakes = checked_stakes(VARIANTS[game], options)
    endless = [_DEEP if stack else None for stack in stakes.starting_stacks]
    whole = checked_stakes(VARIANTS[game], {**options, "stacks": endless})
    if not options.get("big_blind_ante"):
        return whole
    # PHH posts antes first, and a short stack pays this one only after its blind.
    antes = [event for event in stakes.events if event.type == "ante"]
    return replace(whole, events=(*antes, *(e for e in whole.events if e.type != "ante")))


def _text(
    game: str,
    stakes: Stakes,
    whole: Stakes,
    events: Sequence[Event],
    names: Sequence[str | None] | None,
    fields: Mapping[str, object] | None,
    worth: Decimal,
) -> str:
    seats = stakes.players
    written = _stake_fields(game, stakes, whole)
    written["starting_stacks"] = [stakes.starting_stacks[seat] for seat in seats]
    written["actions"] = list(_actions(events, stakes, worth))
    if names is not None:
        if len(names) != len(stakes.stacks):
            raise ValueError(f"names needs one entry for each of the {len(stakes.stacks)} seats")
        written["players"] = [names[seat] or "" for seat in seats]
    written["seats"] = [seat + 1 for seat in seats]
    written["seat_count"] = len(stakes.stacks)
    if any(event.type == "win" for event in events):
        stacks = _finishing_stacks(stakes.starting_stacks, events)
        written["finishing_stacks"] = [stacks[seat] for seat in seats]
    if worth != 1:
        written |= {key: _times(written[key], worth) for key in written.keys() & _AMOUNTS}
        written[CHIP] = worth
    for key, value in (fields or {}).items():
        if not isinstance(key, str):
            raise ValueError(f"fields must have texts for keys, not {key!r:.40}")
        if key in written or key in (DEAD_BLINDS, BOMB_POT, CHIP):
            raise ValueError(f"fields cannot set {key}: it comes from the hand")
        if value is not None:
            written[key] = value
    return fields_text(written)


def _stake_fields(game: str, stakes: Stakes, whole: Stakes) -> dict[str, object]:
    seats = stakes.players[::-1] if len(stakes.players) == 2 else stakes.players
    antes = {event.seat: event.amount for event in whole.events if event.type == "ante"}
    blinds = {
        event.seat: whole.bets[event.seat or 0] * _BLINDS[event.type]
        for event in reversed(whole.events)
        if event.type in _BLINDS
    }
    dead = {event.seat: event.amount for event in whole.events if event.type == "dead-blind"}
    trimmed = sum(whole.dead) == sum(dead.values())
    if dead and all(stakes.starting_stacks[seat] >= antes.get(seat, 0) for seat in seats):
        # With no ante to trim, every reader can take a dead blind for a dead ante.
        trimmed = False
    written: dict[str, object] = {
        "variant": CODES[game, stakes.limit],
        "ante_trimming_status": trimmed,
        "antes": [antes.get(seat, 0) + dead.get(seat, 0) for seat in seats],
    }
    if dead:
        written[DEAD_BLINDS] = [dead.get(seat, 0) for seat in seats]
    if stakes.bomb_pot:
        written[BOMB_POT] = 1 + stakes.two_boards
    if stakes.bring_in:
        written["bring_in"] = stakes.bring_in
    else:
        written["blinds_or_straddles"] = [blinds.get(seat, 0) for seat in seats]
    if stakes.limit == "fixed":
        return written | {"small_bet": stakes.small_bet, "big_bet": stakes.big_bet}
    return written | {"min_bet": stakes.small_bet}


def _times(amounts: Any, worth: Decimal) -> object:
    return [each * worth for each in amounts] if isinstance(amounts, list) else amounts * worth


def _actions(events: Sequence[Event], stakes: Stakes, worth: Decimal) -> Iterator[str]:
    seats = stakes.players
    labels: dict[int | None, str] = {seat: f"p{place}" for place, seat in enumerate(seats, 1)}
    twice = not any(event.type == "run-once" for event in events)
    for dealing, run in groupby(events, lambda event: event.type in ("deal", "reshuffle")):
        if dealing:
            yield from _deals(run, labels)
            if stakes.bomb_pot and len(stakes.able) > 1:
                # PHH has no bomb pots, so for other readers everyone checks.
                yield from (f"{labels[seat]} cc" for seat in stakes.able)
            continue
        for event in run:
            kind, who = event.type, labels.get(event.seat)
            if kind in _VERBS:
                yield f"{who} {_VERBS[kind]}"
            elif kind in ("bet", "raise"):
                yield f"{who} cbr {event.amount * worth}"
            elif kind == "board":
                yield f"d db {_cards(event.cards)}"
            elif kind == "discard":
                yield f"{who} sd {_cards(event.cards)}"
            elif kind == "show":
                yield f"{who} sm {_cards(event.cards)}"
            elif kind == "run-twice" and twice:
                yield f"{who} rt"
            elif kind in ("run-once", "run-twice"):
                yield f"# {who} would run it {kind.removeprefix('run-')}"
            elif kind == "reveal":
                yield f"# {who} shows {_cards(event.cards)} after the hand"
            elif kind == "rabbit":
                yield f"# {_cards(event.cards)} would have come"


def _deals(events: Iterable[Event], labels: Mapping[int | None, str]) -> Iterator[str]:
    """One action a seat for each street: down cards, then up cards."""
    streets: list[dict[int | None, str]] = [{}]
    closed: set[int | None] = set()
    for event in events:
        if event.type == "reshuffle":
            yield "# the discards are reshuffled"
            continue
        # A stud street ends with an up card, and in an all-in the next follows at once.
        if event.seat in closed:
            streets.append({})
            closed.clear()
        if not event.private:
            closed.add(event.seat)
        streets[-1][event.seat] = streets[-1].get(event.seat, "") + _cards(event.cards)
    for street in streets:
        yield from (f"d dh {who} {street[seat]}" for seat, who in labels.items() if seat in street)


def _cards(cards: Iterable[Card | None]) -> str:
    return "".join("??" if card is None else str(card) for card in cards)


def _finishing_stacks(start: Sequence[int], events: Sequence[Event]) -> list[int]:
    stacks = list(start)
    for event, added, _ in with_chips_added(events):
        stacks[event.seat or 0] += event.amount if event.type in ("win", "refund") else -added
    return stacks


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, str):
        if "'" in value or _UNSAFE.search(value):
            return f'"{_UNSAFE.sub(_escape, value)}"'
        return f"'{value}'"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal):
        return str(value)
    if isinstance(value, datetime.time) and value.tzinfo:
        raise ValueError(f"fields: the time {value} has a zone, which belongs in time_zone")
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    raise ValueError(f"fields: {value!r:.40} is no text, number, date, time or list of them")


def _escape(match: re.Match[str]) -> str:
    # TOML has no way to write half of a surrogate pair.
    return "\ufffd" if "\ud800" <= match[0] <= "\udfff" else f"\\u{ord(match[0]):04X}"
