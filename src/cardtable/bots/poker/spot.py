"""The bet that a seat faces, and how it can answer, in any poker game and limit.

Every action made here is legal: a wished-for size is moved into the range that the view offers.
"""

from cardtable.core.actions import Action
from cardtable.games.poker.view import PokerView

# A raise of more than this share of the seat's chips becomes an all-in.
_ALL_IN_SHARE = 0.7


class Spot:
    """The figures that a player weighs, from the view of the seat to act."""

    def __init__(self, view: PokerView) -> None:
        seat = view.to_act
        assert seat is not None
        count = len(view.stacks)
        rivals = [other for other in range(count) if view.in_hand[other] and other != seat]
        order = [(view.button + 1 + step) % count for step in range(count)]
        after = order[order.index(seat) + 1 :]

        self.big_blind = view.big_blind
        self.stack = view.stacks[seat]
        self.to_call = view.to_call
        self.bet = max(view.bets)
        # Chips bet beyond what this seat can match are not its to win.
        self.pot = view.pot + sum(min(bet, view.bets[seat] + self.to_call) for bet in view.bets)
        self.pot_odds = self.to_call / max(1, self.pot + self.to_call)
        self.rivals = len(rivals)
        self.in_position = not any(view.stacks[other] for other in after if other in rivals)
        self.raises = _raises_this_round(view)
        self._offered = {action.verb: action for action in view.legal}
        self._amounts = [action.amount for action in view.legal if action.verb == "raise"]
        self._all_in = view.bets[seat] + self.stack

    def give_up(self) -> Action:
        """Fold, unless a check is free or the bring-in is due."""
        return self._first("check", "bring-in", "fold")

    def stay(self) -> Action:
        """Check, call or bring in."""
        return self._first("check", "bring-in", "call")

    def raise_to(self, amount: int) -> Action:
        """Raise as near to `amount` as the rules allow, or stay if they allow no raise."""
        if not self._amounts:
            return self.stay()
        if amount > _ALL_IN_SHARE * self._all_in:
            amount = self._all_in
        amount = max(self._amounts[0], min(amount, self._amounts[-1]))
        return Action(f"raise {amount}", amount, ())

    def raise_by(self, pot_share: float) -> Action:
        """Raise to a round number, by about this share of the pot as it would be after a call."""
        return self.raise_to(round_chips(self.bet + pot_share * (self.pot + self.to_call)))

    def _first(self, *verbs: str) -> Action:
        return next(self._offered[verb] for verb in verbs if verb in self._offered)


def round_chips(chips: float) -> int:
    """A nearby amount that a person would name.

    >>> [round_chips(chips) for chips in (7.4, 27, 63, 238, 1730)]
    [7, 25, 60, 250, 1700]
    """
    power = 10 ** (len(str(int(chips / 4))) - 1)
    step: int = 5 * power if 20 * power <= chips else power
    return step * round(chips / step)


def _raises_this_round(view: PokerView) -> int:
    raises = 0
    for event in reversed(view.events):
        if event.type in ("deal", "board", "discard", "stand-pat"):
            break
        raises += event.type in ("bet", "raise")
    return raises
