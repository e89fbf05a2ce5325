"""The end of a hand: who shows, who mucks, and who is paid.

Cards reach the table only through `show` events, and only a shown hand can win a contested pot.
"""

from collections.abc import Mapping
from operator import sub

from cardtable.core.events import Event
from cardtable.games.poker.betting import Betting
from cardtable.games.poker.pots import side_pots, split
from cardtable.games.poker.stakes import from_seat
from cardtable.games.poker.view import Pot


class Showdown(Betting):
    """Showing, and the award of the pots."""

    __slots__ = ()

    def _show_all(self) -> None:
        """Turn up every hand that is still in, as an all-in demands."""
        for seat in from_seat(self._leader, self._live):
            self._events.append(Event("show", seat, 0, self._cards[seat]))

    def _strengths(self) -> dict[int, int]:
        """The strength of each hand that is still in."""
        strength = self._variant.ranking.strength
        return {seat: strength(self._cards[seat], self._board) for seat in self._live}

    def _show_or_muck(self) -> dict[int, int]:
        """From the leader on, a hand shows unless one already shown beats it.

        Nobody is all-in, so there is one pot. Returns the strengths of the hands shown.
        """
        strength = self._variant.ranking.strength
        shown: dict[int, int] = {}
        best = 0
        for seat in from_seat(self._leader, self._live):
            cards = self._cards[seat]
            mine = strength(cards, self._board)
            if not shown or mine >= best:
                shown[seat] = best = mine
                self._events.append(Event("show", seat, 0, cards))
            else:
                self._events.append(Event("muck", seat))
        return shown

    def _slice_pot(self) -> tuple[Pot, ...]:
        """The main pot and the side pots as they stand."""
        if len(self._able) < len(self._live):
            return tuple(side_pots(self._paid(), self._live, sum(self._stakes.dead)))
        pot = self._pot()
        return (Pot(pot, tuple(sorted(self._live))),) if pot else ()

    def _winners(self, pot: Pot, strengths: Mapping[int, int]) -> list[int]:
        """The pot's best hands, in the order in which they get its odd chips."""
        winners: list[int] = []
        best = 0
        for seat in self._live:
            if seat in strengths and seat in pot.seats:
                if not winners or strengths[seat] > best:
                    winners, best = [seat], strengths[seat]
                elif strengths[seat] == best:
                    winners.append(seat)
        return winners

    def _award(self, strengths: Mapping[int, int]) -> None:
        """Pay each pot to the best of its own seats in `strengths`, and end the hand."""
        self._pots = self._slice_pot()
        shares = []
        for number, pot in enumerate(self._pots):
            winners = self._winners(pot, strengths)
            for place, chips in enumerate(split(pot.chips, len(winners))):
                if chips:
                    self._stacks[winners[place]] += chips
                    shares.append((number, winners[place], chips))
        self._shares = tuple(shares)
        self.payoffs = tuple(map(sub, self._stacks, self._stakes.starting_stacks))
        self.to_act = None
