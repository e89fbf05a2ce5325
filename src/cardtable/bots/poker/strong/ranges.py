"""What a rival may hold, by Bayes' rule over both its cards and its style of play.

Nothing is remembered between hands, so every rival starts as a blend of four styles. Two play by
their cards, one loosely and one tightly. The other two, the caller and the raiser, hold any cards:
their share grows with each move that fits them, which is why no such habit can run the bot over.

A hand's `power` runs from 0 to 1. Before the flop it is the share of starting hands below it, and
after the flop its equity against a random hand.
"""

from collections.abc import Mapping, Sequence
from math import exp, log2
from operator import mul

from cardtable.bots.poker.strong.betting_history import PricedAction

_LOOSE, _TIGHT, _CALLER, _RAISER = 0.2, 0.72, 0.06, 0.02
_CALLER_DOES = {"check": 1.0, "call": 1.0, "raise": 0.0}
_RAISER_DOES = {"check": 0.12, "call": 0.15, "raise": 0.9}
# With cards to come, equities lie nearer to a half. By the cards on the board.
_SPREAD = {3: 0.7, 4: 0.85, 5: 1.0}
# The chance that a hand passes a threshold (a bar), by the hundredths of power that it lies above
# it. The curve is smooth, because no player keeps to an exact threshold.
_PASSES = [1 / (1 + exp(-above / 4)) for above in range(-100, 101)]


class Range:
    """How likely one rival is to hold each of some sampled hands. The weights sum to 1."""

    def __init__(
        self,
        moves: Sequence[PricedAction],
        powers: Mapping[int, Sequence[float]],
        shares: Sequence[float],
        fixed_limit: bool,
    ) -> None:
        """`powers` holds the hands' powers by board size, and `shares` how common each hand is."""
        loose, tight = [_LOOSE * s for s in shares], [_TIGHT * s for s in shares]
        caller, raiser = _CALLER, _RAISER
        for move in moves:
            loose = list(map(mul, loose, _likelihood(move, powers[move.board], tight=False)))
            tight = list(map(mul, tight, _likelihood(move, powers[move.board], tight=True)))
            # A tiny or a huge raise is seldom the choice of one who plays by the cards.
            odd = move.kind == "raise" and not fixed_limit and not 0.3 <= move.size <= 2.5
            caller *= _CALLER_DOES[move.kind]
            raiser *= _RAISER_DOES[move.kind] * (6 if odd else 1)
            # Scaling at each move keeps a long war of raises within a float's reach.
            total = sum(loose) + sum(tight) + caller + raiser
            loose, tight = [w / total for w in loose], [w / total for w in tight]
            caller, raiser = caller / total, raiser / total
        self._loose, self._tight = loose, tight
        self._stubborn = [(caller + raiser) * share for share in shares]
        self._powers = powers[max(powers)]
        self.weights = list(map(sum, zip(loose, tight, self._stubborn, strict=True)))

    def staying(self, call: PricedAction) -> list[float]:
        """The part of each weight that would not fold rather than make this call."""
        loose = _above(_calling_bar(call, tight=False), self._powers)
        tight = _above(_calling_bar(call, tight=True), self._powers)
        parts = zip(
            map(mul, loose, self._loose), map(mul, tight, self._tight), self._stubborn, strict=True
        )
        return list(map(sum, parts))


def _likelihood(move: PricedAction, powers: Sequence[float], tight: bool) -> list[float]:
    """How likely each hand is to make this move. Bluffs and traps keep every hand possible."""
    raising = _above(_raising_bar(move, tight), powers)
    if move.kind == "raise":
        bluffs = (0.1 if tight else 0.04) / (1 + 3 * move.raises)
        return [bluffs + (0.85 - bluffs) * strong for strong in raising]
    traps = 0.5 if move.raises else 0.25 if tight else 0.1
    quiet = [1 - (1 - traps) * strong for strong in raising]
    if move.kind == "check":
        return quiet
    calling = _above(_calling_bar(move, tight), powers)
    return [(0.02 + good) * meek for good, meek in zip(calling, quiet, strict=True)]


def _raising_bar(move: PricedAction, tight: bool) -> float:
    """The power from which a hand raises for value."""
    if not move.board:
        if move.raises or move.blinds > 8:
            return 0.97 if tight or move.raises > 1 else 0.93
        return 0.6 if tight else 0.82
    if not tight:
        return 0.78 if move.raises else 0.66
    return min(0.95, 0.68 + 0.025 * log2(1 + move.blinds) + 0.12 * move.raises)


def _calling_bar(call: PricedAction, tight: bool) -> float:
    """The power below which a hand folds. The loose look only at the pot odds."""
    odds = 1 / (2 + 1 / call.size)
    if not call.board:
        return min(0.93, 0.17 * log2(1 + call.blinds)) if tight else max(0, 4 * (odds - 0.32))
    if not tight:
        return odds + 0.04
    bar = min(0.9, 0.24 + odds + 0.04 * log2(1 + call.blinds) + 0.08 * (call.raises - 1))
    return 0.5 + _SPREAD[call.board] * (bar - 0.5)


def _above(bar: float, powers: Sequence[float]) -> list[float]:
    start = 100 * (1 - bar) + 0.5
    return [_PASSES[int(start + 100 * power)] for power in powers]
