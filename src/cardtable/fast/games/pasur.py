"""Pasur in bulk. It follows `games/pasur`, and counts cards by that package's own tables."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cardtable.fast.bits import CLUBS, Array, count, flag, lowest
from cardtable.fast.compiling import kernel
from cardtable.games.pasur import captures, scoring
from cardtable.games.pasur.captures import ELEVEN, JACK, KING, QUEEN
from cardtable.games.pasur.options import checked_options
from cardtable.games.pasur.scoring import MOST_CLUBS, SUR
from cardtable.games.pasur.seating import seating_for
from cardtable.games.pasur.state import BATCH

# A row. Sets of cards are bits. `_CARDS` is by seat, and the two after it by side.
_TO_ACT, _TOP, _POOL, _BURIED, _LAST_TAKER, _PLAYED, _PICKED = range(7)
_CARDS, _PILES, _SURS, _STOCK = (7 + 4 * place for place in range(4))
# A buried jack goes beneath the 52.
WIDTH = _STOCK + 53

_PLAYERS, _DEALER, _SIDES, _SURS_CANCEL, _LAST_BATCH_SUR, _PICTURE_SUR, _TARGET = range(7)
_SCORES, _MAY_SUR = 7, 11
_NUMBERS, _POINTS = np.array(captures.NUMBERS), np.array(scoring.POINTS)
_NUMBER_CARDS = sum(1 << card for card, number in enumerate(captures.NUMBERS) if number)
_JACKS, _QUEENS, _KINGS = (15 << 4 * rank for rank in (JACK, QUEEN, KING))


def rules_of(options: Mapping[str, Any]) -> Array:
    given = checked_options(options)
    if max(given.target, *given.scores) > 2**50:
        raise ValueError("target and scores: a batch takes at most 2**50")
    sides, rules = seating_for(given.players).side_count, np.zeros(_MAY_SUR + 4, np.int64)
    house = given.surs_cancel, given.last_batch_sur, given.picture_sur, given.target
    rules[:_SCORES] = given.players, given.dealer, sides, *house
    for side, score in enumerate(given.scores):
        rules[_SCORES + side] = score
        rules[_MAY_SUR + side] = given.sur_limit is None or score < given.sur_limit
    return rules


@kernel
def deal(rows: Array, rules: Array, decks: Array, due: Array) -> None:
    """A game whose deck is a misdeal stays `due`."""
    for game in np.flatnonzero(due):
        row = rows[game]
        row[:] = 0
        row[_STOCK : _STOCK + 52] = decks[game]
        row[_TO_ACT], row[_LAST_TAKER] = (rules[_DEALER] + 1) % rules[_PLAYERS], -1
        _deal_batches(row, rules)
        row[_POOL] = _draw(row, BATCH)
        jacks = row[_POOL] & _JACKS
        if count(jacks) == 1:
            row[_BURIED], row[_STOCK + 52] = jacks, lowest(jacks)
            row[_POOL] ^= jacks | _draw(row, 1)
        pictures = max(count(row[_POOL] & _QUEENS), count(row[_POOL] & _KINGS))
        due[game] = row[_POOL] & _JACKS != 0 or pictures > 2


@kernel
def move(rows: Array, rules: Array, actions: Array, rewards: Array, done: Array) -> None:
    for game in range(len(rows)):
        row = rows[game]
        row[_PICKED if row[_PLAYED] else _PLAYED] |= 1 << actions[game]
        ways, _, rest = _ways_to_take(row)
        if ways > 1:
            continue
        _play(row, rules, row[_PICKED] | rest)
        if row[_CARDS + row[_TO_ACT]]:
            continue
        if _in_stock(row):
            _deal_batches(row, rules)
        else:
            done[game] = True
            _score(row, rules, rewards[game])


@kernel
def observe(rows: Array, rules: Array, observations: Array, masks: Array) -> None:
    players = rules[_PLAYERS]
    for game in range(len(rows)):
        row, seen = rows[game], observations[game]
        me = row[_TO_ACT]
        flag(seen, 0, row[_CARDS + me])
        flag(seen, 52, row[_POOL])
        flag(seen, 104, row[_BURIED])
        seen[156], seen[157] = _in_stock(row) / 52, not _in_stock(row)
        for step in range(players):
            seat, at = (me + step) % players, 158 + 57 * step
            side = seat % rules[_SIDES]
            flag(seen, at, row[_PILES + side])
            seen[at + 52], seen[at + 53] = seat == rules[_DEALER], side == row[_LAST_TAKER]
            seen[at + 54], seen[at + 55] = count(row[_CARDS + seat]) / 4, row[_SURS + side] / 26
            seen[at + 56] = min(rules[_SCORES + side] / rules[_TARGET], 1)
        flag(seen, 158 + 57 * players, row[_PLAYED] | row[_PICKED])
        flag(masks[game], 0, _ways_to_take(row)[1] if row[_PLAYED] else row[_CARDS + me])


@kernel
def _in_stock(row: Array) -> int:
    return 52 + (row[_BURIED] != 0) - row[_TOP]  # type: ignore[no-any-return]


@kernel
def _draw(row: Array, many: int) -> int:
    cards = 0
    for _ in range(many):
        cards |= 1 << row[_STOCK + row[_TOP]]
        row[_TOP] += 1
    return cards


@kernel
def _deal_batches(row: Array, rules: Array) -> None:
    for step in range(1, rules[_PLAYERS] + 1):
        row[_CARDS + (rules[_DEALER] + step) % rules[_PLAYERS]] = _draw(row, BATCH)


@kernel
def _ways_to_take(row: Array) -> tuple[int, int, int]:
    """The ways to go on from the cards picked so far: their count, their first cards, and one."""
    card, pool, picked = lowest(row[_PLAYED]), row[_POOL], row[_PICKED]
    if card >> 2 == JACK:
        return 1, 0, pool & (_NUMBER_CARDS | _JACKS)
    if not _NUMBERS[card]:
        alike = 0 if picked else pool & 15 << (card & ~3)
        return count(alike), alike, alike
    need, pool = ELEVEN - _NUMBERS[card], pool & _NUMBER_CARDS
    # Cards are picked in rising order.
    while picked:
        need -= _NUMBERS[lowest(picked)]
        pool, picked = pool & -(picked & -picked) << 1, picked & picked - 1
    ways = firsts = one = chosen = 0
    left = pool
    # A depth-first search over rising choices: `left` is what may be added to `chosen`.
    while need and (left or chosen):
        if left:
            bit, number = left & -left, _NUMBERS[lowest(left)]
            left ^= bit
            if number == need:
                one = chosen | bit
                ways, firsts = ways + 1, firsts | one & -one
            elif number < need:
                chosen, need = chosen | bit, need - number
        else:
            last = chosen
            while last & last - 1:
                last &= last - 1
            chosen, need, left = chosen ^ last, need + _NUMBERS[lowest(last)], pool & -last << 1
    return ways, firsts, one


@kernel
def _play(row: Array, rules: Array, taken: int) -> None:
    seat, played = row[_TO_ACT], row[_PLAYED]
    side = seat % rules[_SIDES]
    row[_CARDS + seat] ^= played
    row[_POOL] ^= taken or played
    row[_PLAYED], row[_PICKED], row[_TO_ACT] = 0, 0, (seat + 1) % rules[_PLAYERS]
    if taken:
        row[_PILES + side] |= played | taken
        row[_LAST_TAKER] = side
    counts = played & _NUMBER_CARDS or (rules[_PICTURE_SUR] and not played & _JACKS)
    if not row[_POOL] and counts and (rules[_LAST_BATCH_SUR] or _in_stock(row)):
        row[_SURS + side] += rules[_MAY_SUR + side]


@kernel
def _score(row: Array, rules: Array, rewards: Array) -> None:
    sides = rules[_SIDES]
    row[_PILES + row[_LAST_TAKER]] |= row[_POOL]
    clubs = np.array([count(pile & CLUBS) for pile in row[_PILES : _PILES + sides]])
    winning = clubs.max() if (clubs == clubs.max()).sum() == 1 else clubs.min()
    cancelled = row[_SURS : _SURS + sides].min() * rules[_SURS_CANCEL]
    for seat in range(rules[_PLAYERS]):
        side = seat % sides
        points = MOST_CLUBS * (clubs[side] == winning) + SUR * (row[_SURS + side] - cancelled)
        for card in range(52):
            points += _POINTS[card] * (row[_PILES + side] >> card & 1)
        rewards[seat] = points
