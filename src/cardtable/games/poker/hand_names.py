"""A poker hand's name in English, for the library and the command line."""

from cardtable.core.cards import RANKS
from cardtable.games.poker.view import Holding

_SPELT = "two three four five six seven eight nine ten jack queen king ace"
_ONE = dict(zip(RANKS, _SPELT.split(), strict=True))
_MANY = {rank: f"{word}es" if word == "six" else f"{word}s" for rank, word in _ONE.items()}
_NAMES = {
    "high-card": "{one} high",
    "pair": "a pair of {many}",
    "two-pair": "two pair, {many} and {second}",
    "trips": "three {many}",
    "straight": "a straight, {one} high",
    "flush": "a flush, {one} high",
    "full-house": "a full house, {many} full of {second}",
    "quads": "four {many}",
    "straight-flush": "a straight flush, {one} high",
    "low": "{each} low",
    "badugi": "{each} badugi",
    "three-card": "three-card {each}",
    "two-card": "two-card {each}",
    "one-card": "one-card {each}",
}


def hand_name(holding: Holding) -> str:
    """The name that a dealer would say.

    >>> hand_name(Holding("full-house", ("6", "K"), ()))
    'a full house, sixes full of kings'
    """
    ranks = holding.ranks
    if (holding.category, ranks) == ("straight-flush", ("A",)):
        return "a royal flush"
    return _NAMES[holding.category].format(
        one=_ONE[ranks[0]], many=_MANY[ranks[0]], second=_MANY[ranks[-1]], each="-".join(ranks)
    )
