"""The count at the end of a hand. Without the surs it always comes to 20."""

from collections.abc import Sequence

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.view import Count

MOST_CLUBS = 7
SUR = 5
_TEN_OF_DIAMONDS, _TWO_OF_CLUBS = Card("Td"), Card("2c")
_ACES, _JACKS = (frozenset(c for c in FRESH_DECK if c.rank == rank) for rank in "AJ")
CLUBS = frozenset(card for card in FRESH_DECK if card.suit == "c")
POINTS = tuple(
    {_TEN_OF_DIAMONDS: 3, _TWO_OF_CLUBS: 2}.get(card, int(card in _ACES | _JACKS))
    for card in FRESH_DECK
)
"""What each card is worth by itself, indexed by card."""


def count(piles: Sequence[Sequence[Card]], surs: Sequence[int], cancel: bool) -> tuple[Count, ...]:
    """Each side's count, from piles that hold the whole deck between them."""
    clubs = [len(CLUBS.intersection(pile)) for pile in piles]
    # Thirteen clubs leave a tie only between two of three sides, and then the third has the 7.
    winning = max(clubs) if clubs.count(max(clubs)) == 1 else min(clubs)
    cancelled = min(surs) if cancel else 0
    counts = []
    for pile, its_clubs, its_surs in zip(piles, clubs, surs, strict=True):
        points = {
            "most_clubs": MOST_CLUBS * (its_clubs == winning),
            "ten_of_diamonds": POINTS[_TEN_OF_DIAMONDS] * (_TEN_OF_DIAMONDS in pile),
            "two_of_clubs": POINTS[_TWO_OF_CLUBS] * (_TWO_OF_CLUBS in pile),
            "aces": len(_ACES.intersection(pile)),
            "jacks": len(_JACKS.intersection(pile)),
            "surs": SUR * (its_surs - cancelled),
        }
        counts.append(Count(clubs=its_clubs, **points, total=sum(points.values())))
    return tuple(counts)
