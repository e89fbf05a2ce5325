"""Shared-seed tables: a seated player's socket carries the seed, and places in the deck for cards.

The message still holds only what its seat may see. But the seed gives the whole deck to anyone who
cares to work it out, so it never goes to a spectator.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from cardtable.core.cards import Card
from cardtable.core.shuffle import shuffled_deck
from cardtable.table.players import Player
from cardtable.table.table import Table


def shared_deck(table: Table, player: Player | None) -> dict[str, Any] | None:
    """The seed and number of the deck on the table, if this viewer is to have them."""
    deal = table.state.deal
    if not (deal and player and table.settings.shared_seed) or table.is_blindfolded(player):
        return None
    return {"seed": deal.seed, "handNumber": deal.number} if player in table.state.players else None


@lru_cache(maxsize=256)
def place_encoder(seed: str, number: int) -> Callable[[object], bytes]:
    """A JSON encoder that writes each card as `{"at": its place in this deck}`."""
    places = {card: {"at": place} for place, card in enumerate(shuffled_deck(seed, number))}

    def as_place(value: object) -> object:
        return places[value] if isinstance(value, Card) else str(value)

    return msgspec.json.Encoder(enc_hook=as_place).encode
