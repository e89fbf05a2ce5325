"""Hold'em in bulk. It follows `games/poker/engine`, and starts from the engine's own `Stakes`."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cardtable.fast.bits import Array, count, first_from, flag, lowest
from cardtable.fast.compiling import kernel
from cardtable.fast.ranks import BITS, KEYS, NO_CARDS, strength
from cardtable.games.poker.engine.betting import CAP
from cardtable.games.poker.options import checked_stakes
from cardtable.games.poker.variants import HOLDEM

MOST_SEATS = 16

# A row. Sets of seats are bits, and the last four have an entry for each seat.
_TO_ACT, _STREET, _LIVE, _ABLE, _WAITING, _ACTED, _BET, _FULL_RAISE, _LAST_FULL, _WAGERS = range(10)
_STACKS, _BETS, _HOLE, _RAISED_TO = (10 + MOST_SEATS * place for place in range(4))
_BOARD = _RAISED_TO + 4 * MOST_SEATS
WIDTH = _BOARD + 5

# The rules follow a row as it is before the first card.
_SEATS, _BUTTON, _OPENER, _LIMIT, _SMALL_BET, _BIG_BET, _SHORTFALL, _CHIPS = range(WIDTH, WIDTH + 8)
_STARTING = _CHIPS + 1
_DEAD = _STARTING + MOST_SEATS
_NO_LIMIT, _POT_LIMIT, _FIXED_LIMIT = range(3)


def rules_of(options: Mapping[str, Any]) -> Array:
    stakes = checked_stakes(HOLDEM, options)
    seats, chips = len(stakes.stacks), sum(stakes.starting_stacks)
    if seats > MOST_SEATS or chips > 2**50:
        raise ValueError(f"stacks: a batch takes at most {MOST_SEATS} seats and 2**50 chips")
    rules = np.zeros(_DEAD + MOST_SEATS, np.int64)
    rules[_LIVE], rules[_ABLE] = (
        sum(1 << s for s in each) for each in (stakes.players, stakes.able)
    )
    rules[_BET], rules[_FULL_RAISE] = stakes.bet, stakes.first_raise
    limit = ("no", "pot", "fixed").index(stakes.limit)
    bets = stakes.small_bet, stakes.big_bet
    rules[_SEATS:_STARTING] = (
        seats,
        stakes.button,
        stakes.opener,
        limit,
        *bets,
        stakes.shortfall,
        chips,
    )
    by_seat = stakes.stacks, stakes.bets, stakes.starting_stacks, stakes.dead
    for start, amounts in zip((_STACKS, _BETS, _STARTING, _DEAD), by_seat, strict=True):
        rules[start : start + seats] = amounts
    return rules


@kernel
def deal(rows: Array, rules: Array, decks: Array, due: Array) -> None:
    players = count(rules[_LIVE])
    for game in np.flatnonzero(due):
        row, deck, top = rows[game], decks[game], 0
        for place in range(WIDTH):
            row[place] = rules[place]
        for seat in range(rules[_SEATS]):
            if row[_LIVE] >> seat & 1:
                row[_HOLE + seat] = 1 << deck[top] | 1 << deck[top + players]
                top += 1
        for place in range(5):
            row[_BOARD + place] = deck[2 * players + place]
        _open_round(row, rules, rules[_OPENER])
        due[game] = False


@kernel
def move(rows: Array, rules: Array, actions: Array, rewards: Array, done: Array) -> None:
    for game in range(len(rows)):
        row = rows[game]
        seat = row[_TO_ACT]
        _bet(row, rules, seat, actions[game])
        if row[_WAITING]:
            _pass_turn(row, seat + 1)
        elif not _next_street(row, rules):
            _pay(row, rules)
            done[game] = True
            for seat in range(rules[_SEATS]):
                rewards[game, seat] = row[_STACKS + seat] - rules[_STARTING + seat]


@kernel
def observe(rows: Array, rules: Array, observations: Array, masks: Array) -> None:
    seats, chips = rules[_SEATS], rules[_CHIPS]
    for game in range(len(rows)):
        row, seen = rows[game], observations[game]
        me, street = row[_TO_ACT], row[_STREET]
        flag(seen, 0, row[_HOLE + me])
        for place in range(street + 2 if street else 0):
            seen[52 + row[_BOARD + place]] = 1
        seen[104 + street] = 1
        pot = chips
        for step in range(seats):
            seat, at = (me + step) % seats, 111 + 8 * step
            pot -= row[_STACKS + seat] + row[_BETS + seat]
            seen[at], seen[at + 1] = seat == rules[_BUTTON], row[_LIVE] >> seat & 1
            seen[at + 2], seen[at + 3] = row[_STACKS + seat] / chips, row[_BETS + seat] / chips
            for each in range(street + 1):
                seen[at + 4 + each] = row[_RAISED_TO + 4 * seat + each] / chips
        seen[108], seen[109] = pot / chips, _to_call(row, me) / chips
        seen[110] = rules[_SMALL_BET] / chips
        amounts = _raises(row, rules, me)
        masks[game, 0] = masks[game, 1] = 1
        for size in range(4):
            masks[game, 2 + size] = 0 < amounts[0] <= amounts[size] <= amounts[3]


@kernel
def _to_call(row: Array, seat: int) -> int:
    return min(row[_BET] - row[_BETS + seat], row[_STACKS + seat])  # type: ignore[no-any-return]


@kernel
def _largest_bet(row: Array, rules: Array) -> int:
    return row[_BETS : _BETS + rules[_SEATS]].max()  # type: ignore[no-any-return]


@kernel
def _raises(row: Array, rules: Array, seat: int) -> tuple[int, int, int, int]:
    """The least raise, half the pot, the pot and the most. The first is 0 if none is allowed."""
    bet, full, mine = row[_BET], row[_FULL_RAISE], row[_BETS + seat]
    most, put_in, largest, callable_ = mine + row[_STACKS + seat], rules[_CHIPS], 0, False
    for other in range(rules[_SEATS]):
        put_in, largest = put_in - row[_STACKS + other], max(largest, row[_BETS + other])
        if other != seat and row[_ABLE] >> other & 1:
            callable_ |= row[_BETS + other] + row[_STACKS + other] > bet
    fixed, grown = rules[_LIMIT] == _FIXED_LIMIT, bet - mine
    closed = row[_ACTED] >> seat & 1 and (2 * grown if fixed else grown) < full
    if most <= bet or not callable_ or closed or (fixed and not row[_WAGERS]):
        return 0, 0, 0, 0
    least = min((row[_LAST_FULL] if fixed else bet) + full, most)
    if fixed:
        most = least
    elif rules[_LIMIT] == _POT_LIMIT:
        shortfall = 0 if row[_STREET] else rules[_SHORTFALL]
        most = max(least, min(most, bet + put_in + shortfall + grown))
    pot = put_in + _to_call(row, seat)
    return least, largest + pot // 2, largest + pot, most


@kernel
def _bet(row: Array, rules: Array, seat: int, action: int) -> None:
    chips = 0
    if action == 0:
        row[_LIVE] &= ~(1 << seat)
    elif action == 1:
        chips = _to_call(row, seat)
    else:
        amount = _raises(row, rules, seat)[action - 2]
        if rules[_LIMIT] != _FIXED_LIMIT:
            row[_FULL_RAISE] = max(row[_FULL_RAISE], amount - row[_BET])
        elif 2 * (amount - row[_LAST_FULL]) >= row[_FULL_RAISE]:
            row[_LAST_FULL], row[_WAGERS] = amount, row[_WAGERS] - 1
            if not row[_WAGERS] and count(row[_ABLE]) <= 2:
                row[_WAGERS] = -1
        chips = amount - row[_BETS + seat]
        row[_BET] = row[_RAISED_TO + 4 * seat + row[_STREET]] = amount
        row[_WAITING] = row[_ABLE] & ~(1 << seat)
    row[_STACKS + seat] -= chips
    row[_BETS + seat] += chips
    row[_ACTED] |= 1 << seat
    if action == 0 or not row[_STACKS + seat]:
        row[_ABLE] &= ~(1 << seat)
        _excuse_last_seat(row, rules)


@kernel
def _excuse_last_seat(row: Array, rules: Array) -> None:
    if row[_WAITING] and count(row[_ABLE]) < 2:
        matched = row[_BETS + lowest(row[_WAITING])] == _largest_bet(row, rules)
        if matched or count(row[_LIVE]) == 1:
            row[_WAITING] = 0


@kernel
def _open_round(row: Array, rules: Array, opener: int) -> None:
    row[_LAST_FULL], row[_WAGERS] = row[_BET], CAP - 1 if row[_BET] else CAP
    row[_ACTED], row[_WAITING] = 0, row[_ABLE]
    _pass_turn(row, opener)


@kernel
def _pass_turn(row: Array, start: int) -> None:
    row[_TO_ACT] = first_from(start, row[_WAITING])
    row[_WAITING] &= ~(1 << row[_TO_ACT])


@kernel
def _refund(row: Array, amounts: Array) -> None:
    """Give back the part of the largest amount that nobody matched."""
    seat, second = amounts.argmax(), 0
    for other in range(len(amounts)):
        second = max(second, amounts[other] if other != seat else 0)
    row[_STACKS + seat] += amounts[seat] - second
    amounts[seat] = second


@kernel
def _next_street(row: Array, rules: Array) -> bool:
    """End the round, and say whether another one follows."""
    bets = row[_BETS : _BETS + rules[_SEATS]]
    _refund(row, bets)
    bets[:] = 0
    if row[_STREET] == 3 or count(row[_ABLE]) < 2:
        return False
    row[_STREET], row[_BET] = row[_STREET] + 1, 0
    row[_FULL_RAISE] = rules[_BIG_BET if row[_STREET] > 1 else _SMALL_BET]
    _open_round(row, rules, rules[_BUTTON] + 1)
    return True


@kernel
def _pay(row: Array, rules: Array) -> None:
    seats, live = rules[_SEATS], row[_LIVE]
    paid, strengths, dead = np.zeros(seats, np.int64), np.zeros(seats, np.int64), 0
    key, bits = NO_CARDS, 0
    for card in row[_BOARD:WIDTH]:
        key, bits = key + KEYS[card], bits | BITS[card]
    for seat in range(seats):
        paid[seat] = rules[_STARTING + seat] - rules[_DEAD + seat] - row[_STACKS + seat]
        dead += rules[_DEAD + seat]
        if live >> seat & 1:
            hole = row[_HOLE + seat]
            one, other = lowest(hole), lowest(hole & hole - 1)
            strengths[seat] = strength(
                key + KEYS[one] + KEYS[other], bits | BITS[one] | BITS[other]
            )
    if count(live) > 1:
        _refund(row, paid)
    sliced = 0
    while live:
        level, best, winners, later = rules[_CHIPS], 0, 0, 0
        for seat in range(seats):
            if live >> seat & 1:
                level, best = min(level, paid[seat]), max(best, strengths[seat])
        for seat in range(seats):
            if live >> seat & 1:
                winners |= (strengths[seat] == best) << seat
                later |= (paid[seat] > level) << seat
        total = dead
        for chips in paid:
            total += min(chips, level) if later else chips
        share, odd = divmod(total - sliced, count(winners))
        while winners:
            seat = first_from(rules[_BUTTON] + 1, winners)
            row[_STACKS + seat] += share + (odd > 0)
            winners, odd = winners & ~(1 << seat), odd - 1
        sliced, live = total, later
