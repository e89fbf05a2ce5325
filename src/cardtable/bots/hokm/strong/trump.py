"""What a trump is worth to the hakem: the deal is finished from a shuffled pack and played out."""

from collections.abc import Iterator
from random import Random

from cardtable.bots.hokm.strong.rollout import Rollout, card_bits
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.hokm.ranking import HEIGHTS
from cardtable.games.hokm.seating import SEATINGS
from cardtable.games.hokm.view import HokmView

_WORTH_KEEPING = 10
"""In the draw, the height of the lowest plain card that is kept."""


def shuffles(view: HokmView, rng: Random) -> Iterator[list[Card]]:
    """The cards that the hakem has not seen, in a new order each time."""
    pack = [card for card in SEATINGS[view.players].pack(FRESH_DECK) if card not in view.cards]
    while True:
        yield sorted(pack, key=lambda _: rng.random())


class TrumpTrial:
    """The hakem's five cards under one trump."""

    def __init__(self, view: HokmView, trump: str) -> None:
        self._view = view
        self._bits = card_bits(trump)
        self._rollout = Rollout(view, view.hakem, trump)
        self._merits = [HEIGHTS[trump][card] + 13 * (card.suit == trump) for card in FRESH_DECK]

    def worth(self, pack: list[Card]) -> float:
        """The outcome for the hakem's side if the other cards lie in this order."""
        view, size = self._view, SEATINGS[self._view.players].tricks
        cards = [*view.cards, *pack]
        if view.players == 2:
            cards = self._drawn(cards[:5], 2, cards[10:32]) + self._drawn(
                cards[5:10], 3, cards[32:]
            )
        bits = [self._bits[card] for card in cards]
        hands = [sum(bits[start : start + size]) for start in range(0, len(bits), size)]
        return self._rollout.worth(hands[-view.hakem :] + hands[: -view.hakem])

    def _drawn(self, five: list[Card], kept: int, stock: list[Card]) -> list[Card]:
        """The hand that one of two players builds from its share of the stock."""
        merits = self._merits
        return sorted(five, key=merits.__getitem__)[-kept:] + [
            offered if merits[offered] >= _WORTH_KEEPING else beneath
            for offered, beneath in zip(stock[::2], stock[1::2], strict=True)
        ]
