"""The poker games, as data. The engine names none of them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranking import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_LOW,
    HIGH,
    OMAHA_HIGH,
    OMAHA_LOW,
    SHORT_DECK,
    Ranking,
)
from cardtable.games.poker.view import Limit


class Street(Struct, frozen=True):
    """Cards to the seats, cards to the board or a draw, and then a round of betting."""

    name: str
    down: int = 0
    """Cards face down to each seat that is still in."""
    up: int = 0
    """Cards face up to each of them, after those."""
    board: int = 0
    """Cards face up for all to use."""
    draw: bool = False
    """Whether each seat may exchange cards."""
    big_bet: bool = False
    """Whether fixed limit plays the big bet here."""


class Variant(Struct, frozen=True, eq=False, kw_only=True):
    """One poker game. There is one object for each, in this process or after a pickle."""

    id: str
    name: str
    streets: tuple[Street, ...]
    ranking: Ranking
    low: Ranking | None = None
    """In a hi-lo game, what wins the other half of a pot."""
    lowball: bool = False
    """Whether `ranking` is itself a low."""
    bring_in: bool = False
    """Whether up cards decide who opens, in place of blinds and the button."""
    left_out: frozenset[Card] = frozenset()
    usual_limit: Limit
    most_players: int

    def __reduce__(self) -> tuple[Any, ...]:
        return _variant, (self.id,)


def _variant(game: str) -> Variant:
    return VARIANTS[game]


_BOARD = (
    Street("flop", board=3),
    Street("turn", board=1, big_bet=True),
    Street("river", board=1, big_bet=True),
)
_ONE_DRAW = (Street("predraw", down=5), Street("first-draw", draw=True, big_bet=True))
_THREE_DRAWS = (
    Street("first-draw", draw=True),
    Street("second-draw", draw=True, big_bet=True),
    Street("third-draw", draw=True, big_bet=True),
)

HOLDEM = Variant(
    id="holdem",
    name="Texas hold'em",
    streets=(Street("preflop", down=2), *_BOARD),
    ranking=HIGH,
    usual_limit="no",
    most_players=10,
)
_OMAHA = Variant(
    id="omaha",
    name="Omaha",
    streets=(Street("preflop", down=4), *_BOARD),
    ranking=OMAHA_HIGH,
    usual_limit="pot",
    most_players=10,
)
_STUD = Variant(
    id="stud",
    name="Seven-card stud",
    streets=(
        Street("third", down=2, up=1),
        Street("fourth", up=1),
        Street("fifth", up=1, big_bet=True),
        Street("sixth", up=1, big_bet=True),
        Street("seventh", down=1, big_bet=True),
    ),
    ranking=HIGH,
    bring_in=True,
    usual_limit="fixed",
    most_players=8,
)

_ROWS = (
    HOLDEM,
    replace(
        HOLDEM,
        id="short-deck",
        name="Short-deck hold'em",
        ranking=SHORT_DECK,
        left_out=frozenset(card for card in FRESH_DECK if card.rank in "2345"),
        most_players=9,
    ),
    _OMAHA,
    replace(
        _OMAHA,
        id="omaha8",
        name="Omaha hi-lo",
        low=OMAHA_LOW,
        usual_limit="fixed",
    ),
    _STUD,
    replace(_STUD, id="stud8", name="Stud hi-lo", low=EIGHT_LOW),
    replace(_STUD, id="razz", name="Razz", ranking=ACE_TO_FIVE, lowball=True),
    replace(
        _STUD,
        id="stud5",
        name="Five-card stud",
        streets=(
            Street("second", down=1, up=1),
            Street("third", up=1),
            Street("fourth", up=1, big_bet=True),
            Street("fifth", up=1, big_bet=True),
        ),
        most_players=10,
    ),
    Variant(
        id="draw5",
        name="Five-card draw",
        streets=_ONE_DRAW,
        ranking=HIGH,
        usual_limit="fixed",
        most_players=6,
    ),
    Variant(
        id="single-draw-27",
        name="2-7 single draw",
        streets=_ONE_DRAW,
        ranking=DEUCE_TO_SEVEN,
        lowball=True,
        usual_limit="no",
        most_players=7,
    ),
    Variant(
        id="triple-draw-27",
        name="2-7 triple draw",
        streets=(Street("predraw", down=5), *_THREE_DRAWS),
        ranking=DEUCE_TO_SEVEN,
        lowball=True,
        usual_limit="fixed",
        most_players=6,
    ),
    Variant(
        id="badugi",
        name="Badugi",
        streets=(Street("predraw", down=4), *_THREE_DRAWS),
        ranking=BADUGI,
        lowball=True,
        usual_limit="fixed",
        most_players=8,
    ),
)

VARIANTS = {variant.id: variant for variant in _ROWS}
