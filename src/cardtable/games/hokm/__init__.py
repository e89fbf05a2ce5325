"""Hokm, for two, three or four players.

`options` checks what the caller asks for and `seating` holds what follows from the number of
players. `ranking` says who takes a trick and `ending` who takes the hand. `state` deals and moves
the `holdings`, `hand` checks each action first, and `match` strings hands together.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.hand import Game
from cardtable.games.hokm.hand import HokmHand
from cardtable.games.hokm.match import HokmMatch
from cardtable.games.hokm.options import HOUSE, checked_options
from cardtable.games.hokm.sampling import sample
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

__all__ = ["GAMES", "HokmHand", "HokmView"]


def _deal(deck: Sequence[Card], options: Mapping[str, Any]) -> HokmHand:
    return HokmHand(checked_options(options), deck)


GAMES: tuple[Game, ...] = (
    Game(
        id="hokm",
        name="Hokm",
        family="hokm",
        players=range(2, 5),
        cards_per_player=13,
        deal=_deal,
        usual_players=4,
        house=HOUSE,
        match=HokmMatch(),
        view=HokmView,
        pack=lambda deck, players: SEATINGS[players].pack(deck),
        sample=sample,
        provable=True,
    ),
)
