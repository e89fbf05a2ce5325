"""Which poker hand beats which: one `Ranking` a file."""

from cardtable.games.poker.ranking.high import HIGH
from cardtable.games.poker.ranking.shape import Ranking

__all__ = ["HIGH", "Ranking"]
