"""The poker games, as data. The engine names none of them."""

from typing import Any

from msgspec import Struct

from cardtable.games.poker.ranking import HIGH, Ranking
from cardtable.games.poker.view import Limit


class Street(Struct, frozen=True):
    """Some cards dealt, and then a round of betting."""

    name: str
    down: int = 0
    """Cards face down to each seat that is still in."""
    board: int = 0
    """Cards face up for all to use."""
    big_bet: bool = False
    """Whether fixed limit plays the big bet here."""


class Variant(Struct, frozen=True, eq=False, kw_only=True):
    """One poker game. There is one object for each, in this process or after a pickle."""

    id: str
    name: str
    streets: tuple[Street, ...]
    ranking: Ranking
    usual_limit: Limit
    most_players: int

    def __reduce__(self) -> tuple[Any, ...]:
        return _variant, (self.id,)


def _variant(game: str) -> Variant:
    return VARIANTS[game]


HOLDEM = Variant(
    id="holdem",
    name="Texas hold'em",
    streets=(
        Street("preflop", down=2),
        Street("flop", board=3),
        Street("turn", board=1, big_bet=True),
        Street("river", board=1, big_bet=True),
    ),
    ranking=HIGH,
    usual_limit="no",
    most_players=10,
)

VARIANTS = {variant.id: variant for variant in (HOLDEM,)}
