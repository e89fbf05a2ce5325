"""What is wrong with a recorded hand."""


class Fault(ValueError):
    """A hand that cannot be replayed. `action` indexes its `actions`, if the fault is in one."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action


class FileFault(Fault):
    """A file that cannot be read, or no further. No hand is to blame."""


class GameFault(Fault):
    """A hand of a game that this process does not know."""
