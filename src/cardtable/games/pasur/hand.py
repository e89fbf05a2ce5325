"""A hand of Pasur as its players meet it: the legal actions, the refusals and the views.

An action is checked in full before anything changes. A refusal mentions only what the seat to act
may know.
"""

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.events import seen_by
from cardtable.games.pasur.actions import play, read, refusal
from cardtable.games.pasur.captures import moves
from cardtable.games.pasur.options import check_seat
from cardtable.games.pasur.state import PasurState
from cardtable.games.pasur.view import PasurView


class PasurHand(PasurState):
    """One deal of Pasur.

    >>> from cardtable import new_hand, shuffled_deck
    >>> hand = new_hand("pasur", deck=shuffled_deck("table-7"))
    >>> hand.to_act, hand.view(None).held, hand.view(None).stock
    (0, (4, 4), 40)
    """

    __slots__ = ()

    def __repr__(self) -> str:
        turn = f"payoffs {self.payoffs}" if self.to_act is None else f"seat {self.to_act} to act"
        return f"<pasur hand: pool {self._pool}, stock {len(self._stock)}, {turn}>"

    def legal_actions(self) -> list[Action]:
        """Every legal action, in fresh-deck order. Each possible capture is a separate action."""
        if self.to_act is None:
            return []
        return [play(card, taken) for card, taken in moves(self._cards[self.to_act], self._pool)]

    def apply(self, action: str) -> None:
        """Play an action or its text, or raise `IllegalAction` and change nothing."""
        seat = self.to_act
        if seat is None:
            raise IllegalAction("the hand is over: deal another", "hand-over")
        card, taken = move = read(action)
        if card not in self._cards[seat]:
            message = f"seat {seat} does not hold {card}: choose among its own cards"
            raise IllegalAction(message, "not-held", card=str(card))
        if move not in moves((card,), self._pool):
            raise refusal(card, taken, self._pool)
        self._play(seat, card, taken)

    def view(self, seat: int | None) -> PasurView:
        """What `seat` may know; `None` is a spectator."""
        options, sides = self._options, self._seating.sides
        if seat is not None:
            check_seat("seat", seat, options.players)
        return PasurView(
            game="pasur",
            seat=seat,
            to_act=self.to_act,
            cards=() if seat is None else tuple(self._cards[seat]),
            board=tuple(self._pool),
            legal=tuple(self.legal_actions()) if seat == self.to_act else (),
            events=seen_by(self._events, seat),
            payoffs=self.payoffs,
            players=options.players,
            dealer=options.dealer,
            sides=sides,
            held=tuple(map(len, self._cards)),
            stock=len(self._stock),
            buried=self._buried,
            piles=tuple(self._piles),
            surs=tuple(self._surs),
            last_capture=None if self._last_taker is None else sides[self._last_taker],
            last_batch=not self._stock,
            scores=options.scores,
            surs_cancel=options.surs_cancel,
            sur_limit=options.sur_limit,
            last_batch_sur=options.last_batch_sur,
            picture_sur=options.picture_sur,
            target=options.target,
            count=self._count,
        )
