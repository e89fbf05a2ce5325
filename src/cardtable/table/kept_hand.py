"""A finished hand as it is kept, format 1.

A kept hand holds views, not moves: the spectator's last view, and how each seat's differed from it.
So it opens without the rules that made it, and gives nobody a card that they did not see.
"""

from typing import Any

import msgspec
from msgspec import Struct

from cardtable.core.hand import Game, Hand
from cardtable.core.shuffle import shuffled_deck
from cardtable.table.facts import Deal


class OwnView(Struct, frozen=True):
    """What one seat knew beyond the spectator."""

    player: int
    fields: dict[str, Any]
    events: dict[int, dict[str, Any]]
    """By their place among the hand's events."""


class KeptHand(Struct, frozen=True):
    hand: int
    game: str
    family: str
    at: float
    options: dict[str, Any]
    layout: dict[str, int]
    names: list[str | None]
    view: dict[str, Any]
    events: list[dict[str, Any]]
    seats: dict[int, OwnView]
    deck: list[str] = []
    """Only in a match, whose hands are exported whole."""
    actions: list[str] = []
    chip: str = "1"
    """What one chip was worth."""

    def replay(self, player: int | None) -> dict[str, Any]:
        """The hand as the player with this id saw it. Anyone else gets the spectator's."""
        seat = next((seat for seat, own in self.seats.items() if own.player == player), None)
        own = OwnView(0, {}, {}) if seat is None else self.seats[seat]
        return {
            "hand": self.hand,
            "game": self.game,
            "family": self.family,
            "at": self.at,
            "layout": self.layout,
            "seats": self.names,
            "seat": seat,
            **({} if self.chip == "1" else {"chip": float(self.chip)}),
            "view": self.view | own.fields,
            "events": [own.events.get(place, event) for place, event in enumerate(self.events)],
        }


def layout_counts(game: Game, seats: int) -> dict[str, int]:
    """The three counts of a table's layout."""
    cards = game.cards_per_player
    return {"cardsPerPlayer": cards, "riverSize": game.river_size, "npcCount": seats - 1}


def record_of(number: int, at: float, game: Game, deal: Deal, hand: Hand, chip: str) -> KeptHand:
    public = hand.view(None)
    view = _plain(public)
    events = view.pop("events")
    seats = {}
    for seat, player in deal.players.items():
        own = hand.view(seat)
        names = zip(own.__struct_fields__, own.__struct_encode_fields__, strict=True)
        fields = {
            key: getattr(own, name)
            for name, key in names
            if name != "events" and getattr(own, name) != getattr(public, name)
        }
        pairs = enumerate(zip(own.events, public.events, strict=True))
        seen = {place: mine for place, (mine, theirs) in pairs if mine != theirs}
        seats[seat] = OwnView(player, _plain(fields), _plain(seen))
    layout = layout_counts(game, len(deal.names))
    record = KeptHand(
        number,
        game.id,
        game.family,
        at,
        deal.options,
        layout,
        deal.names,
        view,
        events,
        seats,
        chip=chip,
    )
    if not game.for_points:
        return record
    deck = _plain(shuffled_deck(deal.seed, deal.number))
    return msgspec.structs.replace(record, deck=deck, actions=deal.actions)


def _plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=str)


encode_kept_hand = msgspec.json.Encoder().encode
decode_kept_hand = msgspec.json.Decoder(KeptHand).decode
