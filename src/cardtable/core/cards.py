"""The 52 cards.

A card is an `int`: its place in a fresh deck, `4 * rank + suit`. There is one object for each,
so engines index tables with them and sort them into fresh-deck order at no cost.
"""

import re
from collections.abc import Iterable
from operator import countOf
from typing import Any

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
RANK_NAMES = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Card(int):
    """One playing card, made from its short text or its long name, in any letter case.

    A card is an `int` from 0 to 51: its place in a fresh deck. Raises `ValueError` if `text` names
    no card.

    >>> Card("Q♠"), Card("10d").name, Card("2_of_clubs") < Card("2d")
    (Qs, '10_of_diamonds', True)
    """

    __slots__ = ()

    def __new__(cls, text: "str | Card") -> "Card":
        if isinstance(text, Card):
            return text
        if isinstance(text, str):
            card = _BY_TEXT.get(text) or _BY_TEXT.get(text.strip().lower().rstrip("\ufe0e\ufe0f"))
            if card:
                return card
        raise ValueError(f"{text!r:.40} is not a card: write a rank and a suit, such as Qs or Td")

    @property
    def rank(self) -> str:
        """One of `23456789TJQKA`."""
        return RANKS[self >> 2]

    @property
    def suit(self) -> str:
        """One of `cdhs`."""
        return SUITS[self & 3]

    @property
    def name(self) -> str:
        """The long name, such as `queen_of_spades`."""
        return f"{RANK_NAMES[self >> 2]}_of_{SUIT_NAMES[self & 3]}"

    def __repr__(self) -> str:
        return _TEXTS[self]

    def __format__(self, spec: str) -> str:
        return format(_TEXTS[self], spec)

    def __bool__(self) -> bool:
        # The two of clubs is 0, and is as much a card as any other.
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (_TEXTS[self],)


_TEXTS = tuple(rank + suit for rank in RANKS for suit in SUITS)
FRESH_DECK: tuple[Card, ...] = tuple(int.__new__(Card, place) for place in range(52))
_PLACES = bytes(FRESH_DECK)
_BY_TEXT = {
    spelling: card
    for card in FRESH_DECK
    for rank in (("t", "10") if card.rank == "T" else (card.rank.lower(),))
    for spelling in (str(card), card.name, rank + card.suit, rank + SUIT_SIGNS[card & 3])
}
_RUN = re.compile(r"(?:10|[2-9tjqka])[cdhs♣♦♥♠][\ufe0e\ufe0f]?", re.IGNORECASE)


def parse_cards(cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Read several cards: a sequence, or one text with or without spaces or commas.

    >>> parse_cards("AsKd, 10h"), parse_cards(["ace_of_spades"])
    ((As, Kd, Th), (As,))
    """
    if not isinstance(cards, str):
        return tuple(map(Card, cards))
    texts: list[str] = []
    for word in cards.replace(",", " ").split():
        run = _RUN.findall(word)
        texts += run if "".join(run) == word else [word]
    return tuple(map(Card, texts))


def checked_deck(deck: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Return `deck` as cards, or raise a `ValueError` unless it holds each of the 52 once."""
    # The quick check: if 52 cards cover all 52 places between them, none is repeated.
    if (
        type(deck) is list
        and len(deck) == 52 == countOf(map(type, deck), Card)
        and not _PLACES.translate(None, bytearray(deck))
    ):
        return tuple(deck)
    try:
        cards = parse_cards(deck)
    except TypeError:
        raise ValueError(f"deck must be a sequence of 52 cards, not {deck!r:.40}") from None
    except ValueError as error:
        raise ValueError(f"deck: {error}") from None
    if len(cards) != 52:
        raise ValueError(f"deck has {len(cards)} cards: it needs all 52")
    if missing := set(FRESH_DECK).difference(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise ValueError(f"deck holds {twice} twice and lacks {min(missing)}")
    return cards
