"""`equity`: each hand's share of the pot if the rest of the cards were dealt with no more betting.

Whether it counts every deal or samples depends on the cards alone, never on the clock, so a seed
fixes the answer on any machine.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import combinations
from math import comb, prod, sqrt
from random import Random
from time import process_time

from msgspec import Struct

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.evaluation import Cards, read_cards
from cardtable.games.poker.range_deals import Counting, Matchup, PlainCounting, line_ups
from cardtable.games.poker.ranges import Range, is_range, read_range
from cardtable.games.poker.ranking import HIGH, OMAHA_HIGH
from cardtable.games.poker.runouts import Runout, Runouts
from cardtable.games.poker.showdown_cards import ShowdownCards, showdown_cards
from cardtable.games.poker.variants import VARIANTS

# `_EFFORT` is a second or two of work, counted in hold'em hands ranked. The costs below are in the
# same unit.
_EFFORT = 1_600_000
_DEALING_COST = 12
_OMAHA_COST = 8
_OTHER_COST = 2

# The seats that take the high, and those that take the low.
Winners = tuple[tuple[int, ...], tuple[int, ...]]


class Equity(Struct, frozen=True):
    """What each hand is worth."""

    shares: tuple[float, ...]
    """Each hand's mean share of the pot. They sum to 1."""
    exact: bool
    error: float
    """Each share is within this of the truth 95% of the time. It is 0 if `exact`."""
    deals: int
    """The number of deals counted or sampled."""


def equity(
    hands: Iterable[Cards],
    board: Cards = (),
    *,
    game: str = "holdem",
    dead: Cards = (),
    samples: int | None = None,
    seed: int | None = None,
) -> Equity:
    """Work out each hand's share of the pot if the remaining cards are dealt with no betting.

    `hands` holds two or more hands of the flop or stud game `game`, and `board` is the board so
    far. Cards left out, or written `??`, are dealt at random. `dead` cards are out of the deck. In
    hold'em and short deck a hand may also be a range, such as `"QQ+, AKs, A5s-A2s, KQo:0.5"`.

    The result is exact if every deal can be ranked in a second or two, and is sampled otherwise.
    `samples` sets the most deals to rank, and `seed` makes a sample repeatable. Raises `ValueError`
    for a draw game, a bad argument, or cards that one deck could not give.

    >>> equity(["Ah Kh", "Qs Qd"], "Qh 7h 2c 3s").shares == (7 / 44, 37 / 44)
    True
    """
    started = process_time()
    found = work_out(hands, board, game=game, dead=dead, samples=samples, seed=seed)
    if game == "holdem":
        KERNELS.note_work(process_time() - started)
    return found


class Kernels:
    """The kernels of the extra `fast`, once `cardtable.fast` has been imported.

    That import takes a second or so, and pays only in a program that asks for many equities. So it
    is tried when the plain code has spent that long.
    """

    def __init__(self) -> None:
        self.counting: Counting | None = None
        self._spent = 0.0

    def note_work(self, seconds: float) -> None:
        before, self._spent = self._spent, self._spent + seconds
        if before < 1 <= self._spent:
            # Numba raises the second where it has no folder to keep compiled code in.
            with suppress(ImportError, RuntimeError):
                import_module("cardtable.fast")


KERNELS = Kernels()


def work_out(
    hands: Iterable[Cards],
    board: Cards = (),
    *,
    game: str = "holdem",
    dead: Cards = (),
    samples: int | None = None,
    seed: int | None = None,
) -> Equity:
    """`equity`, for a process that must never load Numba by itself."""
    rules = showdown_cards(game)
    if rules.draws:
        raise ValueError(f"equity is for flop and stud games: in {game} it depends on the discards")
    if samples is not None and (type(samples) is not int or samples < 1):
        raise ValueError(f"samples must be a whole number from 1 up, not {samples!r:.40}")
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number or None, not {seed!r:.40}")
    held, ranges = _read_hands(rules, hands)
    shared, out = read_cards(board, "board"), read_cards(dead, "dead")
    runouts = _runouts(rules, held, shared, out)

    each = (
        _OMAHA_COST if rules.ranking is OMAHA_HIGH else 1 if rules.ranking is HIGH else _OTHER_COST
    )
    cost = len(held) * (each + bool(rules.low)) + 2
    most = samples or _EFFORT // cost
    count = samples or round(_EFFORT // (cost + _DEALING_COST), -3)
    exact = runouts.most() <= most
    kernels = KERNELS.counting if rules.ranking is HIGH and rules.held == 2 else None
    # Without a range, a seed goes on giving the sample that it always has.
    if not ranges and not (kernels and (exact or seed is None)):
        tally = _tally(rules, runouts.every() if exact else runouts.sample(count, Random(seed)))
        return _summary(tally, len(held), exact, tally.total())
    matchup = _matchup(rules, held, ranges, shared, out)
    counting = kernels or PlainCounting(rules.ranking)
    deck = rules.without([*shared, *out])[2 * len(held) :]
    boards = Runouts([shared], [5 - len(shared)], deck).most()
    if ranges:
        exact = prod(map(len, matchup.ranges)) * boards <= most
    if exact:
        wins = counting.every(matchup)
        deals = sum(1 for _ in line_ups(matchup.ranges)) * comb(len(deck), 5 - len(shared))
    else:
        wins, deals = counting.sample(matchup, count, Random(seed).getrandbits(64)), count
    if not wins or (not exact and sum(wins.values()) < count):
        raise ValueError("these ranges need the same cards, and can hardly be dealt together")
    by_seats: dict[Winners, float] = {
        (tuple(s for s in range(len(held)) if bits >> s & 1), ()): n
        for bits, n in sorted(wins.items())
    }
    return _summary(by_seats, len(held), exact, deals)


def _matchup(
    rules: ShowdownCards,
    held: list[tuple[Card, ...]],
    ranges: dict[int, Range],
    board: tuple[Card, ...],
    dead: tuple[Card, ...],
) -> Matchup:
    """Every hand as a range, less the hands that the known cards rule out."""
    free = rules.without([card for cards in (*held, board, dead) for card in cards])
    possible, usable = [], set(free)
    for seat, cards in enumerate(held):
        if seat in ranges:
            left = {
                combo: w for combo, w in sorted(ranges[seat].items()) if usable.issuperset(combo)
            }
        else:
            whole = (cards + rest for rest in combinations(free, 2 - len(cards)))
            left = {(min(hand), max(hand)): 1.0 for hand in whole}
        if not left:
            raise ValueError(f"hand {seat + 1}: the known cards leave no hand in that range")
        possible.append(left)
    left_out = set(FRESH_DECK).difference(rules.deck)
    return Matchup(possible, board, frozenset({*board, *dead, *left_out}))


def _read_hands(
    rules: ShowdownCards, hands: Iterable[Cards]
) -> tuple[list[tuple[Card, ...]], dict[int, Range]]:
    """Each hand's known cards, and by seat the ranges. A range has no known card."""
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise ValueError(f"hands must be a list, such as ['As Ks', 'Qd Qc'], not {hands!r:.40}")
    held, ranges = [], {}
    for number, hand in enumerate(hands, 1):
        unknown = 0
        if isinstance(hand, str) and rules.held == 2 and is_range(hand):
            try:
                ranges[number - 1], hand = read_range(hand), ()
            except ValueError as error:
                raise ValueError(f"hand {number}: {error}") from None
        elif isinstance(hand, str):
            unknown, hand = hand.count("??"), hand.replace("??", " ")
        elif isinstance(hand, Iterable):
            given = list(hand)
            hand = [card for card in given if card not in (None, "??")]
            unknown = len(given) - len(hand)
        cards = read_cards(hand, f"hand {number}")
        if (count := len(cards) + unknown) > rules.held:
            raise ValueError(f"hand {number} has {count} cards: {rules.game} deals {rules.held}")
        held.append(cards)
    most = VARIANTS[rules.game].most_players
    if not 2 <= len(held) <= most:
        raise ValueError(f"equity in {rules.game} needs 2 to {most} hands, not {len(held)}")
    return held, ranges


def _runouts(
    rules: ShowdownCards,
    hands: list[tuple[Card, ...]],
    board: tuple[Card, ...],
    dead: tuple[Card, ...],
) -> Runouts:
    known = [card for cards in (*hands, board, dead) for card in cards]
    rules.check(known)
    deck = rules.without(known)
    held, shared = rules.held, rules.board
    # When stud runs short of cards, the last is one card for all.
    short = board or sum(held - len(hand) for hand in hands) > len(deck)
    if not shared and short and all(len(hand) < held for hand in hands):
        held, shared = held - 1, 1
    if len(board) > shared:
        room = f"at most {shared}" if shared else "none with these hands"
        raise ValueError(f"the board has {len(board)} cards: {rules.game} has {room}")
    lacks = [*(held - len(hand) for hand in hands), shared - len(board)]
    if sum(lacks) > len(deck):
        raise ValueError(f"{sum(lacks)} cards are still to come, but only {len(deck)} are left")
    return Runouts([*hands, board], lacks, deck)


def _tally(rules: ShowdownCards, runouts: Iterable[Runout]) -> Counter[Winners]:
    high, low = rules.ranking.strength, rules.low.strength if rules.low else None
    tally: Counter[Winners] = Counter()
    for hands, board, count in runouts:
        lows = _best([low(hand, board) for hand in hands]) if low else ()
        tally[_best([high(hand, board) for hand in hands]), lows] += count
    return tally


def _best(strengths: Sequence[int]) -> tuple[int, ...]:
    best = max(strengths)
    if strengths.count(best) == 1:
        return (strengths.index(best),)
    return tuple([seat for seat, found in enumerate(strengths) if found == best > 0])


def _summary(tally: Mapping[Winners, float], seats: int, exact: bool, deals: int) -> Equity:
    total = sum(tally.values())
    shares, variances = [], []
    for seat in range(seats):
        takes = [(_take(seat, *winners), count) for winners, count in tally.items()]
        share = sum(take * count for take, count in takes) / total
        shares.append(share)
        variances.append(sum((take - share) ** 2 * count for take, count in takes) / total)
    # Even if nothing varied in the sample, it may have missed an outcome as likely as 3 in `deals`.
    error = 0.0 if exact else min(1.0, max(1.96 * sqrt(max(variances) / deals), 3 / deals))
    return Equity(tuple(shares), exact, error, deals)


def _take(seat: int, highs: tuple[int, ...], lows: tuple[int, ...]) -> float:
    return sum((seat in half) / len(half) for half in (highs, lows or highs)) / 2
