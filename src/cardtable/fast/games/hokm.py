"""Hokm in bulk. It follows `games/hokm`, and ranks cards by that package's own tables."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cardtable.fast.bits import CLUBS, Array, count, flag, lowest
from cardtable.fast.compiling import kernel
from cardtable.games.encodings import TRUMPS
from cardtable.games.hokm.ending import ENOUGH
from cardtable.games.hokm.options import checked_options
from cardtable.games.hokm.ranking import POWERS
from cardtable.games.hokm.seating import SEATINGS

# A row. Sets of cards are bits. `_TRICKS` is by side, and those before it by seat.
_TO_ACT, _PHASE, _TRUMP, _LEADER, _TOP, _LED, _PICKED = range(7)
_CARDS, _PLAYED, _ON_TABLE, _VOIDS, _THROWN, _TRICKS = (7 + 4 * place for place in range(6))
_PACK = _TRICKS + 4
WIDTH = _PACK + 52

_PLAYERS, _HAKEM, _SIDES, _NAMEABLE, _REDEAL, _BAM, _TARGET, _PACK_SIZE, _ALL_TRICKS = range(9)
_NAMING, _DISCARDING, _DRAWING, _PLAYING = range(4)
_KEEP, _REJECT, _ASK_REDEAL = range(52 + len(TRUMPS), 55 + len(TRUMPS))
_POWERS = np.array([POWERS[trump] for trump in TRUMPS])
_LOWEST_JACK = 1 << 36
_FIRST_BATCH, _LATER_BATCH = 5, 4


def rules_of(options: Mapping[str, Any]) -> Array:
    given = checked_options(options)
    seating, nameable = SEATINGS[given.players], sum(1 << TRUMPS.index(t) for t in given.trumps)
    house = given.low_hand_redeal, given.bam, min(given.target, 2**50)
    sizes = 52 - (seating.left_out is not None), seating.tricks
    return np.array([given.players, given.hakem, len(set(seating.sides)), nameable, *house, *sizes])


@kernel
def deal(rows: Array, rules: Array, decks: Array, due: Array) -> None:
    for game in np.flatnonzero(due):
        row, size = rows[game], 0
        row[:] = 0
        row[_TO_ACT] = row[_LEADER] = rules[_HAKEM]
        row[_TRUMP] = row[_LED] = -1
        for card in decks[game]:
            # Three players leave out the two of clubs.
            if card or rules[_PACK_SIZE] == 52:
                row[_PACK + size] = card
                size += 1
        _deal_batch(row, rules, _FIRST_BATCH)
        due[game] = False


@kernel
def move(rows: Array, rules: Array, actions: Array, rewards: Array, done: Array) -> None:
    for game in range(len(rows)):
        row, action = rows[game], actions[game]
        if row[_PHASE] == _PLAYING:
            side, points = _play(row, rules, action)
            done[game] = points > 0
            for seat in range(rules[_PLAYERS] if points else 0):
                rewards[game, seat] = points * (seat % rules[_SIDES] == side)
        elif row[_PHASE] == _DRAWING:
            _draw(row, rules, action == _KEEP)
        elif row[_PHASE] == _DISCARDING:
            _pick_discard(row, rules, action)
        elif action == _ASK_REDEAL:
            done[game] = True
        else:
            row[_TRUMP], row[_PHASE] = (
                action - 52,
                _DISCARDING if rules[_PLAYERS] == 2 else _PLAYING,
            )
            while row[_PHASE] == _PLAYING and row[_TOP] < rules[_PACK_SIZE]:
                _deal_batch(row, rules, _LATER_BATCH)


@kernel
def observe(rows: Array, rules: Array, observations: Array, masks: Array) -> None:
    players = rules[_PLAYERS]
    for game in range(len(rows)):
        row, seen = rows[game], observations[game]
        me, phase = row[_TO_ACT], row[_PHASE]
        flag(seen, 0, row[_CARDS + me])
        flag(seen, 52, row[_THROWN + me])
        if phase == _DRAWING:
            seen[104 + row[_PACK + row[_TOP]]] = 1
        if phase != _NAMING:
            seen[156 + row[_TRUMP]] = 1
        if row[_LED] >= 0:
            seen[163 + row[_LED]] = 1
        seen[167 + phase] = 1
        # Until trump is named, the first cards of the hakem's partner count as undealt.
        set_aside = _FIRST_BATCH if phase == _NAMING and players == 4 else 0
        seen[171] = (rules[_PACK_SIZE] - row[_TOP] + set_aside) / 52
        for step in range(players):
            seat, at = (me + step) % players, 172 + 111 * step
            flag(seen, at, row[_PLAYED + seat])
            flag(seen, at + 52, row[_ON_TABLE + seat])
            flag(seen, at + 104, row[_VOIDS + seat])
            seen[at + 108], seen[at + 109] = seat == rules[_HAKEM], seat == row[_LEADER]
            seen[at + 110] = row[_TRICKS + seat % rules[_SIDES]] / 17
        flag(seen, 172 + 111 * players, row[_PICKED])
        flag(masks[game], 0, _offered(row, rules))


@kernel
def _offered(row: Array, rules: Array) -> int:
    cards: int = row[_CARDS + row[_TO_ACT]]
    if row[_PHASE] == _PLAYING:
        return (cards & CLUBS << row[_LED] if row[_LED] >= 0 else 0) or cards
    if row[_PHASE] == _DRAWING:
        return 1 << _KEEP | 1 << _REJECT
    if row[_PHASE] == _NAMING:
        redeal: int = rules[_REDEAL] & (cards < _LOWEST_JACK)
        return redeal << _ASK_REDEAL | int(rules[_NAMEABLE]) << 52
    # Discards are picked in rising order, so enough higher cards must be left for the rest.
    higher, offered = _above_picks(row), 0
    while count(higher) >= _discards_due(row, rules):
        offered, higher = offered | higher & -higher, higher & higher - 1
    return offered


@kernel
def _above_picks(row: Array) -> int:
    cards: int = row[_CARDS + row[_TO_ACT]]
    while cards & -cards <= row[_PICKED] and cards:
        cards &= cards - 1
    return cards


@kernel
def _discards_due(row: Array, rules: Array) -> int:
    return (3 if row[_TO_ACT] == rules[_HAKEM] else 2) - count(row[_PICKED])


@kernel
def _deal_batch(row: Array, rules: Array, batch: int) -> None:
    for step in range(rules[_PLAYERS]):
        for _ in range(batch):
            row[_CARDS + (rules[_HAKEM] + step) % rules[_PLAYERS]] |= 1 << row[_PACK + row[_TOP]]
            row[_TOP] += 1


@kernel
def _pick_discard(row: Array, rules: Array, card: int) -> None:
    seat = row[_TO_ACT]
    row[_PICKED] |= 1 << card
    higher = _above_picks(row)
    if count(higher) == _discards_due(row, rules):
        row[_PICKED] |= higher
    if not _discards_due(row, rules):
        row[_CARDS + seat] &= ~row[_PICKED]
        row[_THROWN + seat], row[_PICKED], row[_TO_ACT] = row[_PICKED], 0, 1 - seat
        row[_PHASE] = _DISCARDING if seat == rules[_HAKEM] else _DRAWING


@kernel
def _draw(row: Array, rules: Array, keep: bool) -> None:
    seat, top = row[_TO_ACT], _PACK + row[_TOP]
    row[_CARDS + seat] |= 1 << row[top if keep else top + 1]
    row[_THROWN + seat] |= 1 << row[top + 1 if keep else top]
    row[_TOP], row[_TO_ACT] = row[_TOP] + 2, 1 - seat
    if row[_TOP] == rules[_PACK_SIZE]:
        row[_PHASE], row[_TO_ACT] = _PLAYING, row[_LEADER]


@kernel
def _play(row: Array, rules: Array, card: int) -> tuple[int, int]:
    """Play a card. If that ends the hand, return the winning side and its points."""
    seat, players = row[_TO_ACT], rules[_PLAYERS]
    row[_CARDS + seat] &= ~(1 << card)
    row[_PLAYED + seat] |= 1 << card
    row[_ON_TABLE + seat] = 1 << card
    if row[_LED] < 0:
        row[_LED] = card & 3
    elif row[_LED] != card & 3:
        row[_VOIDS + seat] |= 1 << row[_LED]
    row[_TO_ACT] = (seat + 1) % players
    if row[_TO_ACT] != row[_LEADER]:
        return 0, 0
    best = 0
    for seat in range(players):
        power = _POWERS[row[_TRUMP], row[_LED], lowest(row[_ON_TABLE + seat])]
        if power > best:
            best, row[_TO_ACT] = power, seat
        row[_ON_TABLE + seat] = 0
    row[_LEADER], row[_LED], taker = row[_TO_ACT], -1, row[_TO_ACT] % rules[_SIDES]
    row[_TRICKS + taker] += 1
    return _ending(row[_TRICKS : _TRICKS + rules[_SIDES]], taker, rules)


@kernel
def _ending(tricks: Array, taker: int, rules: Array) -> tuple[int, int]:
    played, leader = tricks.sum(), int(tricks.argmax())
    most, left, second = tricks[leader], rules[_ALL_TRICKS] - played, 0
    if most < ENOUGH and left:
        return 0, 0
    if most >= ENOUGH and most == played and rules[_BAM]:
        return leader, 0 if left else rules[_TARGET]
    if most >= ENOUGH and (most == played or (most == played - 1 and taker != leader)):
        return leader, 2 if leader == rules[_HAKEM] % rules[_SIDES] else 3
    for side in range(len(tricks)):
        second = max(second, tricks[side] if side != leader else 0)
    if most > second + left:
        return leader, 1
    return int(tricks.argmin()), 0 if left else 1
