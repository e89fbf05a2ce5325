"""One round of betting: whose turn it is, what they may do, and what it does.

An action is checked in full before anything changes. A seat that has acted and still has chips
has matched the bet as it then stood, so its own bet says how far the bet has grown since.

`legal_actions` and `apply` run for every decision, so they handle a check or a call inline, without
calling other methods.
"""

from collections.abc import Sequence

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.events import Event
from cardtable.games.poker.actions import CALL, CHECK, FOLD, RAISES, DrawActions, Raise, read_bet
from cardtable.games.poker.engine.state import State

CAP = 4
"""Full wagers in a fixed-limit round."""

_NO_RAISE = {
    "cannot-cover": "a raise needs more chips than a call: call or fold",
    "not-reopened": "a short all-in does not reopen the betting: call or fold",
    "capped": "the betting is capped at a bet and three raises: call or fold",
    "nobody-can-call": "no opponent has the chips to call a raise",
}


class Betting(State):
    """The rules of a round, in no, pot and fixed limit."""

    __slots__ = ()

    def legal_actions(self) -> Sequence[Action]:
        """Fold, then check or call, then the least and the greatest raise, if there are any.

        Each whole amount between those two is legal too.
        """
        seat = self.to_act
        if seat is None:
            return []
        if self._asked:
            return DrawActions(self._cards[seat]) if self._asked == "draw" else self._answers(seat)
        mine = self._bets[seat]
        stay = CALL if self._bet > mine else CHECK
        least = self._bet + self._full_raise
        if least < self._depth:
            return [FOLD, stay, RAISES[least], RAISES[mine + self._stacks[seat]]]
        if least < self._stakes.fixed_depth + self._depth and self._wagers_left:
            return [FOLD, stay, RAISES[self._last_full + self._full_raise]]
        sizes = self._raise_sizes(seat)
        if isinstance(sizes, str):
            return [FOLD, stay]
        least, most = sizes
        if least == most:
            return [FOLD, stay, RAISES[least]]
        return [FOLD, stay, RAISES[least], RAISES[most]]

    def apply(self, action: str) -> None:
        """Play an action or its text, or raise `IllegalAction` and change nothing."""
        seat = self.to_act
        if seat is None:
            raise IllegalAction("the hand is over: nobody is to act", "hand-over")
        if self._asked:
            self._answer(seat, action)
            return
        owed = self._bet - self._bets[seat]
        if action is CALL and owed:
            stack = self._stacks[seat]
            if owed < stack:
                self._stacks[seat] = stack - owed
                self._bets[seat] = self._bet
                self._events.append(Event("call", seat, owed))
            else:
                self._stacks[seat] = 0
                self._bets[seat] += stack
                self._events.append(Event("call", seat, stack, (), "all-in"))
                self._retire(seat)
        elif action is CHECK and not owed:
            self._events.append(Event("check", seat))
        elif action is FOLD:
            self._events.append(Event("fold", seat))
            self._live.remove(seat)
            self._retire(seat)
        elif type(action) is Raise:
            self._raise(seat, action.amount)
        elif action is CALL:
            raise IllegalAction("there is no bet to call: check instead", "nothing-to-call")
        elif action is CHECK:
            cost = min(owed, self._stacks[seat])
            raise IllegalAction(f"a check is not free: a call is {cost}", "cannot-check", call=cost)
        else:
            self.apply(read_bet(action))
            return
        self._acted[seat] = True
        if self._waiting:
            self.to_act = self._waiting.pop(0)
        else:
            self._end_round()

    def _open_round(self, order: list[int], bet: int, full_raise: int) -> None:
        """Give the seats of `order` their turns, against a forced `bet` or none."""
        self._bet = self._last_full = bet
        self._full_raise = full_raise
        self._wagers_left = CAP - 1 if bet else CAP
        self._acted = [False] * len(self._stacks)
        self._waiting = order
        if len(order) < 2:
            self._excuse_last_seat()
        if order:
            self.to_act = self._leader = order.pop(0)
        else:
            self._end_round()

    def _end_round(self) -> None:
        """Go on to whatever follows the round."""
        raise NotImplementedError

    def _answers(self, seat: int) -> Sequence[Action]:
        """The legal actions when `seat` is asked something other than to bet or draw."""
        raise NotImplementedError

    def _answer(self, seat: int, text: str) -> None:
        """Play one of the actions that such a question offers."""
        raise NotImplementedError

    def _raise_sizes(self, seat: int) -> tuple[int, int] | str:
        """The least and the most that `seat` may raise to, or the rule that forbids a raise."""
        bet, bets, stacks = self._bet, self._bets, self._stacks
        most = bets[seat] + stacks[seat]
        if most <= bet:
            return "cannot-cover"
        for other in self._able:
            if other != seat and bets[other] + stacks[other] > bet:
                break
        else:
            # Until the bring-in is posted there is no bet, so any opponent can call some of one.
            if self._asked != "bring-in":
                return "nobody-can-call"
        if self._limit == "fixed":
            if not self._wagers_left:
                return "capped"
            if self._acted[seat] and 2 * (bet - bets[seat]) < self._full_raise:
                return "not-reopened"
            only = min(self._last_full + self._full_raise, most)
            return only, only
        least = bet + self._full_raise
        if self._acted[seat] and bet - bets[seat] < self._full_raise:
            return "not-reopened"
        if least >= most:
            return most, most
        if self._limit == "pot":
            return least, max(least, min(most, bet + self._pot_after_call(seat)))
        return least, most

    def _pot_after_call(self, seat: int) -> int:
        # In the first round, short blinds and a short bring-in count as whole.
        shortfall = 0 if self._street else self._stakes.shortfall
        if not self._street and (bring_in := self._stakes.bring_in):
            shortfall = sum(bring_in - e.amount for e in self._events if e.type == "bring-in")
        return self._pot() + sum(self._bets) + shortfall + self._bet - self._bets[seat]

    def _verify_raise(self, seat: int, amount: int) -> None:
        sizes = self._raise_sizes(seat)
        if isinstance(sizes, str):
            raise IllegalAction(_NO_RAISE[sizes], sizes)
        least, most = sizes
        if amount < least:
            message = f"raise {amount} is too small: the least is {least}"
            raise IllegalAction(message, "raise-too-small", amount=amount, least=least)
        if amount > most:
            message = f"raise {amount} is too large: the most is {most}"
            raise IllegalAction(message, "raise-too-large", amount=amount, most=most)

    def _raise(self, seat: int, amount: int) -> None:
        if not self._bet + self._full_raise <= amount < self._depth and not (
            self._last_full + self._full_raise == amount < self._stakes.fixed_depth + self._depth
            and self._wagers_left
            and self._limit == "fixed"
        ):
            self._verify_raise(seat, amount)
        able = self._able
        if self._limit == "fixed":
            self._count_wager(amount)
        elif amount - self._bet > self._full_raise:
            self._full_raise = amount - self._bet
        kind = "raise" if self._bet else "bet"
        self._stacks[seat] -= amount - self._bets[seat]
        self._bet = self._bets[seat] = amount
        self._leader = seat
        place = able.index(seat)
        self._waiting = able[place + 1 :] + able[:place]
        if self._stacks[seat]:
            self._events.append(Event(kind, seat, amount))
        else:
            self._events.append(Event(kind, seat, amount, (), "all-in"))
            self._retire(seat)

    def _count_wager(self, amount: int) -> None:
        """Fixed limit: half a bet or more is a full wager, and counts towards the cap."""
        if 2 * (amount - self._last_full) >= self._full_raise:
            if not self._last_full and not self._street and self._stakes.bring_in:
                # Completing the bring-in reopens the betting, however little it adds.
                self._acted = [False] * len(self._acted)
            self._last_full = amount
            self._wagers_left -= 1
            if not self._wagers_left and len(self._able) <= 2:
                self._wagers_left = -1

    def _retire(self, seat: int) -> None:
        """`seat` has folded or gone all-in, and has no more turns."""
        self._able.remove(seat)
        if len(self._able) < 2:
            self._excuse_last_seat()

    def _excuse_last_seat(self) -> None:
        """Drop the turn of the only seat with chips, unless another seat has bet more than it."""
        waiting = self._waiting
        if waiting and (len(self._live) == 1 or self._bets[waiting[0]] == max(self._bets)):
            waiting.clear()
