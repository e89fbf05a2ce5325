"""How cards rank under each trump, as tables indexed by card."""

from cardtable.core.cards import FRESH_DECK, RANKS, SUITS

_LOW_TO_HIGH = {
    **dict.fromkeys([*SUITS, "saras"], RANKS),
    "naras": "AKQJT98765432",
    "tak-naras": "KQJT98765432A",
}

HEIGHTS: dict[str, tuple[int, ...]] = {
    trump: tuple(order.index(card.rank) for card in FRESH_DECK)
    for trump, order in _LOW_TO_HIGH.items()
}
"""`HEIGHTS[trump][card]` is the card's place in its own suit, from 0 up to 12."""


def _powers(trump: str, led: str) -> tuple[int, ...]:
    return tuple(
        height + 14 if card.suit == trump else height + 1 if card.suit == led else 0
        for card, height in zip(FRESH_DECK, HEIGHTS[trump], strict=True)
    )


POWERS: dict[str, tuple[tuple[int, ...], ...]] = {
    trump: tuple(_powers(trump, led) for led in SUITS) for trump in HEIGHTS
}
"""The greatest `POWERS[trump][suit led][card]` takes the trick. A card that cannot has 0."""
