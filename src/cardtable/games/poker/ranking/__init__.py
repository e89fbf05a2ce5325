"""Which poker hand beats which. Each lookup table is filled as hands are first ranked."""

from cardtable.games.poker.ranking.ace_to_five import ACE_TO_FIVE, EIGHT_LOW
from cardtable.games.poker.ranking.badugi import BADUGI
from cardtable.games.poker.ranking.deuce_to_seven import DEUCE_TO_SEVEN
from cardtable.games.poker.ranking.high import HIGH
from cardtable.games.poker.ranking.omaha import OMAHA_HIGH, OMAHA_LOW
from cardtable.games.poker.ranking.shape import Ranking
from cardtable.games.poker.ranking.short_deck import SHORT_DECK
from cardtable.games.poker.ranking.up_cards import showing

__all__ = [
    "ACE_TO_FIVE",
    "BADUGI",
    "DEUCE_TO_SEVEN",
    "EIGHT_LOW",
    "HIGH",
    "OMAHA_HIGH",
    "OMAHA_LOW",
    "SHORT_DECK",
    "Ranking",
    "showing",
]
