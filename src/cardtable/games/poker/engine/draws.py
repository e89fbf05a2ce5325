"""A draw: every seat still in, all-in or not, discards or stands pat, from the button's left.

Nobody gets a new card until all have chosen.
"""

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.actions import STAND_PAT, Discard, read_action
from cardtable.games.poker.engine.dealing import Dealing


class Draws(Dealing):
    """Taking the discards."""

    __slots__ = ()

    def _draw(self, seat: int, action: str) -> None:
        if action is STAND_PAT:
            self._events.append(Event("stand-pat", seat))
        elif type(action) is Discard:
            self._discard(seat, action.cards)
        elif (named := read_action(action)).verb in ("stand-pat", "discard"):
            self._draw(seat, named)
        else:
            raise IllegalAction("this is the draw: discard some cards, or stand-pat", "must-draw")

    def _discard(self, seat: int, cards: tuple[Card, ...]) -> None:
        kept = [*self._cards[seat]]
        try:
            for card in cards:
                kept.remove(card)
        except ValueError:
            message = f"{card} is not in this hand: discard only cards that it holds"
            raise IllegalAction(message, "not-held", card=str(card)) from None
        self._cards[seat] = tuple(kept)
        self._discards += ((seat, cards),)
        self._events.append(Event("discard", seat, 0, cards, "", True))
