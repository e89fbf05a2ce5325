"""Starting hands: their order, and a table of their equity against each tier of that order.

The table fills itself from a fixed set of deals, so an entry is the same whenever it is made.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise
from random import Random

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranking.ace_to_five import LOW_RANKS
from cardtable.games.poker.showdown_cards import ShowdownCards, showdown_cards

_EDGES = (0, 0.25, 0.5, 0.7, 0.85, 0.93, 0.975, 1)
TIER_SHARES = [top - foot for foot, top in pairwise(_EDGES)]
TIER_POWERS = [(top + foot) / 2 for foot, top in pairwise(_EDGES)]

_ORDERED = 2000
# By the cards held. Four take longer to rank, and their equities lie closer together.
_BOARDS = {2: 1200, 4: 240}

# A rival's tier, cards as bits, and high and low strengths.
_Rival = tuple[int, int, int, int]


def power(game: str, cards: Sequence[Card]) -> float:
    """The share of starting hands below this one."""
    return bisect_left(_order(game)[0], _points(game, cards)) / _ORDERED


def equities(game: str, cards: Sequence[Card]) -> list[float]:
    """The hand's share of the pot against one hand of each tier, weakest tier first."""
    # Naming the suits in order of their ranks lets hands that differ only in suit share an entry.
    suits = sorted([sorted(card >> 2 for card in cards if card & 3 == suit) for suit in range(4)])
    alike = [FRESH_DECK[4 * rank + suit] for suit, ranks in enumerate(suits) for rank in ranks]
    return _equities(game, tuple(alike))


def bits(cards: Sequence[Card]) -> int:
    """The cards as a set of bits."""
    return sum([1 << card for card in cards])


@lru_cache(maxsize=4096)
def _equities(game: str, cards: tuple[Card, ...]) -> list[float]:
    rules, held = showdown_cards(game), bits(cards)
    won, played = [0.0] * len(TIER_SHARES), [0] * len(TIER_SHARES)
    for board, dealt, rivals in _deals(game):
        if dealt & held:
            continue
        high, low = _strengths(rules, cards, board)
        for tier, taken, rival_high, rival_low in rivals:
            if not taken & held:
                share = (high > rival_high) + (high >= rival_high)
                other = (low > rival_low) + (low >= rival_low) if low or rival_low else share
                won[tier] += (share + other) / 4
                played[tier] += 1
    return [(wins + 0.5) / (count + 1) for wins, count in zip(won, played, strict=True)]


@cache
def _deals(game: str) -> list[tuple[list[Card], int, list[_Rival]]]:
    """Boards, each with its bits and with rivals from every tier."""
    rules, rng, hands = showdown_cards(game), Random(0), _order(game)[1]
    tiers = [hands[int(foot * _ORDERED) : int(top * _ORDERED)] for foot, top in pairwise(_EDGES)]
    deals = []
    for _ in range(_BOARDS[rules.held]):
        board = rng.sample(rules.deck, rules.board)
        dealt = bits(board)
        rivals = [
            (tier, taken, *_strengths(rules, hand, board))
            for tier, members in enumerate(tiers)
            for hand in rng.choices(members, k=rules.held)
            if not (taken := bits(hand)) & dealt
        ]
        deals.append((board, dealt, rivals))
    return deals


def _strengths(
    rules: ShowdownCards, cards: Sequence[Card], board: Sequence[Card]
) -> tuple[int, int]:
    low = rules.low.strength(cards, board) if rules.low else 0
    return rules.ranking.strength(cards, board), low


@cache
def _order(game: str) -> tuple[list[float], list[list[Card]]]:
    """The points and the cards of a fixed sample of starting hands, weakest first."""
    rules, rng = showdown_cards(game), Random(0)
    hands = [rng.sample(rules.deck, rules.held) for _ in range(_ORDERED)]
    hands.sort(key=lambda hand: _points(game, hand))
    return [_points(game, hand) for hand in hands], hands


def _points(game: str, cards: Sequence[Card]) -> float:
    """What each two of the cards are worth together, and in hi-lo the two lowest."""
    points = 0.0
    for first, second in combinations(cards, 2):
        points += _two_cards(game, first, second)
    if _has_trips(cards):
        points /= 2
    if game == "omaha8":
        lows = sorted({LOW_RANKS[card] for card in cards})
        if len(lows) > 1 and lows[1] < 8:
            points += 150 - 22 * lows[0] - 12 * lows[1]
    return points


def _has_trips(cards: Sequence[Card]) -> bool:
    ranks = sorted([card >> 2 for card in cards])
    return any(low == high for low, high in zip(ranks, ranks[2:], strict=False))


@cache
def _two_cards(game: str, first: Card, second: Card) -> float:
    low, high = sorted((first >> 2, second >> 2))
    # With the small cards gone, straights come often and a small pair is worth little.
    short = game == "short-deck"
    if low == high:
        return 4.5 * high + 3 if short else 3 * high + 21
    closeness = max(0, 4 - (high - low)) * (1.2 if short else 0.6)
    return (
        2 * high
        + low
        + 2 * (first.rank == "A" or second.rank == "A")
        + 3.5 * (first.suit == second.suit)
        + closeness
    )
