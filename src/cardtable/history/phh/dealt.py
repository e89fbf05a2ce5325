"""The engine's hand with a record in place of its deck.

Where the engine would deal, this takes the record's next deals and checks them. An unknown card
lies in the engine's tuples as `None`; nothing that ranks cards is given such a hand.
"""

from typing import Any

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.stakes import from_seat
from cardtable.games.poker.variants import Street
from cardtable.history.phh.cursor import ActionCursor
from cardtable.history.phh.fields import PhhHand

Held = tuple[Any, ...]
"""Cards, some perhaps unknown, on their way into the engine."""


class Dealt(PokerHand):
    """Deals from a record."""

    __slots__ = ("_cursor", "_gone", "_record")

    def __init__(self, record: PhhHand, lenient: bool) -> None:
        self._record = record
        self._cursor = ActionCursor(record, lenient)
        self._gone: set[Card] = set(record.variant.left_out)
        # The deck is only counted, to tell when it runs dry.
        super().__init__(record.variant, record.stakes, FRESH_DECK)

    def _take_asides(self) -> None:
        """Take what may come between the cards once the betting is over."""
        raise NotImplementedError

    def _is_contested(self) -> bool:
        """Whether two seats still claim a pot."""
        raise NotImplementedError

    def _deal_seats(self, street: Street) -> None:
        # A record gives a seat's down and up cards together.
        down, up = street.down, street.up
        dealt = self._take_deals(dict.fromkeys(self._live, down + up))
        if down:
            self._events += [
                Event("deal", seat, 0, cards[:down], "", True) for seat, cards in dealt
            ]
        if up:
            self._events += [Event("deal", seat, 0, cards[down:]) for seat, cards in dealt]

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

    def _deal_board(self, street: Street) -> None:
        if cards := self._take_board(street):
            self._board += cards
            self._events.append(Event("board", None, 0, cards, street.name))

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

    def _choose_opener(self) -> int:
        """An unknown up card could be any, so its seat may open if the record says that it did."""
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


def _unknown(count: int) -> Held:
    return (None,) * count


def _count(cards: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(cards, f"{cards} cards")
