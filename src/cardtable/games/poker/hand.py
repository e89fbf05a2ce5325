"""A poker hand, and what each seat may know of it.

A view is the spectator's view plus the seat's own cards. The spectator's cards come only from the
events as `seen_by` gives them, so there is no second place where a card could slip out.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from cardtable.core.cards import Card
from cardtable.core.events import Event, seen_by
from cardtable.games.poker.options import checked_seat
from cardtable.games.poker.streets import Streets
from cardtable.games.poker.variants import Variant
from cardtable.games.poker.view import Award, Holding, PokerView


class PokerHand(Streets):
    """One deal of poker: a pure function of its stakes, its deck and its actions.

    >>> from cardtable.games import new_hand
    >>> hand = new_hand("holdem", stacks=[100, 100, 100], blinds=(1, 2))
    >>> hand.apply("raise 6")
    >>> hand
    <PokerHand holdem, preflop: 9 in the pot, seat 0 to act>
    >>> hand.apply("fold"), hand.apply("fold"), hand
    (None, None, <PokerHand holdem, over: payoffs (-1, -2, 3)>)
    """

    __slots__ = ()

    def view(self, seat: int | None) -> PokerView:
        """What `seat` may know; `None` is a spectator."""
        if self._public is None or self._public[0] != len(self._events):
            self._public = len(self._events), self._spectator_view()
        count, public = self._public
        if seat is None:
            return public
        seat = checked_seat("seat", seat, len(self._stacks))
        cards = self._cards[seat]
        return replace(
            public,
            seat=seat,
            cards=cards,
            legal=tuple(self.legal_actions()) if seat == self.to_act else (),
            events=seen_by(self._events, seat) + public.events[count:],
            best=_holding(self._variant, cards, self._board) if cards else None,
        )

    def _spectator_view(self) -> PokerView:
        stakes, seat = self._stakes, self.to_act
        awards = self._awards()
        events = seen_by(self._events, None) + tuple(map(_win, awards))
        return PokerView(
            game=self._variant.id,
            seat=None,
            to_act=seat,
            cards=(),
            board=self._board,
            legal=(),
            events=events,
            payoffs=self.payoffs,
            limit=stakes.limit,
            street=self._variant.streets[self._street].name,
            button=stakes.button,
            big_blind=stakes.small_bet,
            stacks=tuple(self._stacks),
            bets=tuple(self._bets),
            pot=self._pot(),
            pots=self._pots if seat is None else self._slice_pot(),
            in_hand=tuple([other in self._live for other in range(len(self._stacks))]),
            hands=_hands(events, len(self._stacks)),
            to_call=0 if seat is None else min(self._bet - self._bets[seat], self._stacks[seat]),
            best=None,
            awards=awards,
        )

    def _awards(self) -> tuple[Award, ...]:
        # Naming a hand is slow and only for show, so it waits until somebody looks.
        contested = len(self._live) > 1
        return tuple(
            Award(
                pot,
                seat,
                chips,
                _holding(self._variant, self._cards[seat], self._board) if contested else None,
            )
            for pot, seat, chips in self._shares
        )

    def __repr__(self) -> str:
        title = f"{type(self).__name__} {self._variant.id}"
        if self.to_act is None:
            return f"<{title}, over: payoffs {self.payoffs}>"
        street = self._variant.streets[self._street].name
        pot = self._pot() + sum(self._bets)
        return f"<{title}, {street}: {pot} in the pot, seat {self.to_act} to act>"


@lru_cache(maxsize=4096)
def _holding(variant: Variant, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Holding:
    return variant.ranking.holding(cards, board)


def _win(award: Award) -> Event:
    if award.holding is None:
        return Event("win", award.seat, award.chips)
    return Event("win", award.seat, award.chips, award.holding.cards, award.holding.category)


def _hands(events: Iterable[Event], seats: int) -> tuple[tuple[Card | None, ...], ...]:
    """The cards that lie before each seat after `events`."""
    hands: list[tuple[Card | None, ...]] = [()] * seats
    for event in events:
        if event.seat is None:
            continue
        if event.type == "deal":
            hands[event.seat] += event.cards
        elif event.type in ("show", "fold", "muck"):
            hands[event.seat] = event.cards
    return tuple(hands)
