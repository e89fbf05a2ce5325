"""Playing a guessed deal of Hokm to its end, quickly, by the habits of a sensible player.

A card is one bit and a holding is their sum. Each suit has 13 adjacent bits, low card first, and
trumps have the highest. So of two cards that could take a trick, the greater number does.
"""

from collections.abc import Sequence
from functools import cache

from cardtable.core.cards import FRESH_DECK, SUITS
from cardtable.games.hokm.ending import ENOUGH, ending, points
from cardtable.games.hokm.options import HokmOptions
from cardtable.games.hokm.ranking import HEIGHTS
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

_SUITS = tuple(0x1FFF << 13 * place for place in range(4))
SUIT_OF = {1 << place: _SUITS[place // 13] for place in range(52)}
"""For each card, all the cards of its suit."""
_LOWEST = sum(suit & -suit for suit in _SUITS)
_BANDS = tuple(_LOWEST * band for band in (0x7, 0x38, 0x1C0, 0x200, 0x400, 0x800, 0x1000))
"""Cards of about equal worth in every suit, the least first."""
_EXTRA_POINT = 0.5
"""What each point after the first adds to a win, which counts 1."""
_MARGIN = 0.15
"""What each trick of the lead adds. It tells cards apart in fewer deals than wins alone do."""


@cache
def card_bits(trump: str) -> tuple[int, ...]:
    """Each card's bit under this trump, indexed by card."""
    suits = sorted(SUITS, key=lambda suit: suit == trump)
    return tuple(1 << 13 * suits.index(card.suit) + HEIGHTS[trump][card] for card in FRESH_DECK)


@cache
def _worth(tricks: tuple[int, ...], taker: int, side: int, options: HokmOptions) -> float | None:
    """What the hand is worth to `side` once `taker` has taken a trick; `None` if it goes on."""
    end = ending(tricks, taker, options)
    if end is None:
        return None
    winner, result = end
    stake = 1 + _EXTRA_POINT * (points(result, options) - 1)
    lead = tricks[side] - max(tricks[:side] + tricks[side + 1 :])
    return (stake if winner == side else -stake / (len(tricks) - 1)) + _MARGIN * lead


def _least(cards: int) -> int:
    """A card that will hardly be missed."""
    for band in _BANDS:
        if low := cards & band:
            break
    return low & -low


class Rollout:
    """Plays out the rest of a hand from a view, and scores the result for one seat's side."""

    def __init__(self, view: HokmView, seat: int, trump: str) -> None:
        seating, bits = SEATINGS[view.players], card_bits(trump)
        self.trumps = _SUITS[3] if trump in SUITS else 0
        self._plain = _SUITS[:3] if self.trumps else _SUITS
        self._options = HokmOptions(
            players=view.players, hakem=view.hakem, bam=view.bam, target=view.target
        )
        self._view, self._seat = view, seat
        self._partners = seating.partners
        self._followers = [order[1:] for order in seating.order_from]
        self._rivals = [
            [rival for rival, theirs in enumerate(view.sides) if theirs != side]
            for side in view.sides
        ]
        self._board = [bits[card] for card in view.board]
        self._still_to_play = seating.order_from[view.leader][len(view.board) + 1 :]
        self.best, self.winner = 0, seat
        """The card that holds the open trick, if there is one, and its owner."""
        for player, card in zip(seating.order_from[view.leader], self._board, strict=False):
            if self.takes(card):
                self.best, self.winner = card, player

    def takes(self, card: int) -> bool:
        """Whether `card` would hold the open trick, for now."""
        best = self.best
        return not best or (card > best and bool(card & (SUIT_OF[best] | self.trumps)))

    def worth(self, deal: Sequence[int], card: int = 0) -> float:
        """The outcome of playing `card`, or the usual lead, when the seats hold `deal`."""
        view, trumps, partners = self._view, self.trumps, self._partners
        hands, tricks, sides, live = list(deal), list(view.tricks), view.sides, sum(deal)
        card = card or self._lead(hands, self._seat, live)
        hands[self._seat] -= card
        live -= card
        best, winner = (card, self._seat) if self.takes(card) else (self.best, self.winner)
        suit = SUIT_OF[self._board[0] if self._board else card]
        followers, side, may_end = self._still_to_play, sides[self._seat], max(tricks) >= ENOUGH
        while True:
            # This loop is nearly all of the bot's time, so following is written out in it.
            for seat in followers:
                hand = hands[seat]
                if mine := hand & suit:
                    card = mine & -mine
                    if mine > best:
                        if seat == followers[-1]:
                            if winner != partners[seat]:
                                higher = mine & -best
                                card = higher & -higher
                        elif mine != card:
                            others = live & suit ^ mine
                            if winner != partners[seat]:
                                # Second hand plays low without the master; third hand plays high.
                                if mine > others or partners[seat] not in followers[-1:]:
                                    card = 1 << mine.bit_length() - 1
                            elif others > best and (
                                mine > others or (others & -best).bit_count() > 2
                            ):
                                card = 1 << mine.bit_length() - 1
                        if card > best:
                            best, winner = card, seat
                else:
                    higher = hand & trumps & -best
                    if higher and (
                        winner != partners[seat] or (seat != followers[-1] and live & suit > best)
                    ):
                        card = higher & -higher
                    else:
                        card = _least(hand & ~trumps or hand)
                    if card & higher:
                        best, winner = card, seat
                hands[seat] = hand - card
                live -= card
            taker = sides[winner]
            tricks[taker] += 1
            if may_end := may_end or tricks[taker] >= ENOUGH or not live:
                worth = _worth(tuple(tricks), taker, side, self._options)
                if worth is not None:
                    return worth
            best = self._lead(hands, winner, live)
            hands[winner] -= best
            live -= best
            suit, followers = SUIT_OF[best], self._followers[winner]

    def _lead(self, hands: list[int], seat: int, live: int) -> int:
        """Cash a master, give the partner a ruff, or lead low. Voids are taken to be known."""
        hand, trumps, rivals = hands[seat], self.trumps, self._rivals[seat]
        one, other, others = hands[rivals[0]], hands[rivals[-1]], live - hand
        partner = others - (one | other)
        choice, most = 0, -99
        for suit in self._plain:
            if mine := hand & suit:
                if (one & trumps and not one & suit) or (other & trumps and not other & suit):
                    merit = -20
                elif mine > others & suit:
                    return 1 << mine.bit_length() - 1
                elif partner & trumps and not partner & suit:
                    merit = 20
                else:
                    # Shortness brings ruffs; without trumps, length brings tricks.
                    merit = -mine.bit_count() if hand & trumps else mine.bit_count()
                if merit > most:
                    choice, most = mine & -mine, merit
        # A trump led is seldom worth more than a trump kept for ruffing.
        return choice or (1 << hand.bit_length() - 1 if hand > others & trumps else hand & -hand)
