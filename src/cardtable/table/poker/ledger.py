"""Who bought how many chips, and who has them now. The nets always sum to zero."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar

from msgspec import Struct

from cardtable.history.stats import Stats

Amount = TypeVar("Amount", int, Decimal)


class Account(Struct, frozen=True):
    """One line of the ledger."""

    name: str
    seat: int | None
    bought: int
    stack: int
    net: int


class Balance(Struct, frozen=True):
    """What a player who has left had bought, and left with."""

    name: str
    bought: int
    stack: int
    busted: bool = False
    """Is a person who left with no chips."""
    took: int = 0
    """The chips that they had when they last left."""


class Tally(Struct):
    """What a player has won since the host last started play."""

    name: str
    bot: str | None
    net: int = 0
    hands: int = 0
    stats: Stats | None = None
    """Kept for a club's members."""


def transfers(nets: Sequence[tuple[str, Amount]]) -> list[dict[str, object]]:
    """Few payments that bring each net to zero. `fromLine` and `toLine` tell namesakes apart.

    A debt that equals somebody's win is paid to them. Otherwise the largest debt goes to the
    largest win, so there is at most one payment less than there are names.

    >>> [tuple(paid.values())[:3] for paid in transfers([("A", 7), ("B", 5), ("C", -5), ("D", -7)])]
    [('D', 'A', 7), ('C', 'B', 5)]
    """
    left = {line: net for line, (_, net) in enumerate(nets) if net}
    paid: list[dict[str, object]] = []
    while left and min(left.values()) < 0 < max(left.values()):
        lines = sorted(left, key=left.__getitem__)
        winners = {left[line]: line for line in lines if left[line] > 0}
        payer = next((line for line in lines if -left[line] in winners), lines[0])
        payee = winners.get(-left[payer], lines[-1])
        amount = min(-left[payer], left[payee])
        names: dict[str, object] = {"from": nets[payer][0], "to": nets[payee][0]}
        paid.append(names | {"amount": amount, "fromLine": payer, "toLine": payee})
        left[payer], left[payee] = left[payer] + amount, left[payee] - amount
        left = {line: net for line, net in left.items() if net}
    return paid
