"""Sizes up a starting hand: scores it by rules of thumb, then ranks that among all starts."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations
from math import comb
from random import Random

from cardtable.bots.poker.draws import keep
from cardtable.core.cards import Card
from cardtable.games.poker.ranking import ACE_TO_FIVE, HIGH, showing
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.view import PokerView

_SAMPLE = 1500


def better_starts(view: PokerView) -> float:
    """The share of starting hands above the seat's own. Each threatening up card adds to it."""
    every = _every_start(view.game, len(view.cards))
    better = 1 - bisect_right(every, _POINTS[view.game](view.cards)) / len(every)
    low = showdown_cards(view.game).ranking is ACE_TO_FIVE
    own = max([showing([card], low) for card in view.cards])
    up_cards = [card for hand in view.hands for card in hand if card]
    return better * (1 + 0.2 * sum([showing([card], low) > own for card in up_cards]))


@cache
def _every_start(game: str, size: int) -> list[float]:
    """The points of all starting hands, or of a fixed sample where they are too many."""
    deck, rng = showdown_cards(game).deck, Random(0)
    if comb(len(deck), size) <= _SAMPLE:
        return sorted(map(_POINTS[game], combinations(deck, size)))
    return sorted(_POINTS[game](rng.sample(deck, size)) for _ in range(_SAMPLE))


def _two_cards(cards: Sequence[Card]) -> float:
    """Pairs and high cards count most; an ace, one suit and close ranks add a little."""
    first, second = cards
    low, high = sorted((first >> 2, second >> 2))
    if low == high:
        return 28 + 2.3 * high
    ace = "A" in (first.rank, second.rank)
    return 2 * high + low + 3 * ace + 4 * (first.suit == second.suit) + max(0, 4 - (high - low))


def _omaha(cards: Sequence[Card]) -> float:
    """Four cards that all work together. A third card of a rank only spoils the pair."""
    ranks = [card.rank for card in cards]
    spoilt = max(map(ranks.count, ranks)) > 2
    return sum(map(_two_cards, combinations(cards, 2))) / (2 if spoilt else 1)


def _omaha8(cards: Sequence[Card]) -> float:
    """Ace-deuce counts for as much as high cards do."""
    lows = sorted({LOW_RANKS[card] for card in cards})
    return _omaha(cards) + (22 * max(0, 7 - sum(lows[:2])) if len(lows) > 1 else 0)


def _stud(cards: Sequence[Card]) -> float:
    """Trips, then pairs; three of a suit or in a row are about a small pair."""
    ranks = sorted([card >> 2 for card in cards])
    if (most := max(map(ranks.count, ranks))) > 1:
        return 30 * most + 2 * ranks[1] + ranks[-1] / 2
    suited = len(cards) > 2 and len({card.suit for card in cards}) == 1
    in_a_row = len(cards) > 2 and ranks[-1] - ranks[0] == 2
    return sum(ranks) + ranks[-1] + 35 * suited + 25 * in_a_row


def _stud8(cards: Sequence[Card]) -> float:
    """Three low cards play as well as a big pair."""
    lows = {LOW_RANKS[card] for card in cards if LOW_RANKS[card] < 8}
    return max(_stud(cards), 100 - sum(lows) if len(lows) == 3 else 0)


def _low_draw(game: str, cards: Sequence[Card]) -> float:
    """The fewer cards to draw the better, and then the lower those kept."""
    rules = showdown_cards(game)
    kept = keep(rules, cards, rules.draws)
    return len(kept) << 24 | rules.ranking.strength(kept, ()) if kept else 0


_POINTS: dict[str, Callable[[Sequence[Card]], float]] = {
    "holdem": _two_cards,
    "short-deck": _two_cards,
    "omaha": _omaha,
    "omaha8": _omaha8,
    "stud": _stud,
    "stud8": _stud8,
    "razz": lambda cards: ACE_TO_FIVE.strength(cards, ()),
    "stud5": _stud,
    "draw5": lambda cards: HIGH.strength(cards, ()),
    "single-draw-27": partial(_low_draw, "single-draw-27"),
    "triple-draw-27": partial(_low_draw, "triple-draw-27"),
    "badugi": partial(_low_draw, "badugi"),
}
