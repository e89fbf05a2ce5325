"""The end of a hand: who shows, who mucks, and who is paid each main pot and side pot.

Down cards reach the table only through `show` events. A hand is mucked only if it can win nothing.
"""

from collections.abc import Mapping, Sequence
from operator import sub

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.engine.state import State
from cardtable.games.poker.engine.stud import ace_low
from cardtable.games.poker.pots import side_pots, split
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.stakes import from_seat
from cardtable.games.poker.view import Half, Pot

Strengths = Mapping[int, int]
"""By seat. Greater wins; a low of 0 does not qualify."""


class Showdown(State):
    """Showing, and the award of the pots."""

    __slots__ = ()

    def _show_all(self) -> None:
        """Turn up every hand that is still in, as an all-in or a second board demands."""
        for seat in from_seat(self._leader, self._live):
            self._events.append(Event("show", seat, 0, self._cards[seat]))

    def _show_or_muck(self, highs: Strengths, lows: Strengths) -> None:
        """From the leader on, a hand shows if it wins or ties something against those shown.

        Nobody is all-in, so there is one pot.
        """
        best, best_low = 0, 1
        for seat in from_seat(self._leader, self._live):
            shows = False
            if highs[seat] >= best:
                shows, best = True, highs[seat]
            if lows and lows[seat] >= best_low:
                shows, best_low = True, lows[seat]
            self._events.append(
                Event("show", seat, 0, self._cards[seat]) if shows else Event("muck", seat)
            )

    def _strengths(self, ranking: Ranking, board: Sequence[Card]) -> Strengths:
        """The strength of each hand that is still in. A seat left out wins nothing."""
        strength, hands = ranking.strength, self._cards
        return {seat: strength(hands[seat], board) for seat in self._live}

    def _show_down(self) -> None:
        """Compare the hands on each board, pay every pot, and end the hand."""
        variant = self._variant
        self._pots = pots = self._slice_pot()
        boards = self._boards()
        none_all_in = len(self._able) == len(self._live)
        if none_all_in and self._second_board:
            self._show_all()
        for run, board in enumerate(boards):
            highs = self._strengths(variant.ranking, board)
            lows = self._strengths(variant.low, board) if variant.low else {}
            if none_all_in and not self._second_board:
                self._show_or_muck(highs, lows)
            for number, pot in enumerate(pots):
                chips = split(pot.chips, len(boards))[run] if self._second_board else pot.chips
                if lows and any(map(lows.get, pot.seats)):
                    self._pay(number, chips - chips // 2, highs, "high", run)
                    self._pay(number, chips // 2, lows, "low", run)
                else:
                    self._pay(number, chips, highs, None, run)
        self._finish()

    def _boards(self) -> tuple[tuple[Card, ...], ...]:
        return (self._board, self._second_board) if self._second_board else (self._board,)

    def _award_last_seat(self) -> None:
        """Pay the whole pot to the one seat that has not folded."""
        seat, chips = self._live[0], self._pot()
        if chips:
            self._pots = (Pot(chips, (seat,)),)
            self._shares = ((0, seat, chips, None, 0),)
            self._stacks[seat] += chips
        self._finish()

    def _finish(self) -> None:
        self.payoffs = tuple(map(sub, self._stacks, self._stakes.starting_stacks))
        self.to_act = None

    def _slice_pot(self) -> tuple[Pot, ...]:
        """The main pot and the side pots as they stand."""
        if len(self._able) < len(self._live):
            return tuple(side_pots(self._paid(), self._live, sum(self._stakes.dead)))
        pot = self._pot()
        return (Pot(pot, tuple(sorted(self._live))),) if pot else ()

    def _winners(self, pot: Pot, strengths: Strengths) -> list[int]:
        """The pot's best hands, from the button's left."""
        winners: list[int] = []
        best = 0
        for seat in self._live:
            if seat in strengths and seat in pot.seats:
                if not winners or strengths[seat] > best:
                    winners, best = [seat], strengths[seat]
                elif strengths[seat] == best:
                    winners.append(seat)
        return winners

    def _odd_chip_order(self, winners: list[int], low: bool) -> list[int]:
        """Order stud's winners for odd chips: by highest card, or for a low by lowest card.

        The other games go by the button, which plays no part in stud.
        """
        if low:
            return sorted(winners, key=lambda seat: min(map(ace_low, self._cards[seat])))
        return sorted(winners, key=lambda seat: max(self._cards[seat]), reverse=True)

    def _pay(self, pot: int, chips: int, strengths: Strengths, half: Half | None, run: int) -> None:
        """Share `chips` of a pot among the best of its own seats."""
        winners = self._winners(self._pots[pot], strengths)
        if chips % len(winners) and self._variant.bring_in:
            winners = self._odd_chip_order(winners, half == "low" or self._variant.lowball)
        for place, share in enumerate(split(chips, len(winners))):
            if share:
                self._stacks[winners[place]] += share
                self._shares += ((pot, winners[place], share, half, run),)
