"""The payloads from which a table is drawn. The npm package makes the same ones for a room."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from cardtable.core.events import Event
from cardtable.core.layout import Layout
from cardtable.games.poker.view import PokerView
from cardtable.scene.dealer import DeckDealer


def seated(
    game: str, dealer: DeckDealer, bots: Mapping[int, str], layout: Layout
) -> dict[str, Any]:
    """`table.seated`: who sits where. A scene's players have no names."""
    seats = [
        {"seat": seat, "group": dealer.group_of(seat), "name": None, "bot": bots.get(seat)}
        for seat in dealer.occupied_seats
    ]
    return {"game": game, "mySeat": dealer.my_seat, "seats": seats, "layout": plain(layout)}


def state(view: PokerView) -> dict[str, Any]:
    """`table.state`: the chips, once the events before it have happened."""
    return {
        "button": view.button,
        "bigBlind": view.big_blind,
        "stacks": list(view.stacks),
        "bets": list(view.bets),
        "pot": view.pot,
        "pots": plain(view.pots),
        "inHand": list(view.in_hand),
        "toAct": view.to_act,
        "toCall": view.to_call,
    }


def state_before_deal(view: PokerView, stacks: Sequence[int | None]) -> dict[str, Any]:
    """`table.state` for the moment before the blinds of the hand in `view`."""
    return state(view) | {
        "stacks": [stack or 0 for stack in stacks],
        "bets": [0] * len(stacks),
        "pot": 0,
        "pots": [],
        "inHand": [bool(stack) for stack in stacks],
        "toAct": None,
        "toCall": 0,
    }


def hand_event(event: Event, indices: list[int]) -> dict[str, Any]:
    """`hand.event`: one of the hand's events, with the places of its cards on the layout."""
    return {
        "type": event.type,
        "seat": event.seat,
        "amount": event.amount,
        "cards": [None if card is None else card.name for card in event.cards],
        "detail": event.detail,
        "indices": indices,
    }


def plain(value: object) -> Any:
    """`value` as plain JSON values."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=str))
