"""Everything that a poker hand remembers, and how it is copied.

No chip is counted twice: the pot is whatever is neither in a stack nor in a bet. Lists hold only
immutable things, so copying each list makes an independent hand.
"""

from typing import Literal, Self

from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import Variant
from cardtable.games.poker.view import Half, Holding, PokerView, Pot

Question = Literal["", "bring-in", "draw", "run"]

# What views keep, as plain tuples for speed. Copies of a hand share them: whatever is added to one
# of their dicts follows from cards that were dealt before the copy was made.
Hands = tuple[tuple[Card | None, ...], ...]
Dealt = tuple[int, dict[int | None, tuple[Event, ...]], Hands]
"""As of the last deal to the seats: the count of events, each viewer's events, and the hands."""
Holdings = dict[int | None, tuple[Holding | None, Holding | None]]
Stretch = tuple[int, Dealt, Holdings, str, int, tuple[Pot, ...], tuple[bool, ...], Hands]
"""A key, the deal, each viewer's best hands, and `street`, `pot`, `pots`, `in_hand` and `hands`."""


class State:
    """The fields of a hand. Its subclasses hold the rules."""

    __slots__ = (
        "_able",
        "_acted",
        "_asked",
        "_bet",
        "_bets",
        "_board",
        "_cards",
        "_dealt",
        "_deck",
        "_depth",
        "_discards",
        "_events",
        "_full_raise",
        "_last_full",
        "_leader",
        "_limit",
        "_live",
        "_opener",
        "_pots",
        "_public",
        "_reshuffled",
        "_reveals",
        "_second_board",
        "_shares",
        "_stacks",
        "_stakes",
        "_street",
        "_stretch",
        "_variant",
        "_wagers_left",
        "_waiting",
        "payoffs",
        "to_act",
    )

    to_act: int | None
    """The seat to decide, or `None` once the hand is over."""
    payoffs: tuple[int, ...] | None
    """`None` until the end, then the chips that each seat won or lost."""

    _variant: Variant
    _stakes: Stakes
    _limit: str
    _asked: Question
    """What the seat to act must answer; "" in an ordinary turn of betting."""
    _events: list[Event]
    _public: tuple[int, PokerView] | None
    """The spectator's last view, and the count of `_events` that it was built from."""
    _stretch: Stretch | None

    # The cards.
    _deck: tuple[Card, ...]
    _reshuffled: tuple[tuple[Card, ...], ...]
    """The packs that reshuffles have added to the end of `_deck`."""
    _dealt: int
    _street: int
    _cards: list[tuple[Card, ...]]
    _board: tuple[Card, ...]
    _second_board: tuple[Card, ...]
    _discards: tuple[tuple[int, tuple[Card, ...]], ...]
    """The seats that have discarded in this draw, with their cards."""

    # The seats.
    _stacks: list[int]
    _live: list[int]
    """The seats still in, from the button's left."""
    _able: list[int]
    """The seats of `_live` that are not all-in."""

    # This round of betting.
    _bets: list[int]
    _bet: int
    """The bet to call."""
    _waiting: list[int]
    """The seats that are due a turn after this one, in order."""
    _acted: list[bool]
    _opener: int
    """Stud: the first seat to act."""
    _leader: int
    """The last seat to bet or raise, or else the opener. It shows first."""
    _full_raise: int
    """What a full raise adds."""
    _depth: int
    """While the least raise is below this, no stack or limit narrows it and no rule forbids it.

    Only no limit starts above 0. In fixed limit, add the stakes' `fixed_depth`.
    """
    _last_full: int
    """Fixed limit: the last full wager."""
    _wagers_left: int
    """Fixed limit: full wagers until the cap. Below 0, there is no cap."""

    # The end.
    _pots: tuple[Pot, ...]
    _shares: tuple[tuple[int, int, int, Half | None, int], ...]
    """The pot's number, the seat, the chips, the half and the run of each award."""
    _reveals: tuple[Event, ...]

    def copy(self) -> Self:
        """An independent hand in the same state."""
        twin = object.__new__(type(self))
        twin.to_act = self.to_act
        twin.payoffs = self.payoffs
        twin._variant = self._variant
        twin._stakes = self._stakes
        twin._limit = self._limit
        twin._asked = self._asked
        twin._events = self._events.copy()
        twin._public = self._public
        twin._stretch = self._stretch
        twin._deck = self._deck
        twin._reshuffled = self._reshuffled
        twin._dealt = self._dealt
        twin._street = self._street
        twin._cards = self._cards.copy()
        twin._board = self._board
        twin._second_board = self._second_board
        twin._discards = self._discards
        twin._stacks = self._stacks.copy()
        twin._live = self._live.copy()
        twin._able = self._able.copy()
        twin._bets = self._bets.copy()
        twin._bet = self._bet
        twin._waiting = self._waiting.copy()
        twin._acted = self._acted.copy()
        twin._opener = self._opener
        twin._leader = self._leader
        twin._full_raise = self._full_raise
        twin._depth = self._depth
        twin._last_full = self._last_full
        twin._wagers_left = self._wagers_left
        twin._pots = self._pots
        twin._shares = self._shares
        twin._reveals = self._reveals
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def _pot(self) -> int:
        """The antes and the bets of earlier rounds."""
        return sum(self._stakes.starting_stacks) - sum(self._stacks) - sum(self._bets)

    def _paid(self) -> list[int]:
        """Each seat's part of the pot that counts towards side pots."""
        stakes = self._stakes
        seats = zip(stakes.starting_stacks, stakes.dead, self._stacks, self._bets, strict=True)
        return [start - dead - stack - bet for start, dead, stack, bet in seats]
