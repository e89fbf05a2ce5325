"""A poker table's chips: stacks, buy-ins and who owes a blind.

Stacks change only when a hand is settled, so a hand that is void has cost nobody anything.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardtable.core.hand import View
from cardtable.games.poker.view import PokerView
from cardtable.table.blinds import Positions, next_lineup
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.settings import PokerSettings


class Stake(Struct, omit_defaults=True):
    """One seat's chips and its standing with the blinds."""

    stack: int
    owes: bool = False
    """Is new, or has missed a blind."""
    waits: bool = False
    """Would rather wait for the big blind than post one."""


class Ring(Struct, tag="ring"):
    """A game that people join and leave as they like."""

    settings: PokerSettings
    stakes: dict[int, Stake] = {}
    positions: Positions | None = None

    def sit(self, player: Player) -> None:
        """Buy in. Whoever replaces a bot takes its place in the order of blinds, debt and all."""
        replaced = self.stakes.get(player.seat)
        owes = replaced.owes if replaced else self.positions is not None
        self.stakes[player.seat] = Stake(self.settings.stack, owes)

    def stand(self, player: Player) -> None:
        """Take the player's chips off the table."""
        del self.stakes[player.seat]

    def come_back(self, player: Player, *, wait: bool) -> None:
        """Choose between posting a blind that is owed and waiting for it."""
        self.stakes[player.seat].waits = wait

    def can_rebuy(self, player: Player) -> bool:
        """Whether the player is out of chips."""
        return not self.stakes[player.seat].stack

    def rebuy(self, player: Player) -> int:
        """Buy in again, and return the chips bought."""
        if not self.can_rebuy(player):
            raise Refusal("cannot-rebuy", "you can rebuy only when you are out of chips")
        self.stakes[player.seat].stack = self.settings.stack
        return self.settings.stack

    def is_ready(self, player: Player) -> bool:
        """Whether the player wants cards and can pay for them."""
        return not player.sitting_out and (player.bot is not None or not self.can_rebuy(player))

    def line_up(self, ready: Sequence[Player]) -> tuple[frozenset[int], dict[str, Any]]:
        """Move the button on. Return the seats to deal to, and the hand's options."""
        size, stakes = self.settings.seats, self.stakes
        lineup = next_lineup(
            size,
            self.positions,
            ready={player.seat for player in ready},
            owing={seat for seat, stake in stakes.items() if stake.owes},
            waiting={seat for seat, stake in stakes.items() if stake.waits},
        )
        self.positions = at = lineup.positions
        for seat, stake in stakes.items():
            if seat in lineup.dealt:
                stake.owes = stake.waits = False
            elif seat in lineup.missed:
                stake.owes = True
        return lineup.dealt, {
            "stacks": [stakes[s].stack if s in lineup.dealt else None for s in range(size)],
            "button": at.button,
            "blinds": list(self.settings.blinds),
            "blind_seats": [at.small if at.small in lineup.dealt else None, at.big],
            "posts": sorted(lineup.posts),
            "ante": self.settings.ante,
            "limit": self.settings.limit,
        }

    def settle(self, payoffs: Sequence[int]) -> None:
        """Move the chips of a finished hand."""
        for seat, stake in self.stakes.items():
            stake.stack += payoffs[seat]

    def rest(self, view: View) -> float:
        """Seconds to leave a finished hand on the table: enough to watch it out and read it."""
        assert isinstance(view, PokerView)
        types = [event.type for event in view.events]
        if "show" not in types:
            return 2.5
        run_out = types[types.index("show") :].count("board")
        return 6 + 1.2 * run_out + len(view.pots) - 1

    def absent_action(self, view: View) -> str:
        """What the table plays for someone who does not."""
        return "check" if "check" in view.legal else "fold"

    def seat_fields(self, player: Player) -> dict[str, Any]:
        """What the whole table is told of a seat."""
        return {"waiting": self.stakes[player.seat].owes}

    def table_fields(self, view: View | None, in_play: Sequence[int]) -> dict[str, Any]:
        """What the whole table is told. `in_play` are the seats of a hand that is still open."""
        size = self.settings.seats
        stacks = [self.stakes[s].stack if s in self.stakes else 0 for s in range(size)]
        if not isinstance(view, PokerView):
            return {"stacks": stacks, "bets": [0] * size, "pot": 0}
        for seat in in_play:
            stacks[seat] = view.stacks[seat]
        return {"stacks": stacks}
