"""After the flop: a sample of rival hands, played out against the seat's on a sample of boards.

The same sample gives each of those hands its power on every street, so one set of evaluations
serves to read all the rivals and to price all the bets.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import mul
from random import Random
from time import monotonic

from cardtable.bots.advice import overdue
from cardtable.bots.poker.strong import starts
from cardtable.core.cards import Card
from cardtable.games.poker.showdown_cards import ShowdownCards, showdown_cards
from cardtable.games.poker.view import PokerView

# Rival hands and boards, by the cards held and the cards on the board.
_SAMPLES = {
    (2, 3): (88, 20),
    (2, 4): (110, 16),
    (2, 5): (240, 1),
    (4, 3): (66, 12),
    (4, 4): (77, 11),
    (4, 5): (130, 1),
}
# How much of a made hand's lead lasts to the river, by the cards held.
_LASTING = {2: 0.75, 4: 0.7}

Hand = Sequence[Card]


class Showdowns:
    """How the seat fares against each sampled hand, and how strong that hand has looked."""

    def __init__(self, view: PokerView, rng: Random) -> None:
        rules, started = showdown_cards(view.game), monotonic()
        unseen = rules.without([*view.cards, *view.board])
        count, boards = _SAMPLES[rules.held, len(view.board)]
        hands = _deal(unseen, rules.held, count, rng)
        held = [starts.bits(hand) for hand in hands]

        # One row for each board, or each half of its pot. A hand that clashes with it has no entry.
        rows: list[dict[int, float]] = []
        standings: list[list[float]] = [[] for _ in hands]
        for cards in _deal(unseen, rules.board - len(view.board), boards, rng):
            dealt = starts.bits(cards)
            places = [place for place, taken in enumerate(held) if not taken & dealt]
            playing = [view.cards, *[hands[place] for place in places]]
            for own, *rivals in _halves(rules, playing, (*view.board, *cards)):
                results = [1.0 if own > rival else 0.5 * (own == rival) for rival in rivals]
                rows.append(dict(zip(places, results, strict=True)))
                for place, standing in zip(places, _standings(rivals), strict=True):
                    standings[place].append(standing)
            if overdue(started):
                break

        self._rows = [[row.get(place, 0.0) for place in range(count)] for row in rows]
        self._possible = [[place in row for place in range(count)] for row in rows]
        self.shares = [1 / count] * count
        self.powers = {0: [starts.power(view.game, hand) for hand in hands]}
        for size in range(3, len(view.board)):
            self.powers[size] = _past_powers(rules, hands, view.board[:size])
        self.powers[len(view.board)] = [sum(own) / len(own) if own else 0.5 for own in standings]

    def against(self, weights: Sequence[float]) -> list[float]:
        """For each board, the chance of beating one hand drawn by these weights."""
        return [
            sum(map(mul, row, weights)) / (sum(map(mul, possible, weights)) or 1)
            for row, possible in zip(self._rows, self._possible, strict=True)
        ]


def _deal(unseen: list[Card], size: int, count: int, rng: Random) -> list[Hand]:
    """Sets of cards dealt through whole decks, so that each card comes about equally often."""
    if not size:
        return [()]
    sets: list[Hand] = []
    while len(sets) < count:
        deck = sorted(unseen, key=lambda _: rng.random())
        sets += zip(*[iter(deck)] * size, strict=False)
    return sets[:count]


def _halves(rules: ShowdownCards, hands: Sequence[Hand], board: Hand) -> list[list[int]]:
    """The hands' strengths for the pot, or for each half of it."""
    high = rules.ranking.strength
    highs = [high(hand, board) for hand in hands]
    if not rules.low:
        return [highs]
    # Where neither has a low, that half goes with the high.
    low = rules.low.strength
    return [highs, [low(hand, board) << 24 or highs[at] for at, hand in enumerate(hands)]]


def _standings(strengths: list[int]) -> list[float]:
    """The share of these strengths that each one beats, a tie counting half."""
    order, twice = sorted(strengths), 2 * len(strengths)
    return [(bisect_left(order, own) + bisect_right(order, own)) / twice for own in strengths]


def _past_powers(rules: ShowdownCards, hands: Sequence[Hand], board: Hand) -> list[float]:
    """Powers on an earlier street, judged more cheaply: by what each hand had made."""
    halves = [_standings(half) for half in _halves(rules, hands, board)]
    made = [sum(parts) / len(parts) for parts in zip(*halves, strict=True)]
    return [0.5 + _LASTING[rules.held] * (standing - 0.5) for standing in made]
