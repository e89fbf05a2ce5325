"""A recorded showdown: the record says who shows and who mucks, and the engine pays the pots.

A known hand beats an unknown one, which beats a muck. A later muck beats an earlier one, since
the last seat with a claim to a pot has won it already.
"""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.engine.showdown import Strengths
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.view import Award, Half
from cardtable.history.phh.dealt import Dealt
from cardtable.history.phh.fields import PhhHand


class Shown(Dealt):
    """Shows and mucks from a record."""

    __slots__ = ("_mucked", "_shown")

    def __init__(self, record: PhhHand, lenient: bool) -> None:
        self._shown: set[int] = set()
        self._mucked: list[int] = []
        super().__init__(record, lenient)

    def _is_contested(self) -> bool:
        return len(self._live) - len(self._mucked) > 1

    def _take_asides(self) -> None:
        cursor = self._cursor
        while len(self._able) < 2:
            move = cursor.next
            if move.verb == "sm":
                self._take_show()
            elif move.verb == "cc" and [move.seat] == self._able:
                cursor.advance()
            else:
                return

    def _take_show(self) -> None:
        cursor = self._cursor
        move, seat = cursor.next, cursor.next.seat
        if seat not in self._live or seat in self._mucked:
            raise cursor.fault(f"p{seat + 1} has given up its cards")
        if move.cards or move.as_dealt:
            held = len(self._cards[seat])
            if move.cards and len(move.cards) != held:
                raise cursor.fault(f"p{seat + 1} holds {held} cards, not {len(move.cards)}")
            self._name(seat, move.cards)
            self._show(seat)
        elif self._is_contested():
            self._mucked.append(seat)
            self._events.append(Event("muck", seat))
        else:
            cursor.forgive("the hand is over", "ignored")
        cursor.advance()

    def _show(self, seat: int) -> None:
        self._shown.add(seat)
        event = Event("show", seat, 0, self._cards[seat])
        if event not in self._events:
            self._events.append(event)

    def _show_all(self) -> None:
        self._take_asides()

    def _show_or_muck(self, highs: Strengths, lows: Strengths) -> None:
        """The record has chosen already."""

    def _take_last_shows(self) -> None:
        cursor = self._cursor
        all_in = len(self._able) < len(self._live)
        while (move := cursor.next).verb == "sm":
            claims = move.seat in self._live and move.seat not in self._mucked
            if not self._yet_to_show() and not (
                claims and (all_in or move.seat not in self._shown)
            ):
                return
            self._take_show()

    def _yet_to_show(self) -> list[int]:
        if not self._is_contested():
            return []
        return [seat for seat in self._live if seat not in self._shown and seat not in self._mucked]

    def _show_down(self) -> None:
        cursor = self._cursor
        self._take_last_shows()
        for seat in self._yet_to_show():
            cursor.forgive(f"p{seat + 1} is yet to show or muck", "the cards count as dealt")
            self._show(seat)
        for pot in self._slice_pot():
            claims = [seat for seat in pot.seats if seat not in self._mucked]
            if len(claims) > 1 and not any(map(self._is_known, claims)):
                cursor.forgive("no hand at the showdown is known", "those still in share the pot")
                break
        super()._show_down()

    def _is_known(self, seat: int) -> bool:
        """Whether the seat's hand can be ranked."""
        return (
            seat not in self._mucked
            and self._is_contested()
            and None not in self._cards[seat] + self._board + self._second_board
        )

    def _strengths(self, ranking: Ranking, board: Sequence[Card]) -> Strengths:
        strengths = {
            seat: ranking.strength(self._cards[seat], board) if self._is_known(seat) else 0
            for seat in self._live
        }
        if ranking is self._variant.ranking:
            strengths.update({seat: -1 - n for n, seat in enumerate(reversed(self._mucked))})
        return strengths

    def _odd_chip_order(self, winners: list[int], low: bool) -> list[int]:
        return super()._odd_chip_order(winners, low) if self._is_known(winners[0]) else winners

    def _award(self, pot: int, seat: int, chips: int, half: Half | None, run: int) -> Award:
        if self._is_known(seat):
            return super()._award(pot, seat, chips, half, run)
        return Award(pot, seat, chips, None, half, run)
