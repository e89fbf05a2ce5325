"""What is wrong with a recorded hand."""


class Fault(ValueError):
    """A hand that cannot be replayed. `action` indexes its `actions`, if the fault is in one."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action
