"""Pasur, for two, three or four players.

`options` checks what the caller asks for and `seating` holds the sides and the turn order.
`captures` says what a card takes and `scoring` what a pile is worth. `state` deals and moves the
cards, `hand` checks each action first, and `match` strings hands together.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.hand import Game
from cardtable.games.pasur.hand import PasurHand
from cardtable.games.pasur.match import PasurMatch
from cardtable.games.pasur.options import HOUSE, checked_options
from cardtable.games.pasur.sampling import sample
from cardtable.games.pasur.state import BATCH
from cardtable.games.pasur.view import PasurView

__all__ = ["GAMES", "PasurHand", "PasurView"]


def _deal(deck: Sequence[Card], options: Mapping[str, Any]) -> PasurHand:
    return PasurHand(checked_options(options), deck)


GAMES: tuple[Game, ...] = (
    Game(
        id="pasur",
        name="Pasur",
        family="pasur",
        players=range(2, 5),
        cards_per_player=BATCH,
        river_size=BATCH,
        deal=_deal,
        usual_players=2,
        house=HOUSE,
        match=PasurMatch(),
        view=PasurView,
        sample=sample,
        provable=True,
    ),
)
