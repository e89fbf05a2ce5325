"""A socket's messages, turned back into the view that `hand.view(seat)` gave the room."""

from typing import Any

import msgspec

from cardtable.core.actions import Action
from cardtable.core.cards import Card
from cardtable.core.hand import View
from cardtable.core.shuffle import shuffled_deck
from cardtable.games import GAMES

NEWS = frozenset(
    {
        *("joined", "left", "moved", "sat-out", "sat-in", "timed-out", "time-bank", "reissued"),
        *("rebuy", "asks-rebuy", "rebuy-refused", "busted", "covered", "uncovered", "new-host"),
        *("paused", "resumed", "ending", "ended", "settings", "switched", "level", "chat"),
        *("match", "opening", "misdeal", "void", "withheld", "reclaimed", "reaction", "signed-out"),
    }
)
"""What the table tells among a hand's events, and is no part of the hand."""


class ViewBuilder:
    """The table, and the events of its hand, from the messages of one socket."""

    def __init__(self) -> None:
        self.table: dict[str, Any] = {}
        self._events: list[dict[str, Any]] = []

    def update(self, message: dict[str, Any]) -> None:
        if shared := message.get("deck"):
            message = _named(message, shuffled_deck(shared["seed"], shared["handNumber"]))
        self.table = message["table"]
        for event in message["events"]:
            if event["type"] == "hand":
                self._events = []
            elif event["type"] not in NEWS:
                self._events.append(event)

    def view(self) -> View:
        """The view of the open hand."""
        fields: dict[str, Any] = self.table | {"events": self._events}
        game = GAMES.get(fields["game"])
        if game and not game.for_points:
            # The table also shows the chips of those who sit out, which the hand knows nothing of.
            dealt = {event["seat"] for event in self._events if event["type"] == "deal"}
            fields["stacks"] = [n if s in dealt else 0 for s, n in enumerate(fields["stacks"])]
        return msgspec.convert(fields, game.view if game else View, dec_hook=_read)


def _named(value: Any, deck: list[Card]) -> Any:
    """`value` with a card's text for each place in a shared deck."""
    if isinstance(value, list):
        return [_named(item, deck) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"at"}:
        return str(deck[value["at"]])
    return {key: _named(item, deck) for key, item in value.items()}


def _read(kind: type, text: str) -> Card | Action:
    return Card(text) if kind is Card else Action(text)
