"""The course of a hand: deal a street or draw, bet, and go on until the pots can be awarded.

`_asked` names any question that is not an ordinary turn of betting, and is "" again as soon as the
last answer is in.
"""

from collections.abc import Sequence

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.actions import RUN_ONCE, RUN_TWICE, read_action
from cardtable.games.poker.engine.draws import Draws
from cardtable.games.poker.engine.showdown import Showdown
from cardtable.games.poker.engine.state import Question
from cardtable.games.poker.engine.stud import Stud
from cardtable.games.poker.pots import unmatched
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import Street, Variant


class Streets(Stud, Draws, Showdown):
    """The steps between one round of betting and the next."""

    __slots__ = ()

    def __init__(self, variant: Variant, stakes: Stakes, deck: Sequence[Card]) -> None:
        self.to_act = self.payoffs = self._public = self._stretch = None
        self._variant = variant
        self._stakes = stakes
        self._limit = stakes.limit
        self._events = list(stakes.events)
        self._asked = ""
        if left_out := variant.left_out:
            deck = [card for card in deck if card not in left_out]
        self._deck = tuple(deck)
        self._dealt = self._street = 0
        self._cards = [()] * len(stakes.stacks)
        self._board = self._second_board = self._discards = self._reshuffled = ()
        self._pots = self._shares = self._reveals = ()
        self._stacks = list(stakes.stacks)
        self._bets = list(stakes.bets)
        self._live = list(stakes.players)
        self._able = list(stakes.able)
        self._depth = stakes.depth
        self._leader = self._opener = stakes.opener
        self._deal(variant.streets[0])
        if variant.bring_in:
            self._open_stud_round(stakes.small_bet)
        else:
            self._open_round(list(stakes.first_round), stakes.bet, stakes.first_raise)

    def _end_round(self) -> None:
        bets = self._bets
        if self._bet:
            if bets.count(self._bet) < 2:
                self._refund(bets)
            self._bets = [0] * len(bets)
            self._depth -= self._bet
        variant = self._variant
        if len(self._live) == 1:
            self._award_last_seat()
        elif self._street + 1 == len(variant.streets):
            if len(self._able) == len(self._live):
                self._show_down()
            else:
                self._run_out()
        elif (street := variant.streets[self._street + 1]).draw:
            self._street += 1
            self._ask("draw")
        elif len(self._able) > 1:
            self._street += 1
            self._deal(street)
            size = self._stakes.big_bet if street.big_bet else self._stakes.small_bet
            if variant.bring_in:
                self._open_stud_round(size)
            else:
                self._open_round(self._able.copy(), 0, size)
        else:
            self._run_out()

    def _refund(self, amounts: Sequence[int]) -> None:
        seat, chips = unmatched(amounts)
        if chips:
            self._stacks[seat] += chips
            self._events.append(Event("refund", seat, chips))

    def _ask(self, question: Question) -> None:
        """Put `question` to each seat that is still in, from the button's left."""
        self._asked = question
        self._bet = 0
        self.to_act, *self._waiting = self._live

    def _answers(self, seat: int) -> Sequence[Action]:
        if self._asked == "run":
            return [RUN_ONCE, RUN_TWICE]
        return self._bring_in_actions(seat)

    def _answer(self, seat: int, text: str) -> None:
        if self._asked == "draw":
            self._draw(seat, text)
            if self._waiting:
                self.to_act = self._waiting.pop(0)
            else:
                self._end_draw()
        elif self._asked == "run":
            self._vote(seat, read_action(text))
        else:
            self._bring_in(seat, read_action(text))

    def _end_draw(self) -> None:
        self._deal_replacements()
        self._asked, self._discards = "", ()
        big = self._variant.streets[self._street].big_bet
        size = self._stakes.big_bet if big else self._stakes.small_bet
        self._open_round(self._able.copy(), 0, size)

    def _run_out(self) -> None:
        """The betting has ended with a seat all-in: show, deal what is left, and pay."""
        # The part of an ante that no other seat could match is refunded, like an uncalled bet.
        self._refund(self._paid())
        self._show_all()
        to_come = sum(street.board for street in self._streets_left())
        if self._stakes.run_twice and to_come and self._deck_holds(2 * to_come):
            self._ask("run")
        else:
            self._deal_out(twice=False)

    def _vote(self, seat: int, action: Action) -> None:
        if action is not RUN_ONCE and action is not RUN_TWICE:
            message = "the betting is over: choose run-once or run-twice"
            raise IllegalAction(message, "must-choose-runs")
        self._events.append(Event(action.verb, seat))
        if action is RUN_TWICE and self._waiting:
            self.to_act = self._waiting.pop(0)
        else:
            self._asked = ""
            self._deal_out(twice=action is RUN_TWICE)

    def _streets_left(self) -> tuple[Street, ...]:
        return self._variant.streets[self._street + 1 :]

    def _deal_out(self, twice: bool) -> None:
        streets, shared = self._streets_left(), self._board
        for street in streets:
            self._street += 1
            self._deal(street)
        if twice:
            self._second_board = shared
            for street in streets:
                self._deal_second_board(street)
        if streets and streets[-1].down and not self._board:
            # Stud's last card came face down, after the hands were turned up.
            self._show_all()
        self._show_down()
