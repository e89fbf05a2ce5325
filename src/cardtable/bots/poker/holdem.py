"""Sizing up a hold'em hand at a glance: points before the flop, a look at rival hands after it."""

from bisect import bisect_right
from functools import cache
from itertools import combinations
from random import Random

from cardtable.bots.poker.prospects import Judge, Prospects
from cardtable.core.cards import FRESH_DECK, Card, parse_cards
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.view import PokerView

_LEAST_STRAIGHT = HIGH.strength(parse_cards("Ac 2d 3h 4s 5c"), ())


def _start(view: PokerView) -> float | None:
    if view.board:
        return None
    every = _every_start()
    return 1 - bisect_right(every, _points(*view.cards)) / len(every)


def _points(first: Card, second: Card) -> float:
    """Pairs and high cards count most; an ace, one suit and close ranks add a little."""
    low, high = sorted((first >> 2, second >> 2))
    if low == high:
        return 28 + 2.3 * high
    ace = "A" in (first.rank, second.rank)
    return 2 * high + low + 3 * ace + 4 * (first.suit == second.suit) + max(0, 4 - (high - low))


@cache
def _every_start() -> list[float]:
    return sorted(_points(*cards) for cards in combinations(FRESH_DECK, 2))


def _prospects(view: PokerView, rng: Random) -> Prospects:
    """Compare with a sample of rival hands, so that what the board gives all counts for nothing."""
    cards, board = view.cards, view.board
    seen = {*cards, *board}
    unseen = [card for card in FRESH_DECK if card not in seen]
    rng.shuffle(unseen)
    own = HIGH.strength(cards, board)
    # Pairing neighbours puts each unseen card in equally many of the hands.
    rivals = [
        HIGH.strength((card, unseen[place - back]), board)
        for place, card in enumerate(unseen)
        for back in (1, 2, 3)
    ]
    outs = 0
    if len(board) < 5 and own < _LEAST_STRAIGHT:
        for card in unseen:
            made = HIGH.strength(cards, (*board, card))
            outs += made >= _LEAST_STRAIGHT and made > HIGH.strength((card,), board)
    wins = sum([own > rival for rival in rivals])
    return Prospects(wins / len(rivals), rivals.count(own) / len(rivals), outs / len(unseen))


HOLDEM = Judge(_start, _prospects)
