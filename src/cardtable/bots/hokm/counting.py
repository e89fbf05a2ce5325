"""What a careful player remembers of a hand, and the rough odds that follow from it.

All of it comes from one seat's view. An unseen card is taken to be as likely in one place that
could hold it as in another.
"""

from bisect import bisect
from math import comb, prod

from cardtable.core.cards import FRESH_DECK, SUITS, Card
from cardtable.games.hokm.ranking import HEIGHTS, POWERS
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

_KEEN = 0.3
"""How often a rival is expected to take a trick on purpose, rather than play just any card."""
_PARTNER = 0.7
"""How often one of a suit's top two cards, in the partner's hand, takes the trick."""


class CardCount:
    """The unseen cards and the known voids. Suits are numbers here: `card & 3`."""

    def __init__(self, view: HokmView, seat: int, trump: str) -> None:
        seating = SEATINGS[view.players]
        self.view = view
        self.heights = HEIGHTS[trump]
        self.trump = SUITS.index(trump) if trump in SUITS else None
        self.partner = seating.partners[seat]
        self.rivals = [s for s, side in enumerate(view.sides) if side != view.sides[seat]]
        self._powers = POWERS[trump]
        self._order = seating.order_from[view.leader]

        plays = [
            (e.seat, card) for e in view.events if e.type == "play" for card in e.cards if card
        ]
        self._voids = {
            (player, led)
            for place, (player, card) in enumerate(plays)
            if card & 3 != (led := plays[place - place % view.players][1] & 3)
        }
        seen = {*view.cards, *view.discards, *(card for _, card in plays), seating.left_out}
        self.unseen = [
            sorted([self.heights[card] for card in FRESH_DECK[suit::4] if card not in seen])
            for suit in range(4)
        ]
        """By suit, the heights of the cards that this seat has not seen."""
        self.lengths = [sum([card & 3 == suit for card in view.cards]) for suit in range(4)]
        """By suit, how many cards this seat holds."""
        # A void seat cannot hold a suit's cards, which makes every other place likelier.
        places = sum(map(len, self.unseen))
        self._places = [
            places
            - sum(view.held[s] for s in self._order if s != seat and (s, suit) in self._voids)
            for suit in range(4)
        ]
        self.ruffed = [max(self.ruffs(rival, suit) for rival in self.rivals) for suit in range(4)]
        """By suit, the chance that the likeliest rival could ruff it."""

    def above(self, card: Card) -> int:
        """How many unseen cards of its own suit beat `card`."""
        unseen = self.unseen[card & 3]
        return len(unseen) - bisect(unseen, self.heights[card])

    def holds(self, seat: int, suit: int, cards: int) -> float:
        """The chance that `seat` has at least one of so many unseen cards of `suit`."""
        if (seat, suit) in self._voids:
            return 0.0
        places, held = self._places[suit], self.view.held[seat]
        return 1 - comb(places - held, cards) / comb(places, cards)

    def ruffs(self, seat: int, led: int, over: Card | None = None) -> float:
        """The chance that `seat` is out of the suit led and has a trump to beat `over`."""
        if self.trump is None or led == self.trump:
            return 0.0
        trumped = over is not None and over & 3 == self.trump
        trumps = self.above(over) if over and trumped else len(self.unseen[self.trump])
        void = 1 - self.holds(seat, led, len(self.unseen[led]))
        return void * self.holds(seat, self.trump, trumps)

    def _covers(self, rival: int, led: int, higher: int) -> float:
        """The chance that `rival` follows with one of so many higher cards."""
        if not higher:
            return 0.0
        out = len(self.unseen[led])
        by_luck = self.holds(rival, led, out) * higher / out
        return _KEEN * self.holds(rival, led, higher) + (1 - _KEEN) * by_luck

    def chance(self, card: Card) -> float:
        """The chance that this seat's side takes the trick if it plays `card` now."""
        trick = (*self.view.board, card)
        led = trick[0] & 3
        best = max(trick, key=self._powers[led].__getitem__)
        later = self._order[len(trick) :]
        rivals = [seat for seat in later if seat in self.rivals]
        higher = self.above(best) if best & 3 == led else 0
        unruffed = prod(1 - self.ruffs(seat, led, best) * (1 + _KEEN) / 2 for seat in rivals)
        stands = 0.0
        if self._order[trick.index(best)] not in self.rivals:
            stands = prod(1 - self._covers(seat, led, higher) for seat in rivals)
        if self.partner is None or self.partner not in later:
            return stands * unruffed
        # The partner keeps its best cards for such tricks, so either of the top two may do.
        tops = (1 - stands) * self.holds(self.partner, led, min(2, higher)) * _PARTNER
        ruffs = self.ruffs(self.partner, led, best)
        return ruffs * (1 + unruffed) / 2 + (1 - ruffs) * unruffed * (stands + tops)
