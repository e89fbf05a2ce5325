"""Monte Carlo counterfactual regret minimisation, with external sampling.

In each deal, every seat in turn is the learner. It tries all its moves, while the others make one
each by their present strategy. A node is one bucket of one situation.
"""

from typing import Any

import numba
import numpy as np

from cardtable.bots.poker.expert import betting
from cardtable.bots.poker.expert.betting import CALL, FOLD, FOLDED, MOVES, WAITING
from cardtable.bots.poker.expert.holdings import BUCKETS, STARTS
from cardtable.fast.bits import Array
from cardtable.fast.compiling import kernel
from cardtable.fast.training.deals import BETTING, DEAL, bucket_of, deal_hand, strength_of
from cardtable.fast.training.flop_values import expected_share

REGRETS, TOTALS, VISITS = 0, MOVES, 2 * MOVES
"""Where a node's row has each move's regret, how often each was played, and its visits."""
COLUMNS = 2 * MOVES + 1

_DEEPEST = 32
_THOROUGH_SHARE = 0.04
"""In so many deals, the learner also tries the moves that it has given up."""
_LIMPING = 0.015
"""People limp, so the others do now and then, with any cards."""
_NEIGHBOURS_SHARE = 0.2
_QUEEN = 10
_STEP = np.dtype([("chances", np.float64, MOVES), ("values", np.float64, MOVES)])


def _neighbours() -> Array:
    """For each start, those a rank away, which learn a share of what it does; then -1.

    That cuts the noise of rare situations. The best starts differ too much to learn from others.
    """
    found = np.full((STARTS, 5), -1)
    for row, column in np.ndindex(13, 13):
        steps = [(1, 1), (-1, -1)] if row == column else [(0, 1), (0, -1), (1, 0), (-1, 0)]
        near = [
            13 * (row + down) + column + across
            for down, across in steps
            if 0 <= min(row + down, column + across) < _QUEEN
            and max(row + down, column + across) < 13
            and np.sign(row + down - column - across) == np.sign(row - column)
        ]
        found[13 * row + column, : len(near)] = near
    return found


_NEIGHBOURS = _neighbours()


@numba.njit(nogil=True)
def play_round(
    firsts: Array, nodes: Array, fits: Array, shares: Array, deals: int, seed: int
) -> None:
    """Learn from some deals.

    `firsts` has each situation's first node, or 0, and last the first free node. `shares` has each
    start's equity against each other.
    """
    np.random.seed(seed)
    deal, tables, steps = np.zeros(1, DEAL), np.zeros(_DEEPEST, BETTING), np.zeros(_DEEPEST, _STEP)
    deal[0].deck[:] = np.arange(52)
    for _ in range(deals):
        big_blind = deal_hand(deal[0], tables[0])
        thorough = np.random.random() < _THOROUGH_SHARE
        for learner in range(tables[0].seats):
            tables[1] = tables[0]
            _value(
                firsts, nodes, fits, shares, deal[0], tables, steps, 1, big_blind, learner, thorough
            )


# Numba cannot keep a function that calls itself on disk, so this is no `kernel`.
@numba.njit(nogil=True)
def _value(
    firsts: Array,
    nodes: Array,
    fits: Array,
    shares: Array,
    deal: Any,
    tables: Array,
    steps: Array,
    depth: int,
    seat: int,
    learner: int,
    thorough: bool,
) -> float:
    """The learner's stack at the end of the hand, played on from `seat`'s move."""
    table, chances, values = tables[depth], steps[depth].chances, steps[depth].values
    while True:
        street, seat = table.street, _next_seat(table, seat)
        if seat == betting.NOBODY:
            return _final_stack(deal, table, shares, learner)
        if street == 0 < table.street:
            tables[depth + 1], stack, button = tables[depth], table.stacks[learner], table.seats - 1
            end = _value(
                firsts,
                nodes,
                fits,
                shares,
                deal,
                tables,
                steps,
                depth + 1,
                button,
                learner,
                thorough,
            )
            share = expected_share(fits, shares, deal, table, learner, (end - stack) / table.pot)
            return stack + table.pot * share  # type: ignore[no-any-return]
        moves, bucket = betting.open_moves(table, seat), bucket_of(deal, seat, table.street)
        first = _first_node(firsts, len(nodes), table, seat)
        node = first + bucket
        _match_regrets(nodes, node, moves, chances)
        if seat == learner:
            break
        _make(table, seat, _sample(nodes, node, moves, chances))

    hopeless = -(2 * table.pot + 4) * np.sqrt(nodes[node, VISITS])
    tried, mean = 0, 0.0
    for move in range(MOVES):
        given_up = chances[move] == 0 and nodes[node, move] < hopeless and not thorough
        if not moves >> move & 1 or (given_up and move != FOLD):
            continue
        values[move] = table.stacks[seat]
        if move != FOLD:
            tables[depth + 1] = tables[depth]
            _make(tables[depth + 1], seat, move)
            values[move] = _value(
                firsts, nodes, fits, shares, deal, tables, steps, depth + 1, seat, learner, thorough
            )
        tried, mean = tried | 1 << move, mean + chances[move] * values[move]
    _learn(nodes, node, tried, values, mean, 1.0)
    near = 0
    while table.street == 0 and _NEIGHBOURS[bucket, near] >= 0:
        _learn(nodes, first + _NEIGHBOURS[bucket, near], tried, values, mean, _NEIGHBOURS_SHARE)
        near += 1
    return mean


@kernel
def _first_node(firsts: Array, room: int, table: Any, seat: int) -> int:
    situation = betting.situation(table, seat)
    if firsts[situation] == 0:
        if firsts[-1] + STARTS > room:
            raise MemoryError("the blueprint has more situations than there is room for")
        firsts[situation] = firsts[-1]
        firsts[-1] += BUCKETS[table.street]
    return firsts[situation]  # type: ignore[no-any-return]


@kernel
def _match_regrets(nodes: Array, node: int, moves: int, chances: Array) -> None:
    """Play each move in proportion to its regret. With none, fold or call."""
    total = 0.0
    for move in range(MOVES):
        chances[move] = max(nodes[node, move], 1e-9 * (move <= CALL)) * (moves >> move & 1)
        total += chances[move]
    for move in range(MOVES):
        chances[move] /= total


@kernel
def _sample(nodes: Array, node: int, moves: int, chances: Array) -> int:
    for move in range(MOVES):
        nodes[node, TOTALS + move] += chances[move]
    if not moves >> CALL & 1 and np.random.random() < _LIMPING:
        return CALL
    left, chosen = np.random.random(), CALL
    for move in range(MOVES):
        if chances[move] > 0 and left >= 0:
            left, chosen = left - chances[move], move
    return chosen


@kernel
def _learn(nodes: Array, node: int, tried: int, values: Array, mean: float, weight: float) -> None:
    nodes[node, VISITS] += weight
    for move in range(MOVES):
        if tried >> move & 1:
            nodes[node, move] += weight * (values[move] - mean)


@kernel
def _make(table: Any, seat: int, move: int) -> None:
    if move == FOLD:
        table.states[seat] = FOLDED
    elif move == CALL:
        betting.call(table, seat)
    else:
        scale = np.exp(np.random.uniform(-0.4, 0.5))
        betting.raise_to(table, seat, betting.amount(table, seat, move, scale))


@kernel
def _next_seat(table: Any, last: int) -> int:
    """Who acts after `last`, on this street or the next. Nobody does once the betting is over."""
    if betting.rivals(table, betting.NOBODY) == 1:
        return betting.NOBODY
    while True:
        for step in range(1, table.seats + 1):
            seat = last + step - table.seats * (last + step >= table.seats)
            state = table.states[seat]
            if state != FOLDED and (state == WAITING or table.bets[seat] < table.bet - 1e-9):
                return seat  # type: ignore[no-any-return]
        if table.street == 3 or table.stacks[table.leaders[table.street] % table.seats] < 1e-9:
            return betting.NOBODY
        betting.next_street(table)
        last = table.seats - 1


@kernel
def _final_stack(deal: Any, table: Any, shares: Array, learner: int) -> float:
    rivals, share = betting.rivals(table, learner), 1.0
    own, tied = strength_of(deal, learner, 3) if rivals else 0, 1
    for seat in range(table.seats):
        if seat == learner or table.states[seat] == FOLDED:
            continue
        if table.street == 0 and rivals == 1:
            share = shares[bucket_of(deal, learner, 0), bucket_of(deal, seat, 0)]
        else:
            other = strength_of(deal, seat, 3)
            share, tied = share * (own >= other), tied + (own == other)
    return table.stacks[learner] + table.pot * share / tied  # type: ignore[no-any-return]
