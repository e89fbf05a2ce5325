"""`equity`: each hand's share of the pot if the rest of the cards were dealt with no more betting.

Whether it counts every deal or samples depends on the cards alone, never on the clock, so a seed
fixes the answer on any machine.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.games.poker.evaluation import Cards, read_cards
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
    far. Cards left out, or written `??`, are dealt at random. `dead` cards are out of the deck.

    The result is exact if every deal can be ranked in a second or two, and is sampled otherwise.
    `samples` sets the most deals to rank, and `seed` makes a sample repeatable. Raises `ValueError`
    for a draw game, a bad argument, or cards that one deck could not give.

    >>> equity(["Ah Kh", "Qs Qd"], "Qh 7h 2c 3s").shares == (7 / 44, 37 / 44)
    True
    """
    rules = showdown_cards(game)
    if rules.draws:
        raise ValueError(f"equity is for flop and stud games: in {game} it depends on the discards")
    if samples is not None and (type(samples) is not int or samples < 1):
        raise ValueError(f"samples must be a whole number from 1 up, not {samples!r:.40}")
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number or None, not {seed!r:.40}")
    held = _read_hands(rules, hands)
    runouts = _runouts(rules, held, read_cards(board, "board"), read_cards(dead, "dead"))

    each = (
        _OMAHA_COST if rules.ranking is OMAHA_HIGH else 1 if rules.ranking is HIGH else _OTHER_COST
    )
    cost = len(held) * (each + bool(rules.low)) + 2
    exact = runouts.most() <= (samples or _EFFORT // cost)
    count = samples or round(_EFFORT // (cost + _DEALING_COST), -3)
    tally = _tally(rules, runouts.every() if exact else runouts.sample(count, Random(seed)))
    return _summary(tally, len(held), exact)


def _read_hands(rules: ShowdownCards, hands: Iterable[Cards]) -> list[tuple[Card, ...]]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise ValueError(f"hands must be a list, such as ['As Ks', 'Qd Qc'], not {hands!r:.40}")
    held = []
    for number, hand in enumerate(hands, 1):
        unknown = 0
        if isinstance(hand, str):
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
    return held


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


def _summary(tally: Counter[Winners], seats: int, exact: bool) -> Equity:
    deals = tally.total()
    shares, variances = [], []
    for seat in range(seats):
        takes = [(_take(seat, *winners), count) for winners, count in tally.items()]
        share = sum(take * count for take, count in takes) / deals
        shares.append(share)
        variances.append(sum((take - share) ** 2 * count for take, count in takes) / deals)
    # Even if nothing varied in the sample, it may have missed an outcome as likely as 3 in `deals`.
    error = 0.0 if exact else min(1.0, max(1.96 * sqrt(max(variances) / deals), 3 / deals))
    return Equity(tuple(shares), exact, error, deals)


def _take(seat: int, highs: tuple[int, ...], lows: tuple[int, ...]) -> float:
    return sum((seat in half) / len(half) for half in (highs, lows or highs)) / 2
