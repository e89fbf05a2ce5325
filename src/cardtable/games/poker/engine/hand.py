"""A poker hand, as its callers meet it."""

from cardtable.core.actions import IllegalAction
from cardtable.core.events import Event
from cardtable.games.poker.engine.views import Views
from cardtable.games.poker.options import checked_seat
from cardtable.games.poker.stakes import Stakes


class PokerHand(Views):
    """One deal of poker: a pure function of its stakes, its deck and its actions.

    >>> from cardtable.games import new_hand
    >>> hand = new_hand("holdem", stacks=[100, 100, 100], blinds=(1, 2))
    >>> hand.apply("raise 6")
    >>> hand
    <PokerHand holdem, preflop: 9 in the pot, seat 0 to act>
    >>> hand.apply("fold"), hand.apply("fold"), hand
    (None, None, <PokerHand holdem, over: payoffs (-1, -2, 3)>)
    """

    __slots__ = ()

    def reveal(self, seat: int) -> None:
        """After the end, show the table the cards of `seat`, even if it folded or mucked."""
        seat = checked_seat("seat", seat, len(self._stacks))
        if self.to_act is not None:
            raise IllegalAction("cards can be revealed only once the hand is over", "hand-not-over")
        if not self._cards[seat]:
            raise IllegalAction(f"seat {seat} was not dealt in: it has no cards", "no-cards")
        events = (*self._events, *self._reveals)
        if any(event.seat == seat and event.type in ("show", "reveal") for event in events):
            raise IllegalAction(f"seat {seat} has shown its cards already", "already-shown")
        self._reveals += (Event("reveal", seat, 0, self._cards[seat]),)
        self._public = None

    def rabbit(self) -> None:
        """After the end, show the table the board's cards that were still to come."""
        if self.to_act is not None:
            raise IllegalAction(
                "the rest of the board is shown only after the hand", "hand-not-over"
            )
        streets = [street for street in self._streets_left() if street.board]
        if not streets or any(event.type == "rabbit" for event in self._reveals):
            raise IllegalAction("no card of the board is left to show", "no-rabbit")
        top = self._dealt
        for street in streets:
            for board in range(1 + self._stakes.two_boards):
                cards, top = self._deck[top : top + street.board], top + street.board
                self._reveals += (Event("rabbit", None, board, cards, street.name),)
        self._public = None

    def __repr__(self) -> str:
        title = f"{type(self).__name__} {self._variant.id}"
        if self.to_act is None:
            return f"<{title}, over: payoffs {self.payoffs}>"
        street = self._variant.streets[self._street].name
        pot = self._pot() + sum(self._bets)
        return f"<{title}, {street}: {pot} in the pot, seat {self.to_act} to act>"


def stakes_of(hand: PokerHand) -> Stakes:
    """The stakes that `hand` was dealt with."""
    return hand._stakes
