"""Where a hand's cards lie on the layout, worked out from the events that one seat saw.

A card keeps its place in its group for the whole hand, and a drawn card takes the place of a
discarded one. A card that the events hide is never named.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.core.layout import Group, resolve_flip_indices


class Placed(NamedTuple):
    """What one event does to the cards on the layout."""

    indices: list[int]
    """The cards that it lays, shows or takes away, as indices into `all_cards`."""
    flips: list[dict[str, Any]]
    """The payloads of `cards.flip` that follow it."""


class Flips:
    """Follows one hand's cards onto the layout."""

    def __init__(self, groups: Mapping[str, Group], group_of: Callable[[int], str]) -> None:
        self._groups = groups
        self._group_of = group_of
        self._lying: dict[str, dict[int, Card | None]] = defaultdict(dict)

    def follow(self, event: Event) -> Placed:
        """Take the hand's next event."""
        placed = Placed([], [])
        group = "river" if event.seat is None else self._group_of(event.seat)
        if event.type in ("fold", "muck"):
            placed.indices.extend(self._indices(group, sorted(self._lying.pop(group, {}))))
        elif event.type == "discard":
            placed.indices.extend(self._indices(group, self._discard(group, event)))
        elif event.type == "board" and "river" not in self._groups:
            # Stud's common card has no place of its own, and lies as the last of each hand.
            for group in list(self._lying):
                self._lay(group, event, placed)
        elif event.type in ("deal", "board", "show"):
            self._lay(group, event, placed)
        return placed

    def _discard(self, group: str, event: Event) -> list[int]:
        lying, places = self._lying[group], []
        for card in event.cards:
            places.append(next(place for place in lying if lying[place] == card))
            del lying[places[-1]]
        return places

    def _lay(self, group: str, event: Event, placed: Placed) -> None:
        lying = self._lying[group]
        if event.type == "show":
            cards = [card for card in event.cards if card not in lying.values()]
            places = sorted(place for place in lying if lying[place] is None)
        else:
            cards = list(event.cards)
            places = [place for place in range(self._groups[group].count) if place not in lying]
        laid = dict(zip(places, cards, strict=False))
        lying.update(laid)
        placed.indices.extend(self._indices(group, list(laid)))
        if seen := {place: card.name for place, card in laid.items() if card is not None}:
            flip = {"indices": self._indices(group, list(seen)), "cards": list(seen.values())}
            placed.flips.append(flip)

    def _indices(self, group: str, places: list[int]) -> list[int]:
        return list(resolve_flip_indices(self._groups, group, places))
