"""A hand that plays itself from a record. The engine judges every turn; this only asks it."""

from msgspec.structs import replace

from cardtable.core.actions import Action, IllegalAction
from cardtable.games.poker.actions import BRING_IN, CALL, CHECK, FOLD, RAISES, RUN_TWICE, STAND_PAT
from cardtable.games.poker.view import PokerView
from cardtable.history.phh.actions import PhhAction
from cardtable.history.phh.cursor import END
from cardtable.history.phh.dealt import Held
from cardtable.history.phh.fields import Amount, PhhHand, in_chips
from cardtable.history.phh.shown import Shown

_DUE = {
    "": "bet, check, call or fold",
    "bring-in": "bring in or complete",
    "draw": "discard or stand pat",
    "run": "agree to run it twice",
}
_VERBS = {"": ("f", "cc", "cbr"), "bring-in": ("pb", "cbr"), "draw": ("sd",), "run": ("rt",)}
_PLAIN = {"f": FOLD, "pb": BRING_IN, "rt": RUN_TWICE}


class ReplayedHand(Shown):
    """Made already played to its end, or else a `Fault` is raised."""

    __slots__ = ("_thrown",)

    def __init__(self, record: PhhHand, lenient: bool) -> None:
        super().__init__(record, lenient)
        cursor = self._cursor
        while (seat := self.to_act) is not None:
            if self._asked in ("draw", "run"):
                self._take_asides()
            move = cursor.next
            if move.seat != seat or move.verb not in _VERBS[self._asked]:
                self._pass_over(seat, move)
                continue
            action = self._checked(seat, move)
            # Playing it may deal the next street, which reads on.
            cursor.advance()
            self.apply(action)
        while (move := cursor.next) is not END:
            if move.verb not in ("sm", "cc"):
                raise cursor.fault("the hand is over")
            cursor.forgive("the hand is over", "ignored")
            self._name(move.seat, move.cards)
            cursor.advance()

    def finishing_stacks(self) -> tuple[Amount | None, ...]:
        """In the record's own money. An unknown stack is `None`."""
        record = self._record
        if not record.places and not record.unknown_stacks:
            return tuple(self._stacks)
        return tuple(
            None if seat in record.unknown_stacks else record.amount(chips)
            for seat, chips in enumerate(self._stacks)
        )

    def forgiven(self) -> tuple[str, ...]:
        """Each lapse that was let through, and what was done about it."""
        return tuple(self._cursor.forgiven)

    def open_view(self) -> PokerView:
        """A spectator's view, but with the cards of private events face up."""
        view = self.view(None)
        return replace(view, events=(*self._events, *view.events[len(self._events) :]))

    def _pass_over(self, seat: int, move: PhhAction) -> None:
        """The record's next move is no answer to what `seat` is asked."""
        cursor, who = self._cursor, f"p{seat + 1}"
        if move.seat == seat or move.seat < 0:
            reason = f"{who} is to {_DUE[self._asked]}"
        else:
            reason = f"it is {who}'s turn"
        in_play = self._able if move.verb in _VERBS[""] else self._live
        if move is END or self._asked or (move.seat >= 0 and move.seat not in in_play):
            raise cursor.fault(reason)
        if move.verb in ("pb", "rt"):
            raise cursor.fault(reason)
        free = self._bets[seat] == self._bet
        cursor.forgive(reason, f"{who} {'checks' if free else 'folds'}")
        self.apply(CHECK if free else FOLD)

    def _checked(self, seat: int, move: PhhAction) -> Action:
        """The engine's action for a move of the right kind, which it will not refuse."""
        if move.verb == "cc":
            return CALL if self._bet > self._bets[seat] else CHECK
        if move.verb == "cbr":
            chips = in_chips(move.amount, self._record.places)
            # PokerKit writes an all-in for no more than the bring-in as a completion.
            if self._asked == "bring-in" and chips == self._stacks[seat] <= self._bet:
                return _PLAIN["pb"]
            return RAISES[self._checked_raise(seat, chips)]
        if move.verb == "sd":
            self._name(seat, move.cards)
            self._thrown: Held = move.cards
            held: Held = self._cards[seat]
            if move.cards.count(None) > held.count(None):
                raise self._cursor.fault(f"p{seat + 1} does not hold so many unknown cards")
            return STAND_PAT
        return _PLAIN[move.verb]

    def _draw(self, seat: int, action: str) -> None:
        # No action can name an unknown card, so a discard's cards come beside it.
        if self._thrown:
            self._discard(seat, self._thrown)
        else:
            super()._draw(seat, action)

    def _checked_raise(self, seat: int, chips: int) -> int:
        cursor, money = self._cursor, self._record.amount
        if chips > (most := self._bets[seat] + self._stacks[seat]):
            raise cursor.fault(f"p{seat + 1} has only {money(most)} to bet")
        if chips <= self._bet:
            raise cursor.fault(f"a bet or raise must go above {money(self._bet)}")
        if self._asked and self._is_complete():
            raise cursor.fault("the bring-in is a whole bet already, so it cannot be completed")
        try:
            super()._verify_raise(seat, chips)
        except IllegalAction as refusal:
            reason = str(refusal)
            if least := int(refusal.details.get("least", 0)):
                others = (other for other in self._live if other != seat)
                if all(self._bets[other] + self._stacks[other] <= chips for other in others):
                    return least
                reason = f"too small: the least is {money(least)}"
            elif most := int(refusal.details.get("most", 0)):
                reason = f"too large: the most is {money(most)}"
            cursor.forgive(reason, "it plays as written")
        return chips

    def _verify_raise(self, seat: int, amount: int) -> None:
        """`_checked_raise` has asked the engine already, while the move was still at hand."""
