"""What a seat expects from a pot that reaches the flop, fitted by least squares as self-play goes.

One deal's outcome is far too noisy to tell two similar starts apart. So play before the flop learns
from this fit, which pools every deal of a kind of pot: the seat's equity against the cards that its
rivals hold, plus the share of the pot that such a start wins beyond that equity.
"""

from typing import Any

import numpy as np

from cardtable.bots.poker.expert import betting
from cardtable.bots.poker.expert.holdings import STARTS
from cardtable.fast.bits import Array
from cardtable.fast.compiling import kernel
from cardtable.fast.training.deals import bucket_of

_DEPTHS = (0.7, 1.8, 3.5, 7.0, 13.0, 30.0)
KINDS = 4 * 5 * 2 * 2 * 3 * (len(_DEPTHS) + 1)
_DOUBT = 30
"""A weight stays near 0 until it has about so many deals to speak for it."""


def _traits(start: int) -> list[float]:
    (low, high), suited = sorted(divmod(start, 13)), start // 13 > start % 13
    pair, ace = low == high, high == 12 > low
    runs = [{(foot + step) % 13 for step in range(5)} for foot in range(-1, 9)]
    straights = sum({low, high} <= run for run in runs) / 4 * (not pair)
    heights = [high / 12, low / 12, (high / 12) ** 3, (low / 12) ** 3]
    pairs = [pair, pair * high / 12, pair * (high / 12) ** 4]
    return [1, suited, ace, suited * ace, straights, suited * straights, *heights, *pairs]


_TRAITS = np.array([_traits(start) for start in range(STARTS)])
_TERMS = _TRAITS.shape[1] + 2
FIT = np.dtype(
    [
        ("squares", np.float64, (_TERMS, _TERMS)),
        *((name, np.float64, _TERMS) for name in ("products", "weights", "terms")),
    ]
)


def refit(fits: Array, fading: float) -> None:
    squares = fits["squares"] + _DOUBT * np.eye(_TERMS)
    fits["weights"] = np.linalg.solve(squares, fits["products"][..., None])[..., 0]
    fits["squares"] *= fading
    fits["products"] *= fading


@kernel
def expected_share(
    fits: Array, shares: Array, deal: Any, table: Any, seat: int, won: float
) -> float:
    """The fit's share of the pot for a seat at the flop. This deal's, `won`, joins the fit."""
    own, odds = bucket_of(deal, seat, 0), 0.0
    for other in range(table.seats):
        if other != seat and table.states[other] != betting.FOLDED:
            # The odds against a hand add up over its rivals, very nearly.
            odds += 1 / shares[own, bucket_of(deal, other, 0)] - 1
    fit, equity = fits[_kind(table, seat)], 1 / (1 + odds)
    terms, expected = fit.terms, equity
    terms[2:] = _TRAITS[own]
    terms[0], terms[1] = 2 * equity - 1, (2 * equity - 1) ** 2
    for row in range(_TERMS):
        expected += fit.weights[row] * terms[row]
        fit.products[row] += terms[row] * (won - equity)
        for column in range(_TERMS):
            fit.squares[row, column] += terms[row] * terms[column]
    return expected


@kernel
def _kind(table: Any, seat: int) -> int:
    kind = (min(table.early_raises, 3) * 5 + table.opener) * 2 + (table.leaders[0] == seat)
    kind = (kind * 2 + betting.acts_last(table, seat)) * 3 + min(betting.rivals(table, seat), 3) - 1
    depth = betting.step(_DEPTHS, table.stacks[seat] / table.pot)
    return kind * (len(_DEPTHS) + 1) + depth  # type: ignore[no-any-return]
