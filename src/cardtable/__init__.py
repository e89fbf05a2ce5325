"""A card room and the engine under it. Importing this loads none of the server."""

from cardtable.bots import bot
from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import Card
from cardtable.core.hand import Hand, View
from cardtable.core.layout import Layout, build_layout, compute_npc_seats, resolve_flip_indices
from cardtable.core.seats import SeatResolver
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import new_hand
from cardtable.games.poker.equity import equity
from cardtable.games.poker.evaluation import evaluate

__all__ = [
    "Action",
    "Card",
    "Hand",
    "IllegalAction",
    "Layout",
    "SeatResolver",
    "View",
    "bot",
    "build_layout",
    "compute_npc_seats",
    "equity",
    "evaluate",
    "new_hand",
    "resolve_flip_indices",
    "shuffled_deck",
]
