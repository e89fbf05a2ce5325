"""Kernels that count the wins of a hold'em matchup, as `PlainCounting` does, on every core."""

import numpy as np

from cardtable.fast.bits import Array, lowest
from cardtable.fast.compiling import kernel, on_all_cores
from cardtable.fast.random_words import next_word, stream_start
from cardtable.fast.ranks import BITS, FLUSHES, KEYS, NO_CARDS, RANK_KEYS, strength, unsuited
from cardtable.games.poker.range_deals import CHUNK, MOST_TRIES, Matchup, Wins, line_ups, threshold

_TASKS = 64
"""Work is cut into at most so many parts, whatever the number of cores."""
_WAYS = np.array(
    [
        [1, 0, 0, 0, 0, 0],
        [1, 1, 0, 0, 0, 0],
        [1, 2, 1, 0, 0, 0],
        [1, 3, 3, 1, 0, 0],
        [1, 4, 6, 4, 1, 0],
    ]
)
"""In how many ways some cards can be picked from up to four."""


class KernelCounting:
    """The `Counting` of the extra `fast`."""

    def every(self, matchup: Matchup) -> Wins:
        found = list(line_ups(matchup.ranges))
        if not found:
            return {}
        hands = np.array([hands for hands, _ in found], np.int64)
        weights = np.array([weight for _, weight in found])
        board, gone = np.array(matchup.board, np.int64), sum(1 << card for card in matchup.gone)
        # A whole board is counted in five parts: once by ranks, and once for each suit's flushes.
        parts = 1 if len(board) else 5
        wins = np.zeros((min(len(hands) * parts, _TASKS), 1 << len(matchup.ranges)))
        on_all_cores(_count_every, len(wins), hands, weights, board, gone, parts, wins)
        return _as_wins(wins)

    def sample(self, matchup: Matchup, count: int, seed: int) -> Wins:
        choices = np.zeros((len(matchup.ranges), max(map(len, matchup.ranges)), 4), np.int64)
        for seat, hands in enumerate(matchup.ranges):
            cards, heaviest = np.array(list(hands), np.int64), max(hands.values())
            kept_below = [threshold(weight, heaviest) for weight in hands.values()]
            columns = KEYS[cards].sum(1), BITS[cards].sum(1), (1 << cards).sum(1), kept_below
            choices[seat, : len(hands)] = np.column_stack(columns)
        sizes = np.array(list(map(len, matchup.ranges)))
        board, gone = np.array(matchup.board, np.int64), sum(1 << card for card in matchup.gone)
        wins = np.zeros((min(-(-count // CHUNK), _TASKS), 1 << len(sizes)))
        given = choices, sizes, board, gone, count, np.uint64(seed), wins
        on_all_cores(_count_sample, len(wins), *given)
        return _as_wins(wins)


def _as_wins(by_task: Array) -> Wins:
    return {seats: count for seats, count in enumerate(by_task.sum(0).tolist()) if count}


@kernel
def _with_winner(winners: int, best: int, seat: int, found: int) -> tuple[int, int]:
    return (winners if found <= best else 0) | (found >= best) << seat, max(best, found)


@kernel
def _winners(keys: Array, bits: Array, board_key: int, board_bits: int) -> int:
    winners = best = 0
    for seat in range(len(keys)):
        found = strength(keys[seat] + board_key, bits[seat] | board_bits)
        winners, best = _with_winner(winners, best, seat, found)
    return winners


@kernel
def _count_every(
    first: int,
    step: int,
    hands: Array,
    weights: Array,
    board: Array,
    gone: int,
    parts: int,
    wins: Array,
) -> None:
    for task in range(first, len(wins), step):
        for job in range(task, len(hands) * parts, len(wins)):
            _count_part(
                hands[job // parts], weights[job // parts], board, gone, job % parts, wins[task]
            )


@kernel
def _count_part(
    hands: Array, weight: float, board: Array, gone: int, part: int, wins: Array
) -> None:
    keys, bits = KEYS[hands[:, 0]] + KEYS[hands[:, 1]], BITS[hands[:, 0]] | BITS[hands[:, 1]]
    for card in hands.ravel():
        gone |= 1 << card
    deck = np.array([card for card in range(52) if not gone >> card & 1])
    counts = np.zeros(len(wins), np.int64)
    if len(board):
        _count_boards(keys, bits, board, deck, counts)
    elif part == 4:
        _count_by_ranks(keys, deck, counts)
    else:
        _count_flushes(keys, bits, deck, part, counts)
    wins += weight * counts


@kernel
def _next_choice(picked: Array, size: int, step: int) -> bool:
    """Move on to the next rising choice from `size` things. With a `step` of 0 they may repeat."""
    for place in range(len(picked) - 1, -1, -1):
        if picked[place] < size - 1 - step * (len(picked) - 1 - place):
            picked[place] += 1
            for later in range(place + 1, len(picked)):
                picked[later] = picked[later - 1] + step
            return True
    return False


@kernel
def _count_boards(keys: Array, bits: Array, board: Array, deck: Array, counts: Array) -> None:
    picked = np.arange(5 - len(board))
    known_key, known_bits = NO_CARDS + KEYS[board].sum(), BITS[board].sum()
    while True:
        key, held = known_key, known_bits
        for place in picked:
            key, held = key + KEYS[deck[place]], held | BITS[deck[place]]
        counts[_winners(keys, bits, key, held)] += 1
        if not _next_choice(picked, len(deck), 1):
            return


@kernel
def _rank_draws(deck: Array, size: int) -> tuple[Array, Array]:
    """Each set of `size` ranks that `deck` can give: its key, and in how many ways."""
    left = np.bincount(deck >> 2, minlength=13)
    keys, ways, found = np.empty(6188, np.int64), np.empty(6188, np.int64), 0
    picked = np.zeros(size, np.int64)
    while True:
        keys[found], ways[found], run = 0, 1, 0
        for place, rank in enumerate(picked):
            keys[found] += RANK_KEYS[rank]
            run += 1
            if place == size - 1 or picked[place + 1] != rank:
                ways[found] *= _WAYS[left[rank], run]
                run = 0
        found += ways[found] > 0
        if not _next_choice(picked, 13, 0):
            return keys[:found], ways[:found]


@kernel
def _count_by_ranks(keys: Array, deck: Array, counts: Array) -> None:
    """Count every board as if it made no flush."""
    boards, ways = _rank_draws(deck, 5)
    for board in range(len(boards)):
        winners = best = 0
        for seat in range(len(keys)):
            winners, best = _with_winner(winners, best, seat, unsuited(keys[seat] + boards[board]))
        counts[winners] += ways[board]


@kernel
def _count_flushes(keys: Array, bits: Array, deck: Array, suit: int, counts: Array) -> None:
    """Put right the count of each board on which somebody has a flush in `suit`."""
    suited, others = deck[deck & 3 == suit] >> 2, deck[deck & 3 != suit]
    held, flushes = bits >> 16 * suit & 0x1FFF, np.empty(len(keys), np.int64)
    for size in range(3, min(len(suited), 5) + 1):
        rests, ways = _rank_draws(others, 5 - size)
        picked, more = np.arange(size), True
        while more:
            key = ranks = 0
            for place in picked:
                key, ranks = key + RANK_KEYS[suited[place]], ranks | 1 << suited[place]
            for seat in range(len(keys)):
                flushes[seat] = FLUSHES[held[seat] | ranks]
            for rest in range(len(rests) if flushes.any() else 0):
                counted = plain_best = winners = best = 0
                for seat in range(len(keys)):
                    plain = unsuited(keys[seat] + key + rests[rest])
                    counted, plain_best = _with_winner(counted, plain_best, seat, plain)
                    winners, best = _with_winner(winners, best, seat, max(plain, flushes[seat]))
                counts[counted] -= ways[rest]
                counts[winners] += ways[rest]
            more = _next_choice(picked, len(suited), 1)


@kernel
def _count_sample(
    first: int,
    step: int,
    choices: Array,
    sizes: Array,
    board: Array,
    gone: int,
    count: int,
    seed: np.uint64,
    wins: Array,
) -> None:
    for task in range(first, len(wins), step):
        for chunk in range(task, -(-count // CHUNK), len(wins)):
            due = min(CHUNK, count - chunk * CHUNK)
            if not _sample_chunk(
                choices, sizes, board, gone, due, stream_start(seed, chunk), wins[task]
            ):
                break


@kernel
def _sample_chunk(
    choices: Array, sizes: Array, board: Array, gone: int, due: int, state: np.uint64, wins: Array
) -> bool:
    keys, bits = np.empty(len(sizes), np.int64), np.empty(len(sizes), np.int64)
    known_key, known_bits, done = NO_CARDS + KEYS[board].sum(), BITS[board].sum(), 0
    for tries in range(due * MOST_TRIES):
        if done == due or tries > (done + 50) * MOST_TRIES:
            break
        used, seat = gone, 0
        while seat < len(sizes):
            word = 0
            if sizes[seat] > 1:
                state, word = next_word(state)
            pick = (word >> 32 & 0xFFFFFFFF) * sizes[seat] >> 32
            if word & 0xFFFFFFFF < choices[seat, pick, 3]:
                if used & choices[seat, pick, 2]:
                    break
                keys[seat], bits[seat] = choices[seat, pick, 0], choices[seat, pick, 1]
                used, seat = used | choices[seat, pick, 2], seat + 1
        if seat < len(sizes):
            continue
        # The numbers from 52 to 63 are no cards, so they count as used.
        lacks, free = 5 - len(board), ~used & (1 << 52) - 1
        left = free
        while lacks:
            state, word = next_word(state)
            for shift in range(0, 60, 6):
                card = word >> shift & 63
                # No branch, because the processor could not foresee it.
                taken = (left >> card & 1) & (lacks > 0)
                left, lacks = left ^ taken << card, lacks - taken
        key, held, dealt = known_key, known_bits, free ^ left
        for _ in range(5 - len(board)):
            card = lowest(dealt)
            key, held, dealt = key + KEYS[card], held | BITS[card], dealt & dealt - 1
        wins[_winners(keys, bits, key, held)] += 1
        done += 1
    return done == due
