"""What a finished hand of each poker game is made of, for code that judges cards without a deal."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.poker.ranking import Ranking
from cardtable.games.poker.variants import VARIANTS, Variant


class ShowdownCards(Struct, frozen=True):
    """One game's cards at the showdown."""

    game: str
    ranking: Ranking
    low: Ranking | None
    held: int
    """The cards that a seat ends with."""
    board: int
    draws: int
    deck: tuple[Card, ...]

    def check(self, cards: Sequence[Card]) -> None:
        """Raise a `ValueError` unless one deck of this game could give all these cards."""
        for place, card in enumerate(cards):
            if card in cards[:place]:
                raise ValueError(f"{card} is given twice: a deck has one of each card")
            if card not in self.deck:
                lowest = self.deck[0].rank
                raise ValueError(f"{card} is not in {self.game}: its lowest rank is {lowest}")

    def without(self, cards: Iterable[Card | None]) -> list[Card]:
        """The rest of the deck, in fresh-deck order."""
        gone = set(cards)
        return [card for card in self.deck if card not in gone]


def _of_variant(variant: Variant) -> ShowdownCards:
    streets = variant.streets
    return ShowdownCards(
        variant.id,
        variant.ranking,
        variant.low,
        held=sum(street.down + street.up for street in streets),
        board=sum(street.board for street in streets),
        draws=sum(street.draw for street in streets),
        deck=tuple(card for card in FRESH_DECK if card not in variant.left_out),
    )


_BY_GAME = {game: _of_variant(variant) for game, variant in VARIANTS.items()}


def showdown_cards(game: str) -> ShowdownCards:
    """The showdown cards of the poker game with this id, or a `ValueError` that lists the ids."""
    try:
        return _BY_GAME[game]
    except (KeyError, TypeError):
        ids = ", ".join(_BY_GAME)
        raise ValueError(f"unknown poker game {game!r:.40}: choose from {ids}") from None
