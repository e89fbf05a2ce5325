"""Poker: each game is a row of `variants` over one betting engine.

`options` checks what the caller asks for, `stakes` posts the forced bets, and `engine` plays the
hand. `pots` slices the side pots, `ranking` says which cards win, and `blinds` moves the button.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.hand import Game
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.options import checked_stakes
from cardtable.games.poker.sampling import sample
from cardtable.games.poker.variants import VARIANTS, Variant
from cardtable.games.poker.view import PokerView

__all__ = ["GAMES", "PokerHand", "PokerView"]


def _game(variant: Variant) -> Game:
    def deal(deck: Sequence[Card], options: Mapping[str, Any]) -> PokerHand:
        return PokerHand(variant, checked_stakes(variant, options), deck)

    def pack(deck: Sequence[Card], players: int) -> Sequence[Card]:
        return [card for card in deck if card not in variant.left_out]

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
        view=PokerView,
        pack=pack,
        sample=sample,
        provable=True,
        provable_shows=not any(street.draw for street in variant.streets),
    )


GAMES: tuple[Game, ...] = tuple(map(_game, VARIANTS.values()))
