"""Which cards of the layout turn face up, worked out from the events that one seat saw.

A card keeps its place in its group for the whole hand, and a drawn card takes the place of a
discarded one. A card that the events hide is never named.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.core.layout import Group, resolve_flip_indices


class Flips:
    """Follows one hand's cards onto the layout."""

    def __init__(self, groups: Mapping[str, Group], group_of: Callable[[int], str]) -> None:
        self._groups = groups
        self._group_of = group_of
        self._lying: dict[str, dict[int, Card | None]] = defaultdict(dict)

    def after(self, events: Iterable[Event]) -> Iterator[dict[str, Any]]:
        """The payloads of `cards.flip` for the hand's next events."""
        for event in events:
            if event.type == "fold" and event.seat is not None:
                self._lying.pop(self._group_of(event.seat), None)
            if event.type == "board" and "river" not in self._groups:
                # Stud's common card has no place of its own, and lies as the last of each hand.
                for group in list(self._lying):
                    yield from self._lay(group, event)
            elif event.type in ("deal", "board", "discard", "show"):
                group = "river" if event.seat is None else self._group_of(event.seat)
                yield from self._lay(group, event)

    def _lay(self, group: str, event: Event) -> Iterator[dict[str, Any]]:
        lying = self._lying[group]
        if event.type == "discard":
            for card in event.cards:
                del lying[next(place for place in lying if lying[place] == card)]
            return
        if event.type == "show":
            cards = [card for card in event.cards if card not in lying.values()]
            places = sorted(place for place in lying if lying[place] is None)
        else:
            cards = list(event.cards)
            places = [place for place in range(self._groups[group].count) if place not in lying]
        laid = dict(zip(places, cards, strict=False))
        lying.update(laid)
        if seen := {place: card.name for place, card in laid.items() if card is not None}:
            indices = resolve_flip_indices(self._groups, group, seen)
            yield {"indices": list(indices), "cards": list(seen.values())}
