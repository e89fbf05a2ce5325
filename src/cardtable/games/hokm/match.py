"""A match of Hokm: its sides, the draw for the first hakem, and who is hakem next."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.match import MatchRules, Standing
from cardtable.core.seats import SeatResolver
from cardtable.games.hokm.options import checked_options
from cardtable.games.hokm.seating import SEATINGS, HokmSeating


def _seating(players: int) -> HokmSeating:
    return SEATINGS[checked_options({"players": players}).players]


class HokmMatch(MatchRules):
    """Only one side scores in a hand, so the first to reach `target` wins, as by default."""

    most_skipped = 1
    skipped_for = "the draw for the hakem"

    def seats(self, players: int) -> SeatResolver:
        """Four players are two sides, with partners opposite. Fewer play each for themselves."""
        return _seating(players).resolver

    def opening(self, deck: Sequence[Card], players: int) -> tuple[Sequence[Card], int]:
        """Cards go face up round the table from seat 0, and the first ace makes the hakem."""
        seating = _seating(players)
        pack = seating.pack(deck)
        ace = next(place for place, card in enumerate(pack) if card.rank == "A")
        return pack[: ace + 1], seating.resolver.from_index(ace)

    def options(self, standing: Standing) -> dict[str, Any]:
        """The hakem stays until another side scores, so a redeal moves nobody."""
        hakem = standing.opener
        if standing.last_options is not None and standing.last_payoffs is not None:
            hakem = standing.last_options["hakem"]
            if any(standing.last_payoffs) and not standing.last_payoffs[hakem]:
                hakem = self.seats(standing.players).next_seat(hakem)
        return {**super().options(standing), "hakem": hakem}
