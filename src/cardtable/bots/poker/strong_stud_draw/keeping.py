"""Draw games: rules for which cards to keep. Every sampled hand is played to its end by them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

from cardtable.core.cards import RANKS, Card
from cardtable.games.poker.ranking import high
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS

Cards = tuple[Card, ...]

_EIGHT, _NINE, _TEN, _JACK = map(RANKS.index, "89TJ")
_BADUGI_BITS = tuple(16 << rank | 1 << (card & 3) for card, rank in enumerate(LOW_RANKS))


def _high(cards: Cards, draws: int) -> Cards:
    """A made hand, any pairs, four to a flush or an open straight, or else the two highest."""
    category = high.strength(cards, ()) >> 20
    if category >= high.STRAIGHT:
        return cards
    if category:
        ranks = [card >> 2 for card in cards]
        return tuple([card for card in cards if ranks.count(card >> 2) > 1])
    rising = tuple(sorted(cards))
    for four in combinations(rising, 4):
        if four[0] & 3 == four[1] & 3 == four[2] & 3 == four[3] & 3:
            return four
    for run in (rising[1:], rising[:4]):
        if (run[3] >> 2) - (run[0] >> 2) == 3 and run[3].rank != "A":
            return run
    return rising[-2:]


def _low(cards: Cards, pat: int, one: int, more: int) -> Cards:
    """Five ranks up to `pat`, four up to `one`, or else those up to `more`."""
    lowest = sorted({card >> 2: card for card in cards}.values())
    if len(lowest) == 5 and lowest[4] >> 2 <= pat and not high.strength(cards, ()) >> 20:
        return cards
    if len(lowest) > 3 and lowest[3] >> 2 <= one:
        return tuple(lowest[:4])
    return tuple([card for card in lowest[:3] if card >> 2 <= more])


def _single_low(cards: Cards, draws: int) -> Cards:
    return _low(cards, _JACK, _TEN, _NINE)


def _triple_low(cards: Cards, draws: int) -> Cards:
    if draws == 1:
        return _low(cards, _TEN, _NINE, _EIGHT)
    return _low(cards, _NINE if draws == 2 else _EIGHT, _EIGHT, _EIGHT)


def _badugi(cards: Cards, draws: int) -> Cards:
    """Any badugi, or else the cards that play, less those too high for the draws to come."""
    playing = _playing(tuple(sorted(cards)))
    if len(playing) == 4:
        return playing
    highest = 11 if draws == 1 and len(playing) == 3 else 7
    return tuple([card for card in playing if LOW_RANKS[card] <= highest])


@lru_cache(maxsize=1 << 14)
def _playing(cards: Cards) -> Cards:
    sets: list[tuple[int, Cards]] = [(0, ())]
    for card in cards:
        bits = _BADUGI_BITS[card]
        sets += [(held | bits, (*some, card)) for held, some in sets if not held & bits]
    return min([(-len(some), held, some) for held, some in sets])[2]


KEEP: dict[str, Callable[[Cards, int], Cards]] = {
    "draw5": _high,
    "single-draw-27": _single_low,
    "triple-draw-27": _triple_low,
    "badugi": _badugi,
}
"""By game: the cards to keep with so many draws to come, this one included."""
