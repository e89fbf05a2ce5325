"""What a rival's betting says of its cards, and which hands it would go on with.

A rival is taken to act on its *standing*, from 0 to 1: in the first round the share of starting
hands below its own, and later the chance that it gives itself. No move rules any hand out, so a
bluff or a trap never leaves a range empty.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, log2, sqrt

from msgspec import Struct

from cardtable.games.poker.view import PokerView

STEPS = 100
"""A standing is counted in whole steps, from 0 to this."""
RAISING = 0.88
"""The standing from which a bet is usually raised."""

# The share of players who raise with anything. Fewer do where it risks the whole stack.
_WILD = 0.004
_STRAIGHT_TO_POT = ("ante", "dead-blind")
_FORCED = (*_STRAIGHT_TO_POT, "small-blind", "big-blind", "post", "straddle", "bring-in")


class Pictures(Struct, frozen=True):
    """Sampled endings of the hand, all equally likely. Each list has one entry for each ending."""

    own: list[tuple[int, int]]
    """The seat's high and low strengths. The low is 0 where there is none."""
    rivals: dict[int, list[tuple[int, int, int]]]
    """By seat: its high and low strengths, and its standing now."""


class Story(Struct):
    """What one rival has done."""

    odds: dict[int, Sequence[float]]
    """By round, and then by standing: how likely its moves in that round were."""
    drawn: list[int]
    """How many cards it took at each draw."""
    wild: float
    """How likely it is to be a player who raises with anything, and to have made these moves."""


def calling_bar(view: PokerView, first: bool, price: int, pot: int, raises: int) -> float:
    """The least standing that pays `price` to play for `pot`, after so many bets in the round."""
    blinds = max(1.0, price / view.big_blind)
    if first:
        crowd = max(1, sum(view.in_hand) - 1)
        return 1 - 0.9 / sqrt(blinds * crowd)
    bar = sqrt(price / (pot + price)) + 0.06 * (min(raises, 3) - 1)
    return min(0.92, bar if view.limit == "fixed" else bar + 0.05 * log2(blinds))


def stories(view: PokerView) -> dict[int, Story]:
    """What each rival that is still in the hand has done, by seat."""
    wild = _WILD if view.limit == "fixed" else _WILD / 10
    told = {
        seat: Story({}, [], wild)
        for seat, live in enumerate(view.in_hand)
        if live and seat != view.seat
    }
    bets = [0] * len(view.stacks)
    street = raises = pot = 0
    betting = False
    for event in view.events:
        kind, seat = event.type, event.seat
        if kind in ("deal", "board", "discard", "stand-pat"):
            if betting:
                street, raises, betting, bets = street + 1, 0, False, [0] * len(bets)
            if seat in told and kind in ("discard", "stand-pat"):
                told[seat].drawn.append(len(event.cards))
        elif seat is not None and kind in _FORCED:
            pot += event.amount
            bets[seat] += event.amount * (kind not in _STRAIGHT_TO_POT)
        elif seat is not None and kind in ("check", "call", "bet", "raise"):
            betting = True
            raised = kind in ("bet", "raise")
            paid = event.amount - bets[seat] * raised
            if seat in told:
                bar = calling_bar(view, not street, paid, pot, raises) if kind == "call" else 0
                rarity = _rarity(view, paid, raises) if raised else 1
                move = _move_odds(
                    "raise" if raised else kind,
                    not street,
                    raises > 0,
                    rarity,
                    round(bar * 20) / 20,
                )
                told[seat].wild *= 1 if raised else 0.2
                before = told[seat].odds.get(street)
                told[seat].odds[street] = (
                    [a * b for a, b in zip(before, move, strict=True)] if before else move
                )
            pot += paid
            bets[seat] += paid
            raises += raised
    return told


def _rarity(view: PokerView, paid: int, raises: int) -> float:
    """How many times fewer hands make this bet than make a plain one. It grows with the stakes."""
    size = 1 if view.limit == "fixed" else max(1, sqrt(paid / view.big_blind / 4))
    return min(8, round(2 * size * 1.5 ** min(max(0, raises - 1), 5)) / 2)


@cache
def _move_odds(
    kind: str, first: bool, facing: bool, rarity: float, bar: float
) -> tuple[float, ...]:
    """How often each standing makes this move."""
    bluffs, top = (0.02, 1 - RAISING) if facing else (0.12, 0.38 if first else 0.3)
    bluffs, top = bluffs / rarity**2, top / rarity
    odds = []
    for step in range(STEPS + 1):
        standing = step / STEPS
        raising = bluffs + 0.78 * _above(standing, 1 - top, top / 5)
        staying = 0.06 + 0.94 * _above(standing, bar, 0.07) if kind == "call" else 1
        odds.append(raising if kind == "raise" else staying * (1 - raising))
    return tuple(odds)


def _above(standing: float, bar: float, blur: float) -> float:
    return 1 / (1 + exp((bar - standing) / blur))
