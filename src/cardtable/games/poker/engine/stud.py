"""What stud adds to a round: up cards choose who opens, and the first opener must bring in.

While the bring-in is due it is already the bet to call, so a completion is an ordinary raise.
"""

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.actions import BRING_IN, RAISES, Raise
from cardtable.games.poker.engine.betting import CAP, Betting
from cardtable.games.poker.ranking import showing
from cardtable.games.poker.stakes import from_seat

_MOST_UP_CARDS = 4


def ace_low(card: Card) -> int:
    """A card's place by rank and then suit, from the ace of clubs up to the king of spades."""
    return (card + 4) % 52


class Stud(Betting):
    """The opener and the bring-in."""

    __slots__ = ()

    def _choose_opener(self) -> int:
        """The seat that the up cards name, whether or not it has chips."""
        if self._board:
            return self._opener
        hands, low = self._cards, self._variant.lowball
        first = self._variant.streets[0].down
        if self._street:
            last = first + _MOST_UP_CARDS
            return max(self._live, key=lambda seat: showing(hands[seat][first:last], low))
        if low:
            return max(self._live, key=lambda seat: ace_low(hands[seat][first]))
        return min(self._live, key=lambda seat: hands[seat][first])

    def _open_stud_round(self, size: int) -> None:
        self._leader = self._choose_opener()
        order = from_seat(self._leader, self._able)
        self._opener = order[0] if order else self._leader
        bring_in = 0 if self._street or len(order) < 2 else self._stakes.bring_in
        self._open_round(order, bring_in, size)
        if bring_in:
            self._asked = "bring-in"
            if bring_in < size:
                self._last_full, self._wagers_left = 0, CAP

    def _bring_in_actions(self, seat: int) -> list[Action]:
        sizes = self._raise_sizes(seat)
        if isinstance(sizes, str) or self._is_complete():
            return [BRING_IN]
        least, most = sizes
        if least == most:
            return [BRING_IN, RAISES[least]]
        return [BRING_IN, RAISES[least], RAISES[most]]

    def _is_complete(self) -> bool:
        """Whether the bring-in is as large as fixed limit's small bet."""
        return self._limit == "fixed" and self._last_full > 0

    def _bring_in(self, seat: int, action: Action) -> None:
        chips = min(self._bet, self._stacks[seat])
        if action is BRING_IN:
            self._stacks[seat] -= chips
            self._bets[seat] = chips
            if self._stacks[seat]:
                self._events.append(Event("bring-in", seat, chips))
            else:
                self._events.append(Event("bring-in", seat, chips, (), "all-in"))
                self._retire(seat)
        elif type(action) is Raise and not self._is_complete():
            self._raise(seat, action.amount)
        else:
            message = f"this seat must open: bring in for {chips}, or complete the bet"
            raise IllegalAction(message, "must-bring-in", amount=chips)
        self._asked = ""
        self._acted[seat] = True
        self.to_act = self._waiting.pop(0)
