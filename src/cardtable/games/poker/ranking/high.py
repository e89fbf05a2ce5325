"""The high ranking: the best five of up to seven cards.

A strength is six hexadecimal digits: the category, then the ranks that play, most telling first
(a two is 1, an ace 13, and a card not yet dealt 0). Comparing numbers thus compares hands.

Each card has a key, and a hand's keys add up to a count of each rank and each suit. Without a
flush the rank counts alone decide, and there are only some 76,000 of those, so each is worked out
when first met and then remembered. Importing this builds no table.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from cardtable.core.cards import FRESH_DECK, RANKS, Card
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.view import Holding

CATEGORIES = (
    "high-card",
    "pair",
    "two-pair",
    "trips",
    "straight",
    "flush",
    "full-house",
    "quads",
    "straight-flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

_ACE = 12
# The low 16 bits count the suits, four bits each; above them the ranks are counted in base 5.
KEYS = tuple(5 ** (card >> 2) << 16 | 1 << 4 * (card & 3) for card in FRESH_DECK)
# Each suit's count starts at 3, so that its fifth card sets its top bit.
NO_CARDS = 0x3333
FIVE_OF_A_SUIT = 0x8888
# Where the second rank of a name stands among the five cards.
_SECOND_NAME = {TWO_PAIR: 2, FULL_HOUSE: 3}

by_rank_counts: dict[int, int] = {}
# By rank counts: a hand's category and names, and which of its cards play, if sorted by rank.
_readings: dict[int, tuple[str, tuple[str, ...], Callable[[list[Card]], tuple[Card, ...]]]] = {}
_KEY_OF = list(KEYS).__getitem__
_RANK_OF = [card >> 2 for card in FRESH_DECK].__getitem__


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How good the best five of these cards are.

    >>> from cardtable.core.cards import parse_cards
    >>> hex(strength(parse_cards("Ah Ad"), parse_cards("2c 2d Ks 7h 3c")))
    '0x2dd11c'
    """
    key = NO_CARDS
    for card in hole:
        key += KEYS[card]
    for card in board:
        key += KEYS[card]
    if key & FIVE_OF_A_SUIT:
        # Seven cards with a flush among them hold neither a full house nor quads.
        suit = (key & FIVE_OF_A_SUIT).bit_length() // 4 - 1
        return suited(sum([1 << (card >> 2) for card in (*hole, *board) if card & 3 == suit]))
    try:
        return by_rank_counts[key >> 16]
    except KeyError:
        found = by_rank_counts[key >> 16] = unsuited([card >> 2 for card in (*hole, *board)])
        return found


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """The best hand of one to seven cards. Where either would do, the board's card plays.

    >>> from cardtable.core.cards import parse_cards
    >>> holding(parse_cards("9h Kd"), parse_cards("Kc 2d 9s"))
    Holding(category='two-pair', ranks=('K', '9'), cards=(Kc, Kd, 9s, 9h, 2d))
    """
    cards = [*board, *hole]
    if not 0 < len(cards) <= 7 or len(set(cards)) < len(cards):
        raise ValueError(f"a hand is made of 1 to 7 different cards, not {[*hole, *board]}")
    return holding_of(strength(hole, board), cards)


def dealt_holding(cards: tuple[Card, ...]) -> Holding:
    """`holding`, quickly, for two or more cards that the engine dealt, the board first."""
    key = sum(map(_KEY_OF, cards), NO_CARDS)
    if key & FIVE_OF_A_SUIT:
        return holding_of(strength(cards, ()), cards)
    # The sort is stable, so of one rank the earliest cards play.
    ranked = sorted(cards, key=_RANK_OF, reverse=True)
    try:
        category, names, playing = _readings[key >> 16]
    except KeyError:
        found = holding_of(strength(cards, ()), cards)
        _readings[key >> 16] = found.category, found.ranks, _picker(*map(ranked.index, found.cards))
        return found
    return Holding(category, names, playing(ranked))


_picker = cache(itemgetter)


def holding_of(packed: int, cards: Sequence[Card]) -> Holding:
    """The hand that a strength stands for, made from the earliest of `cards` that fit."""
    category, names, playing = reading(packed)
    if category in (FLUSH, STRAIGHT_FLUSH):
        # A suit that holds five of seven cards holds the middle one.
        suit = sorted([card & 3 for card in cards])[len(cards) // 2]
        best = [FRESH_DECK[4 * rank + suit] for rank in playing]
    else:
        ranks = [card >> 2 for card in cards]
        best = []
        for rank in playing:
            place = ranks.index(rank)
            ranks[place] = -1
            best.append(cards[place])
    return Holding(CATEGORIES[category], names, tuple(best))


def unsuited(ranks: list[int]) -> int:
    """The strength of these ranks if they make no flush."""
    ranks.sort(reverse=True)
    # The sort is stable: the largest group comes first, and the higher of two equal groups.
    grouped = sorted(ranks, key=ranks.count, reverse=True)
    most = ranks.count(grouped[0])
    paired_too = len(ranks) > most and ranks.count(grouped[most]) > 1
    if most == 3 and paired_too:
        return pack(FULL_HOUSE, grouped)
    if run := _straight(sum({1 << rank for rank in ranks})):
        return pack(STRAIGHT, run)
    if most == 4 or paired_too:
        # The kicker is the highest card left, even if a lower one is paired.
        kickers = sorted(grouped[4:], reverse=True)
        return pack(QUADS if most == 4 else TWO_PAIR, grouped[:4] + kickers)
    return pack((HIGH_CARD, PAIR, TRIPS)[most - 1], grouped)


@cache
def suited(rank_bits: int) -> int:
    """The strength of five or more cards of one suit."""
    if run := _straight(rank_bits):
        return pack(STRAIGHT_FLUSH, run)
    return pack(FLUSH, [rank for rank in range(_ACE, -1, -1) if rank_bits >> rank & 1])


def _straight(rank_bits: int) -> list[int]:
    """The ranks of the highest straight, top first; none if there is no straight."""
    bits = rank_bits << 1 | rank_bits >> _ACE  # The ace also stands below the two.
    feet = bits & bits >> 1 & bits >> 2 & bits >> 3 & bits >> 4
    if not feet:
        return []
    top = feet.bit_length() + 2
    return [(top - step) % len(RANKS) for step in range(5)]


def pack(category: int, ranks: list[int]) -> int:
    """The strength of a category and its ranks, most telling first. Only five count."""
    packed = category
    for rank in [*ranks, -1, -1, -1, -1][:5]:
        packed = packed << 4 | rank + 1
    return packed


@cache
def reading(packed: int) -> tuple[int, tuple[str, ...], tuple[int, ...]]:
    """A strength's category, the ranks that name it and the ranks that play."""
    category = packed >> 20
    playing = tuple(digit - 1 for shift in (16, 12, 8, 4, 0) if (digit := packed >> shift & 15))
    places = (0, _SECOND_NAME[category]) if category in _SECOND_NAME else (0,)
    return category, tuple(RANKS[playing[place]] for place in places), playing


HIGH = Ranking("high", strength, holding)
