"""Which game comes next, at a table that plays several in rotation or by dealer's choice."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardtable.games.poker.blinds import left_of
from cardtable.table.players import Player
from cardtable.table.poker.settings import PokerSettings

CHOOSING_SECONDS = 15


class Mix(Struct, omit_defaults=True):
    """How far a table has come through its games."""

    game: str = ""
    hands_left: int = 0
    rounds: int = 0
    chooser: int = -1
    """The seat that chose last."""
    picks: dict[int, str] = {}

    def next_hand(self, settings: PokerSettings, ready: Sequence[Player]) -> str:
        """Count one more hand, and return its game."""
        if not settings.mix:
            self.game = ""
            return settings.game
        if self.game not in settings.games or not self.hands_left:
            chooser = self._chooser(settings, ready)
            self.game = self._following(settings, chooser) or self.game
            if chooser:
                self.chooser = chooser.seat
                self.picks.pop(chooser.seat, None)
            self.hands_left = settings.hands_per_game or len(ready)
            self.rounds += 1
        self.hands_left -= 1
        return self.game

    def hold(self, settings: PokerSettings, ready: Sequence[Player]) -> float:
        """Seconds to wait for a person whose pick is due."""
        chooser = None if self.hands_left else self._chooser(settings, ready)
        return CHOOSING_SECONDS if chooser and not self._following(settings, chooser) else 0

    def fields(self, settings: PokerSettings, ready: Sequence[Player]) -> dict[str, Any] | None:
        if not settings.mix:
            return None
        chooser = self._chooser(settings, ready)
        return {
            "handsLeft": self.hands_left if self.game in settings.games else 0,
            "next": self._following(settings, chooser),
            "chooser": chooser.seat if chooser else None,
        }

    def _chooser(self, settings: PokerSettings, ready: Sequence[Player]) -> Player | None:
        if settings.mix != "choice" or self.game not in settings.games or not ready:
            return None
        seated = {player.seat: player for player in ready}
        return seated[left_of(self.chooser, seated)]

    def _following(self, settings: PokerSettings, chooser: Player | None) -> str | None:
        games = settings.games
        if self.game not in games:
            return settings.game if settings.game in games else games[0]
        if settings.mix == "rotation":
            return games[(games.index(self.game) + 1) % len(games)]
        if chooser and chooser.bot:
            return games[self.rounds % len(games)]
        pick = self.picks.get(chooser.seat) if chooser else None
        return pick if pick in games else None
