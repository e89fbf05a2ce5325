"""The engine's hand, played from a PHH hand in place of a deck and players.

The engine judges every turn and pays the pots. Where it would deal, this class takes the file's
next deals and checks them. Where it would decide who shows, the file says so. An unknown card lies
in the engine's tuples as `None`, and such a hand is never ranked.

At a showdown a known hand beats an unknown one, which beats a muck. A later muck beats an earlier
one, because the last seat with a claim to a pot has already won it.
"""

from collections.abc import Sequence
from typing import Any, NoReturn

from msgspec.structs import replace
from typing_extensions import override

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.games.poker.actions import BRING_IN, CALL, CHECK, FOLD, RAISES, RUN_TWICE, STAND_PAT
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.engine.showdown import Strengths
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.stakes import from_seat
from cardtable.games.poker.variants import Street
from cardtable.games.poker.view import Award, Half, PokerView
from cardtable.history.phh.actions import PhhAction
from cardtable.history.phh.cursor import END, ActionCursor
from cardtable.history.phh.fields import Amount, PhhHand, in_chips

Held = tuple[Any, ...]
"""Cards, some perhaps unknown, on their way into the engine."""

_DUE = {
    "": "bet, check, call or fold",
    "bring-in": "bring in or complete",
    "draw": "discard or stand pat",
    "run": "agree to run it twice",
}
_VERBS = {"": ("f", "cc", "cbr"), "bring-in": ("pb", "cbr"), "draw": ("sd",), "run": ("rt",)}
_PLAIN = {"f": FOLD, "pb": BRING_IN, "rt": RUN_TWICE}


class ReplayedHand(PokerHand):
    """The constructor plays the hand to its end, or raises a `Fault`."""

    __slots__ = ("_cursor", "_gone", "_mucked", "_phh", "_shown", "_thrown")

    def __init__(self, phh: PhhHand, lenient: bool) -> None:
        self._phh = phh
        self._cursor = cursor = ActionCursor(phh, lenient)
        self._gone: set[Card] = set(phh.variant.left_out)
        self._shown: set[int] = set()
        self._mucked: list[int] = []
        # The engine only counts this deck, to tell when it runs dry.
        super().__init__(phh.variant, phh.stakes, FRESH_DECK)
        while (seat := self.to_act) is not None:
            if self._asked in ("draw", "run"):
                self._take_asides()
            if not self._asked and cursor.next.seat != seat:
                self._take_all_in_folds()
                if len(self._live) == 1:
                    self._end_round()
                    break
            move = cursor.next
            if move.seat != seat or move.verb not in _VERBS[self._asked]:
                self._pass_over(seat, move)
                continue
            action = self._checked(seat, move)
            # Playing it may deal the next street, which reads on.
            cursor.advance()
            self.apply(action)
        while (move := cursor.next) is not END:
            if move.verb not in ("sm", "cc"):
                raise cursor.fault("the hand is over")
            if self._live == [move.seat] and (
                move.as_dealt or len(move.cards) == len(self._cards[move.seat])
            ):
                self._take_show()
                continue
            cursor.forgive("the hand is over", "ignored")
            self._name(move.seat, move.cards)
            cursor.advance()

    @override
    def copy(self) -> NoReturn:
        """Refuse: the hand is over, and the engine's copy would leave out this class's slots."""
        raise TypeError("a replayed hand cannot be copied: replay its text again")

    def finishing_stacks(self) -> tuple[Amount | None, ...]:
        """In the file's own money. An unknown stack is `None`."""
        phh = self._phh
        if not (phh.places or phh.worth or phh.unknown_stacks):
            return tuple(self._stacks)
        return tuple(
            None if seat in phh.unknown_stacks else phh.amount(chips)
            for seat, chips in enumerate(self._stacks)
        )

    def winnings(self, only: int | None = None) -> list[int]:
        """The chips that each seat was paid from the pots, or from `only` one."""
        won = [0] * len(self._stacks)
        for pot, seat, chips, _, _ in self._shares:
            won[seat] += chips * (only in (None, pot))
        return won

    def refunds(self) -> list[int]:
        """The chips that each seat bet and nobody called."""
        back = [0] * len(self._stacks)
        for event in self._events:
            if event.type == "refund":
                back[event.seat or 0] += event.amount
        return back

    def forgiven(self) -> tuple[str, ...]:
        """Each lapse that was let through, and what was done about it."""
        return tuple(self._cursor.forgiven)

    def open_view(self) -> PokerView:
        """A spectator's view, but with the cards of private events face up."""
        view = self.view(None)
        return replace(view, events=(*self._events, *view.events[len(self._events) :]))

    # Turns.

    def _pass_over(self, seat: int, move: PhhAction) -> None:
        """The file's next move is no answer to what `seat` is asked."""
        cursor, who = self._cursor, f"p{seat + 1}"
        if move.seat == seat or move.seat < 0:
            reason = f"{who} is to {_DUE[self._asked]}"
        else:
            reason = f"it is {who}'s turn"
        in_play = self._able if move.verb in _VERBS[""] else self._live
        if self._asked or (move.seat >= 0 and move.seat not in in_play):
            raise cursor.fault(reason)
        if move.verb in ("pb", "rt"):
            raise cursor.fault(reason)
        free = self._bets[seat] == self._bet
        if move is END and (not free or self._streets_left() or None in self._board):
            raise cursor.fault(reason)
        cursor.forgive(reason, f"{who} {'checks' if free else 'folds'}")
        self.apply(CHECK if free else FOLD)

    def _take_all_in_folds(self) -> None:
        """Some rooms fold an absent seat even though a blind or an ante has put it all-in."""
        cursor, live = self._cursor, self._live
        while (move := cursor.next).verb == "f" and not self._stakes.stacks[move.seat]:
            if move.seat not in live or len(live) == 1:
                return
            cursor.forgive(f"p{move.seat + 1} is all-in, so cannot fold", "it gives up its share")
            live.remove(move.seat)
            self._events.append(Event("fold", move.seat))
            cursor.advance()

    @override
    def _end_round(self) -> None:
        self._take_all_in_folds()
        super()._end_round()

    def _checked(self, seat: int, move: PhhAction) -> Action:
        """The engine's action for a move of the right kind, which it will not refuse."""
        if move.verb == "cc":
            return CALL if self._bet > self._bets[seat] else CHECK
        if move.verb == "cbr":
            chips = in_chips(move.amount, self._phh.places)
            # PokerKit writes an all-in for no more than the bring-in as a completion.
            if self._asked == "bring-in" and chips == self._stacks[seat] <= self._bet:
                return _PLAIN["pb"]
            return RAISES[self._checked_raise(seat, chips)]
        if move.verb == "sd":
            self._name(seat, move.cards)
            self._thrown: Held = move.cards
            held: Held = self._cards[seat]
            if move.cards.count(None) > held.count(None):
                raise self._cursor.fault(f"p{seat + 1} does not hold so many unknown cards")
            return STAND_PAT
        return _PLAIN[move.verb]

    @override
    def _draw(self, seat: int, action: str) -> None:
        # No action can name an unknown card, so a discard's cards come beside it.
        if self._thrown:
            self._discard(seat, self._thrown)
        else:
            super()._draw(seat, action)

    def _checked_raise(self, seat: int, chips: int) -> int:
        cursor, money = self._cursor, self._phh.amount
        if chips > (most := self._bets[seat] + self._stacks[seat]):
            raise cursor.fault(f"p{seat + 1} has only {money(most)} to bet")
        if chips <= self._bet:
            raise cursor.fault(f"a bet or raise must go above {money(self._bet)}")
        if self._asked and self._is_complete():
            raise cursor.fault("the bring-in is a whole bet already, so it cannot be completed")
        if self._is_big_bet_on_open_pair(seat, chips):
            self._full_raise = self._stakes.big_bet
            return chips
        try:
            super()._verify_raise(seat, chips)
        except IllegalAction as refusal:
            reason = str(refusal)
            if least := int(refusal.details.get("least", 0)):
                others = (other for other in self._live if other != seat)
                if all(self._bets[other] + self._stacks[other] <= chips for other in others):
                    return least
                reason = f"too small: the least is {money(least)}"
            elif most := int(refusal.details.get("most", 0)):
                reason = f"too large: the most is {money(most)}"
            cursor.forgive(reason, "it plays as written")
        return chips

    def _is_big_bet_on_open_pair(self, seat: int, chips: int) -> bool:
        """In fixed-limit stud, a pair that shows on fourth street allows the big bet at once."""
        if self._street != 1 or self._variant.id != "stud" or self._limit != "fixed":
            return False
        sizes = self._raise_sizes(seat)
        big = min(self._last_full + self._stakes.big_bet, self._bets[seat] + self._stacks[seat])
        if isinstance(sizes, str) or not sizes[1] < chips == big:
            return False
        showing: list[Held] = [cards[2:] for cards in self._cards if len(cards) == 4]
        return any(None in up or up[0].rank == up[1].rank for up in showing)

    @override
    def _verify_raise(self, seat: int, amount: int) -> None:
        """`_checked_raise` has asked the engine already, while the move was still at hand."""

    # Dealing.

    @override
    def _deal_seats(self, street: Street) -> None:
        # A file gives a seat's down and up cards together.
        down, up = street.down, street.up
        dealt = self._take_deals(dict.fromkeys(self._live, down + up))
        if down:
            self._events += [
                Event("deal", seat, 0, cards[:down], "", True) for seat, cards in dealt
            ]
        if up:
            self._events += [Event("deal", seat, 0, cards[down:]) for seat, cards in dealt]

    @override
    def _deal_replacements(self) -> None:
        due = {seat: len(cards) for seat, cards in self._discards}
        left, wanted = len(self._deck) - self._dealt, sum(due.values())
        # Most rooms burn a card before each draw, and so reshuffle that much sooner than we do.
        if wanted + self._street > left:
            self._gone = {card for seat in self._live for card in self._cards[seat]}
        if 0 <= left < wanted:
            self._events.append(Event("reshuffle"))
        dealt = self._take_deals(due)
        self._events += [Event("deal", seat, 0, cards, "", True) for seat, cards in dealt]

    def _take_deals(self, due: dict[int, int]) -> list[tuple[int, Held]]:
        """Give each seat the count that it is `due`, in any order and any number of actions."""
        cursor, hands = self._cursor, self._cards
        counts = due.copy()
        self._dealt += sum(due.values())
        while due:
            if self._street:
                self._take_asides()
            move = cursor.next
            if move.verb != "dh":
                if self._is_contested():
                    owed = ", ".join(f"p{seat + 1}" for seat in due)
                    if move is END and len(self._able) > 1:
                        raise cursor.fault(f"cards are due to {owed}")
                    cursor.forgive(f"cards are due to {owed}", "they are unknown")
                for seat, count in due.items():
                    hands[seat] += _unknown(count)
                break
            seat = move.seat
            cards: Held = move.cards
            count = due.pop(seat, 0)
            if len(cards) > count:
                raise cursor.fault(f"p{seat + 1} is due {_count(count)}, not {len(cards)}")
            if len(cards) < count:
                due[seat] = count - len(cards)
            self._use(cards)
            hands[seat] += cards
            cursor.advance()
        return [(seat, hands[seat][-count:]) for seat, count in counts.items()]

    @override
    def _deal_board(self, street: Street) -> None:
        if cards := self._take_board(street):
            self._board += cards
            self._events.append(Event("board", None, 0, cards, street.name))

    @override
    def _deal_second_board(self, street: Street) -> None:
        if cards := self._take_board(street):
            self._second_board += cards
            self._events.append(Event("board", None, 1, cards, street.name))

    def _take_board(self, street: Street) -> Held:
        cursor = self._cursor
        cards: Held = ()
        self._dealt += street.board
        while len(cards) < street.board:
            self._take_asides()
            move = cursor.next
            if move.verb != "db" and not self._is_contested():
                break
            cards += move.cards
            if move.verb != "db" or len(cards) > street.board:
                raise cursor.fault(f"the board is due {_count(street.board)} ({street.name})")
            self._use(move.cards)
            cursor.advance()
        return cards

    def _use(self, cards: Held) -> None:
        """Note cards that have come to light. None may have done so before."""
        gone = self._gone
        for card in cards:
            if card is not None:
                if card in self._variant.left_out:
                    raise self._cursor.fault(f"{card} is not in this game's deck")
                if card in gone:
                    raise self._cursor.fault(f"{card} has been dealt already")
                gone.add(card)

    def _name(self, seat: int, cards: Held) -> None:
        """A discard or a show says that `seat` holds `cards`, which may name unknown ones."""
        held: list[Card | None] = list(self._cards[seat])
        for card in cards:
            if card is not None and cards.count(card) > 1:
                raise self._cursor.fault(f"{card} is named twice")
            if card is not None and card not in held:
                if None not in held:
                    raise self._cursor.fault(f"p{seat + 1} does not hold {card}")
                self._use((card,))
                held[held.index(None)] = card
        named: Held = tuple(held)
        self._cards[seat] = named

    @override
    def _choose_opener(self) -> int:
        """An unknown up card could be any, so its seat may open if the file says that it did."""
        streets = self._variant.streets[: self._street + 1]
        up = slice(streets[0].down, streets[0].down + sum(street.up for street in streets))
        live = self._live
        unknown = [seat for seat in live if None in self._cards[seat][up]]
        if not unknown or self._board:
            return super()._choose_opener()
        for seat in unknown:
            if from_seat(seat, self._able)[:1] == [self._cursor.next.seat]:
                return seat
        if unknown == live:
            return live[0]
        self._live = [seat for seat in live if seat not in unknown]
        opener = super()._choose_opener()
        self._live = live
        return opener

    # The showdown.

    def _is_contested(self) -> bool:
        """Whether two seats still claim a pot."""
        return len(self._live) - len(self._mucked) > 1

    def _take_asides(self) -> None:
        """Take the shows and checks that may come between the cards once the betting is over."""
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

    @override
    def _show_all(self) -> None:
        self._take_asides()

    @override
    def _show_or_muck(self, highs: Strengths, lows: Strengths) -> None:
        """The file has chosen already."""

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

    @override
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

    @override
    def _boards(self) -> tuple[tuple[Card, ...], ...]:
        if not (third := self._phh.third_board):
            return super()._boards()
        self._use(tuple(card for at, card in enumerate(third) if card != self._board[at]))
        return (*super()._boards(), third)

    def _is_known(self, seat: int) -> bool:
        """Whether the seat's hand can be ranked."""
        return (
            seat not in self._mucked
            and self._is_contested()
            and None not in self._cards[seat] + self._board + self._second_board
        )

    @override
    def _strengths(self, ranking: Ranking, board: Sequence[Card]) -> Strengths:
        strengths = {
            seat: ranking.strength(self._cards[seat], board) if self._is_known(seat) else 0
            for seat in self._live
        }
        if ranking is self._variant.ranking:
            strengths.update({seat: -1 - n for n, seat in enumerate(reversed(self._mucked))})
        return strengths

    @override
    def _odd_chip_order(self, winners: list[int], low: bool) -> list[int]:
        return super()._odd_chip_order(winners, low) if self._is_known(winners[0]) else winners

    @override
    def _award(self, pot: int, seat: int, chips: int, half: Half | None, run: int) -> Award:
        award = Award(pot, seat, chips, None, half, run)
        if run > 1:
            return award
        if self._is_known(seat):
            award = super()._award(pot, seat, chips, half, run)
        cards, board = self._cards[seat], self._second_board if run else self._board
        shown = any(event.type == "show" and event.seat == seat for event in self._events)
        if award.holding or not shown or None in cards + board:
            return award
        # In a record, a shown hand can win because all the others mucked.
        return replace(award, holding=self._variant.ranking.holding(cards, board))


def _unknown(count: int) -> Held:
    return (None,) * count


def _count(cards: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(cards, f"{cards} cards")
