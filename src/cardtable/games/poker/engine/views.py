"""What each seat may know of a hand.

Another seat's cards come only from the events as `seen_by` gives them, so there is no second place
where a card could slip out.

Every bot and socket asks for a view at each decision. Most of one stays the same until a card is
dealt or a seat drops out of the betting, so `view` keeps that part as a `Stretch`. `_whole_view`
builds everything afresh. It serves outside the betting, and the tests hold `view` to it.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from cardtable.core.cards import Card
from cardtable.core.events import Event, seen_by
from cardtable.games.poker.engine.state import Stretch
from cardtable.games.poker.engine.streets import Streets
from cardtable.games.poker.options import checked_seat
from cardtable.games.poker.ranking import HIGH, Ranking
from cardtable.games.poker.ranking.high import dealt_holding
from cardtable.games.poker.variants import HOLDEM
from cardtable.games.poker.view import Award, Half, Holding, PokerView, Pot

_NO_CARDS: tuple[Card | None, ...] = ()


class Views(Streets):
    """Building views."""

    __slots__ = ()

    def view(self, seat: int | None) -> PokerView:
        """What `seat` may know; `None` is a spectator."""
        to_act, stacks, bets = self.to_act, self._stacks, self._bets
        if to_act is None or (self._asked and self._asked != "bring-in"):
            return self._whole_view(seat)
        stretch = self._stretch
        if stretch is None or stretch[0] != self._street << 8 | len(self._live) << 4 | len(
            self._able
        ):
            stretch = self._stretch = self._next_stretch(stretch)
        _, (told, stories, _), holdings, street, pot, pots, in_hand, hands = stretch
        if seat is not to_act and seat is not None:
            seat = checked_seat("seat", seat, len(stacks))
        cards = () if seat is None else self._cards[seat]
        if (held := holdings.get(seat)) is None:
            plain = cards and self._board and self._variant is HOLDEM
            held = holdings[seat] = (
                (dealt_holding(self._board + cards), None) if plain else self._holdings(cards)
            )
        if (story := stories.get(seat)) is None:
            story = stories[seat] = self._story(seat, stories[None])
        stakes, owed = self._stakes, self._bet - bets[to_act]
        # By position, because keywords would cost a third as much again.
        return PokerView(
            self._variant.id,
            seat,
            to_act,
            cards,
            self._board,
            tuple(self.legal_actions()) if seat == to_act else (),
            story + tuple(self._events[told:]),
            None,
            stakes.limit,
            street,
            "bet",
            stakes.button,
            stakes.small_bet,
            stakes.bring_in,
            tuple(stacks),
            tuple(bets),
            pot,
            pots,
            in_hand,
            hands,
            self._second_board,
            owed if owed < stacks[to_act] else stacks[to_act],
            held[0],
            held[1],
            (),
        )

    def _next_stretch(self, last: Stretch | None) -> Stretch:
        street, seats = self._variant.streets[self._street], len(self._stacks)
        same_street = last is not None and last[0] >> 8 == self._street
        if last is not None and (same_street or street.board):
            dealt = last[1]
        else:
            public = seen_by(self._events, None)
            dealt = len(public), {None: public}, _hands(public, seats)
        in_hand, hands = [False] * seats, [_NO_CARDS] * seats
        for seat in self._live:
            in_hand[seat], hands[seat] = True, dealt[2][seat]
        pot = self._pot()
        one_pot = pot and len(self._able) == len(self._live)
        return (
            self._street << 8 | len(self._live) << 4 | len(self._able),
            dealt,
            last[2] if last is not None and same_street else {},
            street.name,
            pot,
            (Pot(pot, tuple(sorted(self._live))),) if one_pot else self._slice_pot(),
            tuple(in_hand),
            tuple(hands),
        )

    def _story(self, seat: int | None, public: tuple[Event, ...]) -> tuple[Event, ...]:
        """The events of `public`, with the seat's own as they happened."""
        story = list(public)
        for place, event in enumerate(public):
            if event.seat == seat:
                story[place] = self._events[place]
        return tuple(story)

    def _holdings(self, cards: tuple[Card, ...]) -> tuple[Holding | None, Holding | None]:
        ranking, low, board = self._variant.ranking, self._variant.low, self._board
        if not cards:
            return None, None
        quick = ranking is HIGH and (board or len(cards) > 2)
        best = dealt_holding(board + cards) if quick else _holding(ranking, cards, board)
        return best, _holding(low, cards, board) if low else None

    def _whole_view(self, seat: int | None) -> PokerView:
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
