"""The course of a hand: deal a street, bet, and go on until the pots can be awarded.

Cards leave the top of the deck one at a time, round the seats that are still in, lowest seat
first; the board's follow, and none is burned. Only `_deal_down` and `_deal_board` touch the deck.
"""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.pots import unmatched
from cardtable.games.poker.showdown import Showdown
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import Street, Variant


class Streets(Showdown):
    """Dealing, and the steps between one round of betting and the next."""

    __slots__ = ()

    def __init__(self, variant: Variant, stakes: Stakes, deck: Sequence[Card]) -> None:
        self.to_act = self.payoffs = self._public = None
        self._variant = variant
        self._stakes = stakes
        self._limit = stakes.limit
        self._events = list(stakes.events)
        self._deck = tuple(deck)
        self._dealt = self._street = 0
        self._cards = [()] * len(stakes.stacks)
        self._board = self._pots = self._shares = ()
        self._stacks = list(stakes.stacks)
        self._bets = list(stakes.bets)
        self._live = list(stakes.players)
        self._able = list(stakes.able)
        self._depth = stakes.depth
        self._leader = stakes.opener
        self._deal(variant.streets[0])
        self._open_round(list(stakes.first_round), stakes.bet, stakes.small_bet)

    def _deal(self, street: Street) -> None:
        if street.down:
            self._deal_down(street.down)
        if street.board:
            self._deal_board(street)

    def _deal_down(self, count: int) -> None:
        top, players = self._dealt, len(self._live)
        self._dealt = end = top + count * players
        for seat in sorted(self._live):
            cards = self._deck[top:end:players]
            top += 1
            self._cards[seat] += cards
            self._events.append(Event("deal", seat, 0, cards, "", True))

    def _deal_board(self, street: Street) -> None:
        top = self._dealt
        self._dealt = top + street.board
        cards = self._deck[top : self._dealt]
        self._board += cards
        self._events.append(Event("board", None, 0, cards, street.name))

    def _end_round(self) -> None:
        bets = self._bets
        if self._bet:
            if bets.count(self._bet) < 2:
                self._refund(bets)
            self._bets = [0] * len(bets)
            self._depth -= self._bet
        streets = self._variant.streets
        if len(self._live) == 1:
            self._award({self._live[0]: 0})
        elif len(self._able) > 1 and self._street + 1 < len(streets):
            self._street += 1
            street = streets[self._street]
            self._deal(street)
            size = self._stakes.big_bet if street.big_bet else self._stakes.small_bet
            self._open_round(self._able.copy(), 0, size)
        elif len(self._able) == len(self._live):
            self._award(self._show_or_muck())
        else:
            self._run_out()

    def _run_out(self) -> None:
        """The betting has ended with a seat all-in: show, deal what is left, and pay."""
        # An ante that no other seat could match is no more a pot than such a bet is.
        self._refund(self._paid())
        self._show_all()
        for street in self._variant.streets[self._street + 1 :]:
            self._street += 1
            self._deal(street)
        self._award(self._strengths())

    def _refund(self, amounts: Sequence[int]) -> None:
        seat, chips = unmatched(amounts)
        if chips:
            self._stacks[seat] += chips
            self._events.append(Event("refund", seat, chips))
