"""What a bot that searches needs: hands that fit a view, and a key for what a seat knows."""

from hashlib import blake2b
from random import Random
from typing import Any

import msgspec

from cardtable.core.events import Event
from cardtable.core.hand import Hand, View
from cardtable.games import find_game
from cardtable.games.poker.view import PokerView

_WHOLE_HANDS = ("discard", "show", "reveal")
_encode = msgspec.json.Encoder(enc_hook=str, order="deterministic").encode


def sample_hand(view: View, seed: int | None = None) -> Hand:
    """Deal the cards that a seat has not seen at random, in a way that fits all that it has.

    The hand's `view(view.seat)` equals `view`. An option that the view does not show yet, such as
    `run_twice`, has its default. Raises `ValueError` if the game has no `sample`, or if no hand
    could have this view.

    >>> from cardtable import new_hand
    >>> view = new_hand("hokm").view(0)
    >>> sample_hand(view, seed=1).view(0) == view
    True
    """
    game = find_game(_checked(view).game)
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number or None, not {seed!r:.40}")
    if game.sample is None:
        raise ValueError(f"{game.id} cannot be sampled: its Game has no `sample`")
    try:
        hand = game.sample(view, Random(seed))
        if hand.view(view.seat) == view:
            return hand
    except (ValueError, LookupError):
        pass
    raise ValueError(f"no hand of {game.id} has this view: give one as `hand.view` made it")


def information_key(view: View) -> str:
    """A text that two views share exactly when their seat cannot tell them apart.

    The order of the cards in a hand makes no difference. Keys may change between versions.
    """
    if own_key := find_game(_checked(view).game).information_key:
        return own_key(view)
    fields: dict[str, Any] = msgspec.structs.asdict(view)
    poker = isinstance(view, PokerView)
    # These follow from the events, and name cards in the order in which they are held.
    for name in ("best", "best_low", "awards", "hands") if poker else ():
        fields.pop(name, None)
    fields["cards"] = sorted(view.cards)
    fields["events"] = [
        (event.type, event.seat, event.amount, event.detail, _named(event, poker))
        for event in view.events
    ]
    return blake2b(_encode(fields), digest_size=16).hexdigest()


def _named(event: Event, poker: bool) -> object:
    """Another game may mean anything by an event's name, so only its deals count as hands."""
    if event.type == "deal" or (event.type in _WHOLE_HANDS and (poker or event.private)):
        return sorted(event.cards, key=str)
    return () if poker and event.type == "win" else event.cards


def _checked(view: View) -> View:
    if not isinstance(view, View):
        raise ValueError(f"view must come from `hand.view(seat)`, not {view!r:.40}")
    return view
