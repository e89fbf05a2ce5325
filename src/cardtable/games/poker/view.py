"""What a seat knows of a poker hand. Every list has one entry a seat, empty seats included."""

from typing import Literal

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.core.hand import View

Limit = Literal["no", "pot", "fixed"]
Half = Literal["high", "low"]
Phase = Literal["bet", "draw", "run"]


class Holding(Struct, frozen=True, gc=False):
    """The best hand that some cards make."""

    category: str
    """Such as `two-pair` or `straight-flush`."""
    ranks: tuple[str, ...]
    """The ranks that name it: `("K", "9")` for kings and nines."""
    cards: tuple[Card, ...]
    """The cards that play, most significant first."""


class Pot(Struct, frozen=True, gc=False):
    """The main pot or a side pot, and the seats that can win it."""

    chips: int
    seats: tuple[int, ...]


class Award(Struct, frozen=True):
    """One seat's share of one pot."""

    pot: int
    """0 is the main pot."""
    seat: int
    chips: int
    holding: Holding | None
    """`None` if the seat won without showing."""
    half: Half | None = None
    """`None` unless the pot was split between a high and a low."""
    run: int = 0
    """1 on the second board of a hand that was run twice."""


class PokerView(View, frozen=True, gc=False):
    """What one seat may know of a poker hand.

    At every moment, `sum(stacks) + sum(bets) + pot` is all the chips in play.
    """

    limit: Limit
    street: str
    """Such as `flop`, `fourth` or `first-draw`. A draw opens the street of its name."""
    phase: Phase
    """What the seat to act is asked: to bet, to draw, or whether to run it twice."""
    button: int
    big_blind: int
    """The unit of the stakes: the least opening bet."""
    bring_in: int
    """0 in games with blinds."""
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """What each seat has bet in this round."""
    pot: int
    """Antes and the bets of earlier rounds."""
    pots: tuple[Pot, ...]
    """`pot` in slices, main pot first. Once the hand is over, the pots that were awarded."""
    in_hand: tuple[bool, ...]
    """Whether each seat was dealt in and has not folded."""
    hands: tuple[tuple[Card | None, ...], ...]
    """Each seat's cards as the whole table sees them: `None` is face down. Folded or mucked: ().

    They lie as in the seat's own `cards`: in the order dealt, with a draw's new cards last.
    """
    second_board: tuple[Card, ...]
    """The whole second board of a hand that was run twice, or of a bomb pot with two."""
    to_call: int
    """What a call or the bring-in would cost the seat to act."""
    best: Holding | None
    """The seat's own best hand so far."""
    best_low: Holding | None
    """In a hi-lo game, its best low, if one qualifies."""
    awards: tuple[Award, ...]
