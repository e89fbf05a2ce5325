"""The choices made before the first trick: trump, the discards and the draw."""

from collections.abc import Sequence

from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, SUITS, Card
from cardtable.games.hokm.actions import KEEP, REDEAL, REJECT, TRUMPS
from cardtable.games.hokm.ranking import HEIGHTS
from cardtable.games.hokm.view import HokmView

_HONOURS = (*(0.01 * height for height in range(8)), 0.1, 0.2, 0.35, 0.6, 1.0)
"""By height, about how many tricks a card takes on its rank alone."""
_TRUMP_LENGTH = 0.7
"""What any card gains by being a trump."""


def name_trump(view: HokmView) -> Action:
    """The trump under which the five cards are worth most: length first, then honours."""
    trumps = [trump for trump, action in TRUMPS.items() if action in view.legal]
    best = max(trumps, key=lambda trump: _promise(view.cards, trump))
    if REDEAL in view.legal and _promise(view.cards, best) < 3 * _TRUMP_LENGTH:
        return REDEAL
    return TRUMPS[best]


def _promise(cards: Sequence[Card], trump: str) -> float:
    if trump not in SUITS:
        # Nobody can ruff an honour.
        return 1.5 * sum(_HONOURS[HEIGHTS[trump][card]] for card in cards)
    return sum(_worth(card, trump) for card in cards)


def _worth(card: Card, trump: str) -> float:
    honour = _HONOURS[HEIGHTS[trump][card]]
    return _TRUMP_LENGTH + 1.2 * honour if card.suit == trump else honour


def discard(view: HokmView, trump: str) -> Action:
    """Throw the cards that are worth least."""
    return min(view.legal, key=lambda action: sum(_worth(card, trump) for card in action.cards))


def draw(view: HokmView, trump: str, offered: Card) -> Action:
    """Keep a card that is worth more than the average of those that could come instead."""
    seen = {*view.cards, *view.discards, offered}
    unseen = [card for card in FRESH_DECK if card not in seen]
    average = sum(_worth(card, trump) for card in unseen) / len(unseen)
    return KEEP if _worth(offered, trump) >= average else REJECT
