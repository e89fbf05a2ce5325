"""`evaluate`: how good some cards are in one poker game.

Only the strength is worked out at once. The name, the cards that play and the low wait until they
are asked for, because most callers only compare.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from cardtable.core.cards import FRESH_DECK, Card, parse_cards
from cardtable.games.poker.hand_names import hand_name
from cardtable.games.poker.ranking import HIGH, OMAHA_HIGH, Ranking
from cardtable.games.poker.ranking.high import FIVE_OF_A_SUIT, KEYS, NO_CARDS, by_rank_counts
from cardtable.games.poker.showdown_cards import ShowdownCards, showdown_cards
from cardtable.games.poker.view import Holding

Cards = str | Iterable[str | Card]

# Cards and their usual texts, for the short way through `evaluate`. Below its key each has a bit of
# its own, so a sum of seven has seven such bits only if no card is repeated.
_OWN_BITS = 56
_OWN = (1 << _OWN_BITS) - 1
_KEYS = {
    form: KEYS[card] << _OWN_BITS | 1 << card for card in FRESH_DECK for form in (card, str(card))
}
_FORMS = (Card, str)
_SEQUENCES = (list, tuple)


class Evaluation(Struct, frozen=True, eq=False, gc=False):
    """A hand's worth. The better hand is the greater, in low games too, and a tie is equal."""

    strength: int
    """A number that orders hands the same way. Do not compare it across rankings or versions."""
    _ranking: Ranking
    _hole: tuple[Card | str, ...]
    _board: tuple[Card, ...] = ()
    _low: Ranking | None = None

    @property
    def category(self) -> str:
        """Such as `two-pair`, `low` or `badugi`."""
        return self._holding().category

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that play, most significant first."""
        return self._holding().cards

    @property
    def name(self) -> str:
        """Such as `two pair, kings and nines`."""
        return hand_name(self._holding())

    @property
    def low(self) -> "Evaluation | None":
        """In a hi-lo game, the low hand if one qualifies."""
        if self._low and (strength := self._low.strength(parse_cards(self._hole), self._board)):
            return Evaluation(strength, self._low, self._hole, self._board)
        return None

    def _holding(self) -> Holding:
        holding = self._ranking.holding(parse_cards(self._hole), self._board)
        assert holding is not None
        return holding

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Evaluation):
            return NotImplemented
        return self.strength == other.strength and self._ranking.name == other._ranking.name

    # A Struct has all six comparisons of its own, so none would be derived from another.
    def __ne__(self, other: object) -> bool:
        return not self == other

    def __le__(self, other: "Evaluation") -> bool:
        return self < other or self == other

    def __lt__(self, other: "Evaluation") -> bool:
        if not isinstance(other, Evaluation):
            return NotImplemented
        if self._ranking.name != other._ranking.name:
            names = f"{self._ranking.name} and {other._ranking.name}"
            raise TypeError(f"hands of different rankings do not compare: {names}")
        return self.strength < other.strength

    def __hash__(self) -> int:
        return self.strength

    def __str__(self) -> str:
        return f"{self.name}; {low.name}" if (low := self.low) else self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {' '.join(map(str, self.cards))}>"


def evaluate(cards: Cards, board: Cards = (), *, game: str = "holdem") -> Evaluation:
    """Return the best hand that `cards` make with `board` in the poker game `game`.

    Cards are one text or a sequence. Results compare with `<` and `==`, and the better hand is the
    greater, in low games too. Raises `ValueError` for an unknown game, a bad or repeated card, or a
    number of cards that does not fit the game.

    >>> evaluate("Kd 9h", "Kc 9s 2d 7h 3c")
    <two pair, kings and nines: Kc Kd 9s 9h 7h>
    """
    # The short way, for seven cards of hold'em in one list. It is spelt out because a loop or one
    # more call would cost a third of its time. Whatever it cannot settle takes the long way.
    if game == "holdem" and board == () and type(cards) in _SEQUENCES:
        hand: tuple[Any, ...] = tuple(cards)
        try:
            a, b, c, d, e, f, g = hand
            total = _KEYS[a] + _KEYS[b] + _KEYS[c] + _KEYS[d] + _KEYS[e] + _KEYS[f] + _KEYS[g]
            if (
                type(a) is type(b) is type(c) is type(d) is type(e) is type(f) is type(g) in _FORMS
                and (total & _OWN).bit_count() == 7
            ):
                key = total >> _OWN_BITS
                found = by_rank_counts.get(key >> 16)
                if found is None or (key + NO_CARDS) & FIVE_OF_A_SUIT:
                    found = HIGH.strength(hand if type(a) is Card else parse_cards(hand), ())
                return Evaluation(found, HIGH, hand)
        except (KeyError, TypeError, ValueError):
            pass
    rules = showdown_cards(game)
    hole, shared = read_cards(cards, "cards"), read_cards(board, "board")
    _check_counts(rules, len(hole), len(shared))
    rules.check(hole + shared)
    return Evaluation(rules.ranking.strength(hole, shared), rules.ranking, hole, shared, rules.low)


def read_cards(cards: Cards, name: str) -> tuple[Card, ...]:
    """The cards of an argument, or a `ValueError` that names the argument."""
    try:
        return parse_cards(cards)
    except TypeError:
        raise ValueError(f"{name} must be cards, such as 'As Kd', not {cards!r:.40}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _check_counts(rules: ShowdownCards, held: int, board: int) -> None:
    if rules.ranking is OMAHA_HIGH:
        fits, needed = held == 4 and 3 <= board <= 5, "4 cards and a board of 3 to 5"
    elif rules.draws:
        fits, needed = held == rules.held and not board, f"{rules.held} cards and no board"
    else:
        most = rules.held + rules.board
        fits, needed = 5 <= held + board <= most, f"5 {f'to {most} ' * (most > 5)}cards in all"
    if not fits:
        given = f"{held} and a board of {board}" if board else held
        raise ValueError(f"a hand of {rules.game} needs {needed}, not {given}")
