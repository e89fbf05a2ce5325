"""A card room, and the engine that plays its games: poker, Hokm and Pasur.

Start with `new_hand`, which deals a hand of any game, and `bot`, which makes a player for it.
`evaluate` and `equity` judge poker hands. Importing this package loads none of the server.
"""

from typing import TYPE_CHECKING

from cardtable.core.actions import Action, IllegalAction, Misdeal
from cardtable.core.cards import Card
from cardtable.core.events import Event, seen_by
from cardtable.core.hand import Game, Hand, View
from cardtable.core.layout import Layout, build_layout, compute_npc_seats, resolve_flip_indices
from cardtable.core.match import MatchRules, Standing
from cardtable.core.seats import SeatResolver
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import add_game, new_hand
from cardtable.games.poker.equity import equity
from cardtable.games.poker.evaluation import evaluate
from cardtable.games.search import information_key, sample_hand

if TYPE_CHECKING:
    from cardtable.bots import bot
else:

    def __getattr__(name: str) -> object:
        # The bots are slow to import, so they load when first asked for.
        if name != "bot":
            raise AttributeError(f"module 'cardtable' has no attribute {name!r}")
        from cardtable.bots import bot

        return bot


__all__ = [
    "Action",
    "Card",
    "Event",
    "Game",
    "Hand",
    "IllegalAction",
    "Layout",
    "MatchRules",
    "Misdeal",
    "SeatResolver",
    "Standing",
    "View",
    "add_game",
    "bot",
    "build_layout",
    "compute_npc_seats",
    "equity",
    "evaluate",
    "information_key",
    "new_hand",
    "resolve_flip_indices",
    "sample_hand",
    "seen_by",
    "shuffled_deck",
]
