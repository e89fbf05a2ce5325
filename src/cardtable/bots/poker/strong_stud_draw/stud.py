"""Stud: hole cards that fit each rival's betting, and the cards to come, from those not seen."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from cardtable.bots.poker.strong_stud_draw.reading import STEPS, Pictures, Story, stories
from cardtable.core.cards import Card
from cardtable.games.poker.ranking import high
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_HOLES = 90
_ENDS = 130
_LOW_BITS = tuple(1 << rank for rank in LOW_RANKS)
_Cards = tuple[Card, ...]


def pictures(view: PokerView, rng: Random) -> Pictures:
    """Sample how the hand might end. A sample may give two rivals the same hidden card."""
    rules = showdown_cards(view.game)
    # The events still hold the up cards of those who have folded.
    unseen = rules.without([*view.cards, *(card for event in view.events for card in event.cards)])
    told = stories(view)
    count = 3 * _ENDS // (len(told) + 2)
    to_come = rules.held - len(view.cards) - len(view.board)
    hands = {
        seat: rng.choices(*_range(view, seat, story, unseen, rng), k=count)
        for seat, story in told.items()
    }
    best, low, board = rules.ranking.strength, rules.low.strength if rules.low else None, view.board
    ends = Pictures([], {seat: [] for seat in told})
    for at, run in enumerate(_runs(unseen, 2 * to_come + 2, count, rng)):
        for seat, held in hands.items():
            cards, standing = held[at]
            free = [card for card in run if card not in cards] if to_come else []
            cards = (*cards, *free[to_come : 2 * to_come])
            ends.rivals[seat].append(
                (best(cards, board), low(cards, board) if low else 0, standing)
            )
        own = (*view.cards, *free[:to_come])
        ends.own.append((best(own, board), low(own, board) if low else 0))
    return ends


def _runs(unseen: list[Card], size: int, count: int, rng: Random) -> list[_Cards]:
    """Overlapping runs of shuffled cards: cheaper than a sample each, and more evenly spread."""
    runs: list[_Cards] = []
    while len(runs) < count:
        ring = tuple(rng.sample(unseen, len(unseen))) * 2
        runs += [ring[start : start + size] for start in range(len(unseen))]
    return runs[:count]


def _range(
    view: PokerView, seat: int, story: Story, unseen: list[Card], rng: Random
) -> tuple[list[tuple[_Cards, int]], list[float]]:
    """Hands that a rival might hold, each with its standing now, and how likely each is."""
    assert view.seat is not None
    streets = VARIANTS[view.game].streets
    now = [street.name for street in streets].index(view.street)
    promise, down = _PROMISES[view.game], streets[0].down
    theirs, ours = ([card for card in view.hands[who] if card] for who in (seat, view.seat))
    hidden = len(view.hands[seat]) - len(theirs)
    holes = _runs(unseen, hidden, 3 * _HOLES // (sum(view.in_hand) + 1), rng)
    weights = [1.0] * len(holes)
    for street in sorted({*story.odds, now}):
        dealt = hidden if street == now else down
        up, facing = tuple(theirs[: street + 1]), tuple(ours[: street + 1])
        # The rival judges its hand against what it can see of ours.
        if street:
            field = sorted([promise(hole[:dealt] + facing) for hole in holes[::2]])
            doubt = 0.1 * (len(streets) - 1 - street)
        else:
            field, doubt = _starts(view.game), 0.0
        least, scale = STEPS * doubt / 2, STEPS * (1 - doubt) / len(field) / 2
        standings = [
            int(least + scale * (bisect_left(field, points) + bisect_right(field, points)))
            for points in [promise(hole[:dealt] + up) for hole in holes]
        ]
        if odds := story.odds.get(street):
            weights = [weight * odds[step] for weight, step in zip(weights, standings, strict=True)]
    hands = [(hole + up, step) for hole, step in zip(holes, standings, strict=True)]
    return hands, [weight + story.wild for weight in weights]


@cache
def _starts(game: str) -> list[float]:
    """The promise of a fixed sample of starting hands, least first."""
    size = VARIANTS[game].streets[0].down + 1
    return sorted(
        map(_PROMISES[game], _runs(list(showdown_cards(game).deck), size, 1000, Random(0)))
    )


def _high_promise(cards: Sequence[Card]) -> float:
    """About 1 for a small pair, 2 for two pair and 3 for trips."""
    strength = high.strength(cards, ())
    return strength / (1 << 20)


def _low_promise(cards: Sequence[Card]) -> float:
    bits = 0
    for card in cards:
        bits |= _LOW_BITS[card]
    return _low_points(bits)


@cache
def _low_points(bits: int) -> float:
    """The five lowest ranks, the highest counting most. A missing one is as bad as a king."""
    ranks = [rank for rank in range(13) if bits >> rank & 1] + [12] * 4
    return -sum(rank * weight for rank, weight in zip(ranks, (1, 1.5, 2, 3, 5), strict=False))


def _split_promise(cards: Sequence[Card]) -> float:
    """The high, and a low by how likely it is to be made."""
    bits = 0
    for card in cards:
        bits |= _LOW_BITS[card]
    lacking = max(0, 5 - (bits & 0xFF).bit_count())
    spare = 7 - len(cards) - lacking
    low = 1.8 if not lacking else 0 if spare < 0 else 0.5 * (spare + 1) / lacking
    return min(_high_promise(cards), 4) + low


_PROMISES: dict[str, Callable[[Sequence[Card]], float]] = {
    "stud": _high_promise,
    "stud5": _high_promise,
    "stud8": _split_promise,
    "razz": _low_promise,
}
