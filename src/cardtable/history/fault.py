"""What is wrong with a recorded hand."""


class Fault(ValueError):
    """Why a recorded hand cannot be replayed.

    If one action is at fault, `action` is its index in the hand's `actions`. Otherwise it is
    `None`.
    """

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action


class FileFault(Fault):
    """A file that cannot be read, or cannot be read to its end. No one hand is at fault."""


class GameFault(Fault):
    """A hand of a game that this process does not know."""


class OtherGameFault(Fault):
    """Another room's hands of a game that is not read. They are told of once for their file."""

    def __init__(self, line: int, game: str, hands: int = 1) -> None:
        others = f", in this hand and {hands - 1:,} more" if hands > 1 else ""
        super().__init__(f"line {line}: {game:.80} is not a game that cardtable reads{others}")
        self.line, self.game, self.hands = line, game, hands
