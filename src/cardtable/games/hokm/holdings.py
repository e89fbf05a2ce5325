"""A seat's cards as one integer, in which bit `card` is set for each card held."""

from collections.abc import Iterable
from functools import cache

from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.hokm.actions import PLAYS

BITS = tuple(1 << card for card in FRESH_DECK)
SUIT_BITS = tuple(sum(BITS[suit::4]) for suit in range(4))
_QUARTERS = tuple(sum(BITS[start : start + 13]) for start in range(0, 52, 13))


def holding(cards: Iterable[Card]) -> int:
    """The integer for these cards, which must all differ."""
    bits = 0
    for card in cards:
        bits += BITS[card]
    return bits


@cache
def plays_of_part(bits: int) -> tuple[Action, ...]:
    """`plays` for one suit or one quarter of the deck, which keeps the cache bounded."""
    found = []
    while bits:
        card = bits.bit_length() - 1
        found.append(PLAYS[card])
        bits -= BITS[card]
    return tuple(reversed(found))


def plays(bits: int) -> list[Action]:
    """The action that plays each card, in fresh-deck order."""
    a, b, c, d = _QUARTERS
    part = plays_of_part
    return [*part(bits & a), *part(bits & b), *part(bits & c), *part(bits & d)]


def cards_of(bits: int) -> tuple[Card, ...]:
    """The cards, in fresh-deck order.

    >>> cards_of(holding([Card("As"), Card("2c")]))
    (2c, As)
    """
    return tuple([action.cards[0] for action in plays(bits)])
