"""The ranges that the expert puts its rivals on, and its equity against them.

It supposes that a rival plays roughly as it would: a hand weighs as much as the blueprint's chance
of the rival's moves with it.
"""

from functools import cache
from itertools import combinations

from cardtable.bots.poker.expert.betting import CALL, FOLDED, SMALL
from cardtable.bots.poker.expert.blueprint import shipped
from cardtable.bots.poker.expert.reading import PastMove, Reading, bucket
from cardtable.core.cards import FRESH_DECK
from cardtable.games.poker.range_deals import Matchup, PlainCounting
from cardtable.games.poker.ranges import Range
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.view import PokerView

_SURPRISE = 0.03
"""The chance of a move that the blueprint never makes with a hand, since people do."""
_DEALS = 1000


def rivals_ranges(view: PokerView) -> list[Range]:
    """One for each rival who has acted and is still in, or for any two cards if nobody has."""
    reading, seen = Reading(view), {*view.cards, *view.board}
    hands = list(combinations([card for card in FRESH_DECK if card not in seen], 2))

    @cache
    def buckets(street: int) -> list[int]:
        return [bucket(hand, view.board[: street and street + 2]) for hand in hands]

    weights: dict[int, list[float]] = {}
    for past in reading.past:
        if past.place != reading.place and reading.table.states[past.place] != FOLDED:
            chances = {held: _chance(past, held) for held in set(buckets(past.street))}
            before = weights.get(past.place, [1.0] * len(hands))
            pairs = zip(before, buckets(past.street), strict=True)
            weights[past.place] = [weight * chances[held] for weight, held in pairs]
    every = list(weights.values()) or [[1.0] * len(hands)]
    return [dict(zip(hands, each, strict=True)) for each in every]


def _chance(past: PastMove, held: int) -> float:
    if not (parts := shipped().parts(past.situation, held)):
        return 0.5
    # A raise of one size says something of the hands that raise by another.
    alike = parts[CALL] if past.move == CALL else (parts[past.move] + sum(parts[SMALL:])) / 2
    return _SURPRISE + alike / sum(parts)


def equity_against_ranges(view: PokerView) -> float:
    """The seat's share of the pot if the betting ended here, to within about three points."""
    first, second = sorted(view.cards)
    ranges = [{(first, second): 1.0}, *rivals_ranges(view)]
    wins = PlainCounting(HIGH).sample(Matchup(ranges, view.board, frozenset(view.board)), _DEALS, 0)
    won = sum(count / seats.bit_count() for seats, count in wins.items() if seats & 1)
    return won / max(1, sum(wins.values()))
