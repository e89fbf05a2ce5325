"""Where the cards come from. Nothing else touches the deck.

Cards leave the top one at a time, round the seats that are still in, lowest seat first. None is
burned. A reshuffle adds its cards beneath the spent deck, so the first 52 stay as they were given.
"""

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.core.shuffle import Stream, stream_key
from cardtable.games.poker.engine.state import State
from cardtable.games.poker.variants import Street


class Dealing(State):
    """Dealing to the seats and to the board, and replacing discards."""

    __slots__ = ()

    @property
    def reshuffled(self) -> tuple[tuple[Card, ...], ...]:
        """The pack that each reshuffle made, for the room's proofs. As secret as the deck."""
        return self._reshuffled

    def _deal(self, street: Street) -> None:
        if street.board:
            self._deal_board(street)
            if self._stakes.two_boards:
                self._deal_second_board(street)
        elif self._street and street.down and not self._deck_holds(len(self._live)):
            # If the deck lacks a last stud card for each seat, all the seats share one.
            self._deal_board(Street(street.name, board=1))
        else:
            self._deal_seats(street)

    def _deck_holds(self, count: int) -> bool:
        return self._dealt + count <= len(self._deck)

    def _deal_seats(self, street: Street) -> None:
        players = len(self._live)
        for count, private in (street.down, True), (street.up, False):
            if count:
                top = self._dealt
                self._dealt = end = top + count * players
                for seat in sorted(self._live):
                    cards = self._deck[top:end:players]
                    top += 1
                    self._cards[seat] += cards
                    self._events.append(Event("deal", seat, 0, cards, "", private))

    def _deal_board(self, street: Street) -> None:
        top = self._dealt
        self._dealt = top + street.board
        cards = self._deck[top : self._dealt]
        self._board += cards
        self._events.append(Event("board", None, 0, cards, street.name))

    def _deal_second_board(self, street: Street) -> None:
        top = self._dealt
        self._dealt = top + street.board
        cards = self._deck[top : self._dealt]
        self._second_board += cards
        self._events.append(Event("board", None, 1, cards, street.name))

    def _deal_replacements(self) -> None:
        """Give each seat of `_discards` as many cards as it threw, in one event."""
        hands, whole, events = self._cards, self._variant.streets[0].down, self._events
        discards, deck, top = sorted(self._discards), self._deck, self._dealt
        due = [seat for seat, _ in discards]
        # A seat that still needs a card goes to the back of the line.
        for seat in due:
            try:
                card = deck[top]
            except IndexError:
                self._reshuffle()
                card = (deck := self._deck)[top]
            top += 1
            hands[seat] = hand = hands[seat] + (card,)
            if len(hand) < whole:
                due.append(seat)
        self._dealt = top
        for seat, cards in discards:
            events.append(Event("deal", seat, 0, hands[seat][-len(cards) :], "", True))

    def _reshuffle(self) -> None:
        """Refill the deck from folded hands and earlier discards, or else from this draw's."""
        thrown = {card for _, cards in self._discards for card in cards}
        held = {card for seat in self._live for card in self._cards[seat]}
        cards = sorted(set(FRESH_DECK) - held - thrown or thrown)
        seed = " ".join(map(str, self._deck[: len(FRESH_DECK)]))
        Stream(stream_key(seed, len(self._reshuffled))).shuffle(cards)
        self._reshuffled += (tuple(cards),)
        self._deck += tuple(cards)
        self._events.append(Event("reshuffle"))
