"""The one way that a table or the room says no."""


class Refusal(Exception):
    """A request that changes nothing. `code` is for programs and the message for people."""

    def __init__(self, code: str, message: str, /, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
