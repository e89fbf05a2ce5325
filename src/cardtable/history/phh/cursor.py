"""A record's moves, taken in order, with what had to be forgiven on the way."""

from cardtable.history.fault import Fault
from cardtable.history.phh.actions import PhhAction
from cardtable.history.phh.fields import PhhHand

END = PhhAction("end")


class ActionCursor:
    """`next` is the move that is due, or `END`, and `at` its index. Comments are stepped over."""

    __slots__ = ("_lenient", "_moves", "_players", "_texts", "at", "forgiven", "next")

    def __init__(self, record: PhhHand, lenient: bool) -> None:
        self._moves = [*record.moves, END]
        self._texts = record.texts
        self._players = len(record.stakes.stacks)
        self._lenient = lenient
        self.forgiven: list[str] = []
        self.at = -1
        self.advance()

    def advance(self) -> None:
        """Be done with the move that is due."""
        at = self.at + 1
        while (move := self._moves[at]) is None:
            at += 1
        self.at, self.next = at, move
        if move.fault:
            raise self.fault(move.fault)
        if move.seat >= self._players:
            raise self.fault(f"there is no p{move.seat + 1} among {self._players} players")

    def fault(self, reason: str) -> Fault:
        """A fault of the move that is due."""
        if self.next is END:
            return Fault(f"the actions stop before the hand is decided: {reason}")
        return Fault(f"{self._texts[self.at]!r:.60}: {reason}", self.at)

    def forgive(self, reason: str, remedy: str) -> None:
        """Note a lapse that online rooms' logs are prone to; unless lenient, raise it."""
        if not self._lenient:
            raise self.fault(reason)
        where = "at the end" if self.next is END else f"action {self.at}"
        self.forgiven.append(f"{where}: {reason}; {remedy}")
