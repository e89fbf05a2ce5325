"""What a card takes from the pool, and whether clearing the pool is a sur."""

from collections.abc import Iterable
from typing import Protocol

from cardtable.core.cards import FRESH_DECK, RANKS, Card

ELEVEN = 11
JACK, QUEEN, KING = map(RANKS.index, "JQK")
"""Ranks, as `card >> 2` gives them."""
NUMBERS = tuple("A23456789T".find(card.rank) + 1 for card in FRESH_DECK)
"""Indexed by card: 1 for an ace up to 10, and 0 for a jack, a queen or a king."""

Move = tuple[Card, tuple[Card, ...]]
"""A card, and the pool cards that it takes, in fresh-deck order."""


def moves(cards: Iterable[Card], pool: Iterable[Card]) -> list[Move]:
    """Every way to play one of `cards`. A card takes nothing only if it can take nothing.

    >>> from cardtable.core.cards import parse_cards
    >>> moves(parse_cards("7h Qd"), parse_cards("As 4d 3c"))
    [(7h, (4d,)), (7h, (3c, As)), (Qd, ())]
    """
    pool = sorted(pool)
    # One pass finds the sets for all the cards. No card can take a set that adds up to more than
    # 10, so few sets are kept.
    sets: list[tuple[int, tuple[Card, ...]]] = [(0, ())]
    for lying in pool:
        if number := NUMBERS[lying]:
            room = ELEVEN - number
            sets += [(total + number, (*some, lying)) for total, some in sets if total < room]
    found: list[Move] = []
    for card in cards:
        if number := NUMBERS[card]:
            need = ELEVEN - number
            found += [(card, some) for total, some in sets if total == need] or [(card, ())]
        elif (rank := card >> 2) == JACK:
            found.append((card, tuple([c for c in pool if NUMBERS[c] or c >> 2 == JACK])))
        else:
            found += [(card, (c,)) for c in pool if c >> 2 == rank] or [(card, ())]
    return found


class SurRules(Protocol):
    """The part of a hand's options, or of a view, that governs surs."""

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, before the hand."""

    @property
    def sur_limit(self) -> int | None:
        """The score from which a side can no longer make a sur."""

    @property
    def last_batch_sur(self) -> bool:
        """Whether the last batch has surs."""

    @property
    def picture_sur(self) -> bool:
        """Whether a queen or a king can make a sur."""


def makes_sur(rules: SurRules, side: int, card: Card, last_batch: bool) -> bool:
    """Whether it is a sur if `side` clears the pool with `card`."""
    return (
        (NUMBERS[card] > 0 or (rules.picture_sur and card >> 2 != JACK))
        and (rules.last_batch_sur or not last_batch)
        and (rules.sur_limit is None or rules.scores[side] < rules.sur_limit)
    )
