"""Steps through a PHH hand's actions, and lists the lapses that were forgiven on the way."""

from cardtable.history.fault import Fault
from cardtable.history.phh.actions import PhhAction
from cardtable.history.phh.fields import PhhHand

END = PhhAction("end")


class ActionCursor:
    """`next` is the action that is due, or `END`, and `at` is its index. Comments are skipped."""

    __slots__ = ("_actions", "_habits", "_lenient", "_players", "_texts", "at", "forgiven", "next")

    def __init__(self, phh: PhhHand, lenient: bool) -> None:
        self._actions = [*phh.moves, END]
        self._texts = phh.texts
        self._players = len(phh.stakes.stacks)
        self._lenient, self._habits = lenient, phh.habits
        self.forgiven: list[str] = []
        self.at = -1
        self.advance()

    def advance(self) -> None:
        """Step to the next action. Raises a `Fault` if it is malformed or names no player."""
        at = self.at + 1
        while (action := self._actions[at]) is None:
            at += 1
        self.at, self.next = at, action
        if action.fault:
            raise self.fault(action.fault)
        if action.seat >= self._players:
            raise self.fault(f"there is no p{action.seat + 1} among {self._players} players")

    def fault(self, reason: str) -> Fault:
        """Make a `Fault` that blames the action that is due."""
        if self.next is END:
            return Fault(f"the actions stop before the hand is decided: {reason}")
        return Fault(f"{self._texts[self.at]!r:.60}: {reason}", self.at)

    def forgive(self, reason: str, remedy: str) -> None:
        """Note a lapse that online rooms' logs are prone to; unless lenient, raise it."""
        if remedy in self._habits:
            return
        if not self._lenient:
            raise self.fault(reason)
        where = "at the end" if self.next is END else f"action {self.at}"
        self.forgiven.append(f"{where}: {reason}; {remedy}")
