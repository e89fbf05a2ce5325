"""A poker hand, and what each seat may know of it.

A view is the spectator's view plus the seat's own cards. The spectator's cards come only from the
events as `seen_by` gives them, so there is no second place where a card could slip out.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import Card
from cardtable.core.events import Event, seen_by
from cardtable.games.poker.engine.streets import Streets
from cardtable.games.poker.options import checked_seat
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.view import Award, Half, Holding, PokerView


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
        cards, low = self._cards[seat], self._variant.low
        return replace(
            public,
            seat=seat,
            cards=cards,
            legal=tuple(self.legal_actions()) if seat == self.to_act else (),
            events=seen_by(self._events, seat) + public.events[count:],
            best=_holding(self._variant.ranking, cards, self._board) if cards else None,
            best_low=_holding(low, cards, self._board) if cards and low else None,
        )

    def reveal(self, seat: int) -> None:
        """After the end, show the table the cards of `seat`, even if it folded or mucked."""
        seat = checked_seat("seat", seat, len(self._stacks))
        if self.to_act is not None:
            raise IllegalAction("cards can be revealed only once the hand is over", "hand-not-over")
        if not self._cards[seat]:
            raise IllegalAction(f"seat {seat} was not dealt in: it has no cards", "no-cards")
        events = (*self._events, *self._reveals)
        if any(event.seat == seat and event.type in ("show", "reveal") for event in events):
            raise IllegalAction(f"seat {seat} has shown its cards already", "already-shown")
        self._reveals += (Event("reveal", seat, 0, self._cards[seat]),)
        self._public = None

    def rabbit(self) -> None:
        """After the end, show the table the board's cards that were still to come."""
        if self.to_act is not None:
            raise IllegalAction(
                "the rest of the board is shown only after the hand", "hand-not-over"
            )
        streets = [street for street in self._streets_left() if street.board]
        if not streets or any(event.type == "rabbit" for event in self._reveals):
            raise IllegalAction("no card of the board is left to show", "no-rabbit")
        top = self._dealt
        for street in streets:
            for board in range(1 + self._stakes.two_boards):
                cards, top = self._deck[top : top + street.board], top + street.board
                self._reveals += (Event("rabbit", None, board, cards, street.name),)
        self._public = None

    def _spectator_view(self) -> PokerView:
        stakes, seat = self._stakes, self.to_act
        awards = tuple([self._award(*share) for share in self._shares])
        events = seen_by(self._events, None) + tuple(map(_win, awards)) + self._reveals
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
            phase=self._asked if self._asked in ("draw", "run") else "bet",
            button=stakes.button,
            big_blind=stakes.small_bet,
            bring_in=stakes.bring_in,
            stacks=tuple(self._stacks),
            bets=tuple(self._bets),
            pot=self._pot(),
            pots=self._pots if seat is None else self._slice_pot(),
            in_hand=tuple([other in self._live for other in range(len(self._stacks))]),
            hands=_hands(events, len(self._stacks)),
            second_board=self._second_board,
            to_call=0 if seat is None else min(self._bet - self._bets[seat], self._stacks[seat]),
            best=None,
            best_low=None,
            awards=awards,
        )

    def _award(self, pot: int, seat: int, chips: int, half: Half | None, run: int) -> Award:
        # Naming a hand is slow and only for show, so it waits until somebody looks.
        if len(self._live) == 1:
            return Award(pot, seat, chips, None)
        low = self._variant.low
        ranking = low if low and half == "low" else self._variant.ranking
        board = self._second_board if run else self._board
        return Award(pot, seat, chips, _holding(ranking, self._cards[seat], board), half, run)

    def __repr__(self) -> str:
        title = f"{type(self).__name__} {self._variant.id}"
        if self.to_act is None:
            return f"<{title}, over: payoffs {self.payoffs}>"
        street = self._variant.streets[self._street].name
        pot = self._pot() + sum(self._bets)
        return f"<{title}, {street}: {pot} in the pot, seat {self.to_act} to act>"


def stakes_of(hand: PokerHand) -> Stakes:
    """The stakes that `hand` was dealt with."""
    return hand._stakes


@lru_cache(maxsize=16_384)
def _holding(ranking: Ranking, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Holding | None:
    return ranking.holding(cards, board)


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
        elif event.type == "discard":
            hands[event.seat] = hands[event.seat][len(event.cards) :]
        elif event.type in ("show", "reveal", "fold", "muck"):
            hands[event.seat] = event.cards
    return tuple(hands)
