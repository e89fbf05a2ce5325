"""A match of Pasur: its sides, and who deals next."""

from typing import Any

from cardtable.core.match import MatchRules, Standing
from cardtable.core.seats import SeatResolver
from cardtable.games.pasur.seating import seating_for


class PasurMatch(MatchRules):
    """A side wins when it has reached `target` and leads alone, as by default."""

    rest_seconds = 14

    # Misdeals are rare, so no honest run of them comes near this.
    most_skipped = 20

    def seats(self, players: int) -> SeatResolver:
        """Four players are two sides, with partners opposite. Fewer play each for themselves."""
        return seating_for(players).resolver

    def options(self, standing: Standing) -> dict[str, Any]:
        """The last seat deals first, and the deal moves on after each hand that is played."""
        seats = self.seats(standing.players)
        last = standing.last_options
        dealer = seats.from_index(-1) if last is None else seats.next_seat(last["dealer"])
        return {**super().options(standing), "dealer": dealer, "scores": list(standing.scores)}
