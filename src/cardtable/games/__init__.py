"""The list of games, and the way into any of them."""

from collections.abc import Iterable
from typing import Any

from cardtable.core.cards import Card, checked_deck
from cardtable.core.hand import Game, Hand
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import poker

GAMES: dict[str, Game] = {game.id: game for game in poker.GAMES}


def find_game(game: str) -> Game:
    """The game with this id, or a `ValueError` that lists the ids."""
    try:
        return GAMES[game]
    except (KeyError, TypeError):
        raise ValueError(f"unknown game {game!r:.40}: choose from {', '.join(GAMES)}") from None


def new_hand(game: str, *, deck: Iterable[Card | str] | None = None, **options: Any) -> Hand:
    """Deal a hand from `deck`, top first, or from a random one.

    A bad option is a `ValueError` that names it.

    >>> hand = new_hand("holdem", deck=shuffled_deck("table-7"), stacks=[200] * 4, blinds=(1, 2))
    >>> hand.view(0).cards, hand.to_act, hand.legal_actions()
    ((3c, 5h), 2, ['fold', 'call', 'raise 4', 'raise 200'])
    """
    return find_game(game).deal(shuffled_deck() if deck is None else checked_deck(deck), options)
