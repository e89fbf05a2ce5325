"""Counting who wins when each seat's two cards come from a range.

`cardtable.fast` has kernels that count the very same deals, so a seed gives one answer with the
extra and without it. That is why the random numbers are made here, by SplitMix64.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranges import Combo, Range
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.runouts import Runouts

CHUNK = 4096
"""Samples are drawn in chunks, each from a stream of its own, so that cores can share them."""
MOST_TRIES = 2000
"""For each sample, on average, before the ranges count as too hard to deal together."""
GAMMA, MIX_ONE, MIX_TWO = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64 - 1

Wins = dict[int, float]
"""How often each set of seats shares the pot. Bit N of a key is seat N."""


class Matchup(NamedTuple):
    """Some ranges and a board. No range holds a card that is `gone`."""

    ranges: Sequence[Range]
    board: tuple[Card, ...]
    gone: frozenset[Card]
    """The board, the dead cards and those that the game leaves out."""


class Counting(Protocol):
    """Counts the wins of a matchup."""

    def every(self, matchup: Matchup) -> Wins:
        """Over every deal, each by the weight of its hands."""

    def sample(self, matchup: Matchup, count: int, seed: int) -> Wins:
        """Over `count` deals at random, or fewer if the ranges hardly ever fit together."""


def line_ups(
    ranges: Sequence[Range], used: frozenset[Card] = frozenset()
) -> Iterator[tuple[tuple[Combo, ...], float]]:
    """Each way to give every seat a hand with no card twice, and its weight."""
    if not ranges:
        yield (), 1.0
        return
    for combo, weight in ranges[0].items():
        if used.isdisjoint(combo):
            for rest, product in line_ups(ranges[1:], used.union(combo)):
                yield (combo, *rest), weight * product


def threshold(weight: float, heaviest: float) -> int:
    """A hand that is picked is kept if 32 random bits fall below this."""
    return round(weight / heaviest * 2**32)


class PlainCounting:
    """The reference, for any ranking."""

    def __init__(self, ranking: Ranking) -> None:
        self._strength = ranking.strength

    def every(self, matchup: Matchup) -> Wins:
        wins: Wins = defaultdict(float)
        lacks = [0] * len(matchup.ranges) + [5 - len(matchup.board)]
        for hands, weight in line_ups(matchup.ranges):
            gone = matchup.gone.union(*hands)
            deck = [card for card in FRESH_DECK if card not in gone]
            for _, board, count in Runouts([*hands, matchup.board], lacks, deck).every():
                wins[self._winners(hands, board)] += weight * count
        return wins

    def sample(self, matchup: Matchup, count: int, seed: int) -> Wins:
        wins: Wins = defaultdict(float)
        choices = [
            [
                (combo, 1 << combo[0] | 1 << combo[1], threshold(weight, heaviest))
                for combo, weight in each.items()
            ]
            for each in matchup.ranges
            for heaviest in [max(each.values())]
        ]
        gone = sum(1 << card for card in matchup.gone)
        for chunk, first in enumerate(range(0, count, CHUNK)):
            words, done = _words(seed, chunk), 0
            due = min(CHUNK, count - first)
            for tries in range(due * MOST_TRIES):
                if done == due or tries > (done + 50) * MOST_TRIES:
                    break
                if dealt := _deal(choices, gone, matchup.board, words):
                    wins[self._winners(*dealt)] += 1
                    done += 1
            if done < due:
                break
        return wins

    def _winners(self, hands: Sequence[Combo], board: tuple[Card, ...]) -> int:
        strengths = [self._strength(hand, board) for hand in hands]
        best = max(strengths)
        return sum([1 << seat for seat, found in enumerate(strengths) if found == best])


def _deal(
    choices: list[list[tuple[Combo, int, int]]],
    used: int,
    board: tuple[Card, ...],
    words: Iterator[int],
) -> tuple[list[Combo], tuple[Card, ...]] | None:
    """One try. A clash starts the whole deal again: to redraw one hand would favour the others."""
    hands = []
    for combos in choices:
        combo, bits, _ = combos[0]
        while len(combos) > 1:
            word = next(words)
            combo, bits, kept_below = combos[(word >> 32) * len(combos) >> 32]
            if word & 0xFFFFFFFF < kept_below:
                break
        if used & bits:
            return None
        used |= bits
        hands.append(combo)
    while len(board) < 5:
        word = next(words)
        for shift in range(0, 60, 6):
            card = word >> shift & 63
            if card < 52 and not used >> card & 1 and len(board) < 5:
                used |= 1 << card
                board += (FRESH_DECK[card],)
    return hands, board


def _words(seed: int, chunk: int) -> Iterator[int]:
    state = _mixed(seed ^ _mixed(chunk + 1))
    while True:
        state = state + GAMMA & _WORD
        yield _mixed(state)


def _mixed(word: int) -> int:
    word = (word ^ word >> 30) * MIX_ONE & _WORD
    word = (word ^ word >> 27) * MIX_TWO & _WORD
    return word ^ word >> 31
