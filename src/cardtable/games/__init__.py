"""The list of games, and the way into any of them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from cardtable.core.actions import Misdeal
from cardtable.core.cards import Card, checked_deck
from cardtable.core.hand import Game, Hand, View
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import hokm, pasur, poker

GAMES: dict[str, Game] = {game.id: game for game in (*poker.GAMES, *hokm.GAMES, *pasur.GAMES)}


class UnknownGame(ValueError):
    """An id that no game has. A command that takes plugins says so."""


def find_game(game: str) -> Game:
    """The game with this id, or an `UnknownGame` that lists the ids."""
    try:
        return GAMES[game]
    except (KeyError, TypeError):
        raise UnknownGame(f"unknown game {game!r:.40}: choose from {', '.join(GAMES)}") from None


def add_game(game: Game) -> None:
    """Make a game known to `new_hand`, the bots and any room in this process."""
    if not isinstance(game, Game):
        raise ValueError(f"add_game takes a cardtable.Game, not {game!r:.40}")
    if not isinstance(game.id, str) or not re.fullmatch(r"[a-z][a-z0-9-]{0,31}", game.id):
        raise ValueError(f"id {game.id!r:.40} must be up to 32 small letters, digits and hyphens")
    if GAMES.get(game.id, game) is not game:
        raise ValueError(f"there is already a game {game.id}: choose another id")
    if game.family != "plain":
        raise ValueError("an added game's family must be plain: the page has no screen for it")
    if game.provable or game.provable_shows:
        raise ValueError("an added game cannot be provable: the page cannot check its deals")
    if not (isinstance(game.view, type) and issubclass(game.view, View)):
        raise ValueError(f"view must be a subclass of cardtable.View, not {game.view!r:.40}")
    players = game.players
    if not (isinstance(players, range) and players and 2 <= players[0] <= players[-1] <= 10):
        raise ValueError(f"players must be a range within 2 to 10, not {game.players!r:.40}")
    if type(game.house.get("target")) is not int:
        raise ValueError("house must give a target: the points at which a match ends")
    GAMES[game.id] = game


def new_hand(game: str, *, deck: Iterable[Card | str] | None = None, **options: Any) -> Hand:
    """Deal a hand from `deck`, top first, or from a random one.

    A bad option is a `ValueError` that names it. A given deck may be a `Misdeal`.

    >>> hand = new_hand("holdem", deck=shuffled_deck("table-7"), stacks=[200] * 4, blinds=(1, 2))
    >>> hand.view(0).cards, hand.to_act, hand.legal_actions()
    ((3c, 5h), 2, ['fold', 'call', 'raise 4', 'raise 200'])
    """
    deal = find_game(game).deal
    if deck is not None:
        return deal(checked_deck(deck), options)
    while True:
        with suppress(Misdeal):
            return deal(shuffled_deck(), options)
