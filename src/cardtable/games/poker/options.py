"""A caller's options, checked once and turned into stakes.

Every fault is a `ValueError` that starts with the option's name. An option given as `None` takes
its default.
"""

import pickle
from collections.abc import Collection, Mapping, Set
from functools import partial
from operator import index
from typing import Any, get_args

from cardtable.games.poker.actions import MOST_DIGITS
from cardtable.games.poker.stakes import Blind, Stakes, from_seat, post_stakes
from cardtable.games.poker.variants import Variant
from cardtable.games.poker.view import Limit

_EVERY_GAME = ("stacks", "button", "ante", "limit", "bets")
_WITH_BLINDS = ("blinds", "blind_seats", "posts", "dead_blinds", "straddle", "big_blind_ante")
_WITH_BOARD = ("run_twice", "bomb_pot", "boards")
OPTIONS = (*_EVERY_GAME, *_WITH_BLINDS, "bring_in", *_WITH_BOARD)

_TOO_MANY_CHIPS = 10**MOST_DIGITS
_MOST_REMEMBERED = 256
_remembered: dict[tuple[str, bytes], Stakes] = {}


def checked_stakes(variant: Variant, options: Mapping[str, Any]) -> Stakes:
    """The stakes that `options` ask for. A run of hands with the same options checks them once."""
    try:
        # Unlike a tuple of the values, a pickle tells 1 from 1.0 and True.
        key = variant.id, pickle.dumps(options)
    except Exception:  # A value's own pickling may raise anything.
        return _check(variant, options)
    stakes = _remembered.get(key)
    if stakes is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        stakes = _remembered[key] = _check(variant, options)
    return stakes


def option_names(variant: Variant) -> tuple[str, ...]:
    """The options that apply to a game."""
    if variant.bring_in:
        return (*_EVERY_GAME, "bring_in")
    if any(street.board for street in variant.streets):
        return (*_EVERY_GAME, *_WITH_BLINDS, *_WITH_BOARD)
    return (*_EVERY_GAME, *_WITH_BLINDS)


def _check(variant: Variant, options: Mapping[str, Any]) -> Stakes:
    names = option_names(variant)
    for name, value in options.items():
        if name not in names and (value is not None or name not in OPTIONS):
            raise ValueError(f"{name} is no option of {variant.id}: use {', '.join(names)}")
    given = {name: value for name, value in options.items() if value is not None}
    stacks = _stacks(given.get("stacks"), variant)
    button = _seat("button", given.get("button", len(stacks) - 1), stacks)
    players = from_seat(button + 1, (seat for seat, stack in enumerate(stacks) if stack))
    antes = _antes(given.get("ante", 0), stacks)
    ante_sizes = {antes[seat] for seat in players}
    limit = _limit(given.get("limit", variant.usual_limit))
    post = partial(
        post_stakes,
        stacks=stacks,
        button=button,
        antes=antes,
        dead_antes=len(ante_sizes) > 1,
        limit=limit,
    )
    if variant.bring_in:
        bring_in, bets = _stud_sizes(given, limit, max(ante_sizes))
        return post(blinds=(), opener=button + 1, bets=bets, bring_in=bring_in)

    small, big = _pair("blinds", given.get("blinds", (0, 0) if any(ante_sizes) else (1, 2)), 0)
    unit = big or max(ante_sizes)
    if not unit:
        raise ValueError("blinds of 0 leave nothing to play for: give a big blind or an ante")
    bets = _bets(given.get("bets"), limit, unit)
    twice, two_boards = _switch("run_twice", given.get("run_twice", False)), _two_boards(given)
    if "bomb_pot" in given:
        for name in given.keys() & {"ante", *_WITH_BLINDS[1:]}:
            raise ValueError(f"{name} cannot go with bomb_pot, which is all that anybody posts")
        return post(
            antes=[_chips("bomb_pot", given["bomb_pot"], 1)] * len(stacks),
            blinds=(),
            opener=button + 1,
            bets=bets,
            run_twice=twice and not two_boards,
            bomb_pot=True,
            two_boards=two_boards,
        )
    small_seat, big_seat = _blind_seats(given.get("blind_seats"), stacks, players)
    blinds = [] if small_seat is None else [Blind("small-blind", small_seat, small)]
    blinds.append(Blind("big-blind", big_seat, big))
    _add_posts(given.get("posts", ()), stacks, blinds, big)
    if "big_blind_ante" in given:
        if any(ante_sizes):
            raise ValueError("big_blind_ante is paid in place of ante: give one of them")
        # A short stack pays its blind first.
        ante = _chips("big_blind_ante", given["big_blind_ante"], 0)
        antes[big_seat] = min(ante, max(stacks[big_seat] - big, 0))
        post = partial(post, dead_antes=True)
    last = big_seat if big else button
    if straddled := "straddle" in given:
        last = _player("straddle", given["straddle"], stacks)
        _verify_straddle(last, from_seat(big_seat + 1, players)[0], blinds, big, limit)
        blinds.append(Blind("straddle", last, 2 * big))
    return post(
        blinds=blinds,
        dead_blinds=_dead_blinds(given.get("dead_blinds", ()), stacks, antes, small),
        opener=last + 1,
        bets=bets,
        first_raise=2 * big if straddled else 0,
        run_twice=twice,
    )


def _two_boards(given: Mapping[str, Any]) -> bool:
    boards = _whole(given.get("boards", 1))
    if boards not in (1, 2) or (boards == 2 and "bomb_pot" not in given):
        raise ValueError(f"boards must be 1, or with a bomb_pot 2, not {_quote(given['boards'])}")
    return boards == 2


def _stud_sizes(given: Mapping[str, Any], limit: Limit, ante: int) -> tuple[int, tuple[int, int]]:
    """Return the bring-in and the bets. A missing one is derived from the other, or the ante."""
    usual = _bets(given["bets"], limit, 0)[0] // 2 if "bets" in given else ante
    bring_in = _chips("bring_in", given.get("bring_in", usual or 1), 0)
    unit = bring_in or ante
    if not unit:
        raise ValueError("bring_in of 0 leaves nothing to play for: give a bring-in or an ante")
    bets = _bets(given.get("bets"), limit, 2 * unit if limit == "fixed" else unit)
    if bring_in > bets[0]:
        raise ValueError(f"bring_in of {bring_in} is too large: the small bet is {bets[0]}")
    return bring_in, bets


def _verify_straddle(seat: int, due: int, blinds: list[Blind], big: int, limit: Limit) -> None:
    if limit == "fixed":
        raise ValueError("straddle is for no limit and pot limit, not fixed limit")
    if not big:
        raise ValueError("straddle needs a big blind to double: give blinds, or leave it out")
    if any(blind.seat == seat for blind in blinds):
        raise ValueError(f"straddle names seat {seat}, which already posts a blind")
    if seat != due:
        raise ValueError(f"straddle names seat {seat}, but seat {due} is next after the big blind")


def _switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {_quote(value)}")
    return value


def _stacks(value: Any, variant: Variant) -> list[int]:
    entries = _list("stacks", value, "whole chips, one a seat")
    stacks = [0 if entry is None else _chips("stacks", entry, 1) for entry in entries]
    players = len(stacks) - stacks.count(0)
    if not 2 <= players <= variant.most_players:
        raise ValueError(
            f"stacks must seat 2 to {variant.most_players} players for {variant.id}, not {players}"
        )
    return stacks


def _antes(value: Any, stacks: list[int]) -> list[int]:
    if not _is_list(value):
        return [_chips("ante", value, 0)] * len(stacks)
    if len(value) != len(stacks):
        raise ValueError(f"ante must be one number, or one for each of the {len(stacks)} seats")
    return [
        0 if entry is None and not stack else _chips("ante", entry, 0)
        for entry, stack in zip(value, stacks, strict=True)
    ]


def _blind_seats(value: Any, stacks: list[int], players: list[int]) -> tuple[int | None, int]:
    if value is None:
        # Heads-up, the button posts the small blind.
        return (players[1], players[0]) if len(players) == 2 else (players[0], players[1])
    small, big = _list("blind_seats", value, "two seats, (small or None, big)", 2)
    small_seat = None if small is None else _player("blind_seats", small, stacks)
    big_seat = _player("blind_seats", big, stacks)
    if small_seat == big_seat:
        raise ValueError(f"blind_seats gives seat {big_seat} both blinds: name two seats")
    return small_seat, big_seat


def _add_posts(value: Any, stacks: list[int], blinds: list[Blind], big: int) -> None:
    for entry in _list("posts", value, "seats"):
        seat = _player("posts", entry, stacks)
        if not big:
            raise ValueError("posts needs a big blind to post: give blinds, or leave posts out")
        if any(blind.seat == seat for blind in blinds):
            raise ValueError(f"posts names seat {seat}, which already posts a blind")
        blinds.append(Blind("post", seat, big))


def _dead_blinds(value: Any, stacks: list[int], antes: list[int], small: int) -> list[Blind]:
    seats = [_player("dead_blinds", seat, stacks) for seat in _list("dead_blinds", value, "seats")]
    if len(set(seats)) < len(seats):
        raise ValueError("dead_blinds names a seat twice")
    if seats and not small:
        raise ValueError("dead_blinds needs a small blind to post: give blinds, or leave it out")
    for seat in seats:
        if stacks[seat] <= antes[seat] + small:
            raise ValueError(f"dead_blinds would leave seat {seat} no chips to play with")
    return [Blind("dead-blind", seat, small) for seat in seats]


def _limit(value: Any) -> Limit:
    limits: tuple[Limit, ...] = get_args(Limit)
    if not isinstance(value, str) or value not in limits:
        raise ValueError(f"limit must be 'no', 'pot' or 'fixed', not {_quote(value)}")
    return limits[limits.index(value)]


def _bets(value: Any, limit: Limit, unit: int) -> tuple[int, int]:
    if limit == "fixed":
        return (unit, 2 * unit) if value is None else _pair("bets", value, 1)
    if value is not None:
        raise ValueError(f"bets is for fixed limit, not {limit} limit: add limit='fixed'")
    return unit, unit


def _pair(name: str, value: Any, least: int) -> tuple[int, int]:
    entries = _list(name, value, "two amounts, (small, big)", 2)
    small, big = (_chips(name, entry, least) for entry in entries)
    if small > big:
        raise ValueError(f"{name} must be (small, big), but {small} is more than {big}")
    return small, big


def _player(name: str, value: Any, stacks: list[int]) -> int:
    seat = _seat(name, value, stacks)
    if not stacks[seat]:
        raise ValueError(f"{name} names seat {seat}, which is empty")
    return seat


def _seat(name: str, value: Any, stacks: list[int]) -> int:
    return checked_seat(name, value, len(stacks))


def checked_seat(name: str, value: Any, seats: int) -> int:
    """`value` as one of so many seats, or a `ValueError` that starts with `name`."""
    seat = _whole(value)
    if seat is None or not 0 <= seat < seats:
        raise ValueError(f"{name}: {_quote(value)} is not a seat from 0 to {seats - 1}")
    return seat


def _chips(name: str, value: Any, least: int) -> int:
    chips = _whole(value)
    if chips is None or chips < least:
        raise ValueError(f"{name}: {_quote(value)} is not a whole number of chips from {least} up")
    if chips >= _TOO_MANY_CHIPS:
        raise ValueError(f"{name}: an amount may have at most {MOST_DIGITS} digits")
    return chips


def _whole(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else int(index(value))
    except TypeError:
        return None


def _is_list(value: Any) -> bool:
    # Wider than `Sequence`, which leaves out NumPy's arrays.
    return (
        isinstance(value, Collection)
        and not isinstance(value, str | bytes | Mapping | Set)
        and _whole(value) is None
    )


def _list(name: str, value: Any, of: str, length: int | None = None) -> list[Any]:
    if not _is_list(value) or length not in (None, len(value)):
        raise ValueError(f"{name} must be a sequence of {of}, not {_quote(value)}")
    return list(value)


def _quote(value: Any) -> str:
    try:
        return f"{value!r:.40}"
    except ValueError:  # Python refuses to print a number of thousands of digits.
        return "a huge number"
