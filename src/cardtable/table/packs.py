"""Finds the place in the deck from which each card was dealt.

Pack 0 is the deck as shuffled, less the cards that the game leaves out. Each reshuffle in a draw
game makes another.
"""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games import find_game
from cardtable.table.facts import Deal
from cardtable.table.table import deck_of

Pack = tuple[Card, ...]


def first_pack(deal: Deal) -> Pack:
    return tuple(find_game(deal.game).pack(deck_of(deal), len(deal.names)))


def source(
    packs: Sequence[Pack], events: Sequence[Event], event: int, card: Card
) -> tuple[int, int]:
    """The pack and position from which `card` came to `events[event]`."""
    if len(packs) == 1:
        return 0, packs[0].index(card)
    # A card may lie in several packs. It came from the last place reached by the end of its draw.
    dealt = 0
    for place, each in enumerate(events):
        if each.type == "discard" and place > event:
            break
        if each.type == "deal":
            dealt += len(each.cards)
    places = [(number, at) for number, pack in enumerate(packs) for at in range(len(pack))]
    return next((n, at) for n, at in reversed(places[:dealt]) if packs[n][at] == card)
