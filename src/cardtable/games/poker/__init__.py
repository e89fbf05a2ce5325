"""Poker: each game is a row of `variants` over one betting engine.

`options` checks what the caller asks for and `stakes` posts the forced bets. A hand is then built
in layers, one job each: `state`; `betting` and `stud`; `dealing` and `draws`; `showdown`; and over
them all `streets` and `hand`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.hand import Game
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.options import checked_stakes
from cardtable.games.poker.variants import VARIANTS, Variant
from cardtable.games.poker.view import PokerView

__all__ = ["GAMES", "PokerHand", "PokerView"]


def _game(variant: Variant) -> Game:
    def deal(deck: Sequence[Card], options: Mapping[str, Any]) -> PokerHand:
        return PokerHand(variant, checked_stakes(variant, options), deck)

    return Game(
        id=variant.id,
        name=variant.name,
        family="poker",
        players=range(2, variant.most_players + 1),
        cards_per_player=sum(street.down + street.up for street in variant.streets),
        river_size=sum(street.board for street in variant.streets),
        deal=deal,
        usual_players=6,
        house={},
    )


GAMES: tuple[Game, ...] = tuple(map(_game, VARIANTS.values()))
