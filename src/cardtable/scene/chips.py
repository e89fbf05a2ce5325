"""The stacks and the button of a scene's table, from one hand to the next.

Seats keep their numbers: every list has one entry a seat, up to the highest that is occupied.
"""

from collections.abc import Sequence
from typing import Any

from cardtable.games.poker.blinds import Positions, left_of, move_blinds


class Chips:
    """What each seat has between hands, and where the blinds were last."""

    def __init__(self, seats: Sequence[int], stack: int) -> None:
        self.stacks = [stack if seat in seats else None for seat in range(max(seats) + 1)]
        self._positions: Positions | None = None
        self._button = -1

    @property
    def ready(self) -> set[int]:
        """The seats that have chips."""
        return {seat for seat, stack in enumerate(self.stacks) if stack}

    def move_button(self, *, blinds: bool) -> dict[str, Any]:
        """Move on by one hand, and give that hand's options."""
        ready, stacks = self.ready, [stack or None for stack in self.stacks]
        if not blinds:
            self._button = left_of(self._button, ready)
            return {"stacks": stacks, "button": self._button}
        lineup = move_blinds(len(self.stacks), self._positions, ready, set(), set())
        at = self._positions = lineup.positions
        return {
            "stacks": stacks,
            "button": at.button,
            "blind_seats": [at.small if at.small in ready else None, at.big],
        }

    def settle(self, payoffs: Sequence[int]) -> None:
        """Move the chips of a finished hand."""
        self.stacks = [
            None if stack is None else stack + payoff
            for stack, payoff in zip(self.stacks, payoffs, strict=True)
        ]
