"""The arithmetic of pots: what goes back, how the rest is sliced, and how a slice is shared.

No function here makes or loses a chip.
"""

from collections.abc import Collection, Iterator, Sequence

from cardtable.games.poker.view import Pot


def unmatched(bets: Sequence[int]) -> tuple[int, int]:
    """The seat with the largest bet, and the part of it that nobody matched.

    >>> unmatched([20, 50, 0])
    (1, 30)
    """
    second, largest = sorted(bets)[-2:]
    return bets.index(largest), largest - second


def side_pots(paid: Sequence[int], live: Collection[int], dead: int = 0) -> Iterator[Pot]:
    """Slice the chips paid into pots, main pot first, which also takes the `dead` money.

    Folded seats' chips stay in the slices that they reached; the last takes any beyond it.

    >>> list(side_pots([50, 200, 200, 10], live={0, 1, 2}))
    [Pot(chips=160, seats=(0, 1, 2)), Pot(chips=300, seats=(1, 2))]
    """
    seats = sorted(live)
    levels = sorted({paid[seat] for seat in seats})
    sliced = 0
    for level in levels:
        reached = paid if level == levels[-1] else [min(chips, level) for chips in paid]
        total = dead + sum(reached)
        if total > sliced:
            yield Pot(total - sliced, tuple([seat for seat in seats if paid[seat] >= level]))
        sliced = total


def split(chips: int, ways: int) -> list[int]:
    """Split `chips` into equal shares. Odd chips go one each to the first shares.

    >>> split(11, 3)
    [4, 4, 3]
    """
    share, odd = divmod(chips, ways)
    return [share + 1] * odd + [share] * (ways - odd)
