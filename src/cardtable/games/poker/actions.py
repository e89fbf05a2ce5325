"""Poker's actions, and how their text is read.

The engine knows `FOLD`, `CHECK` and `CALL` by identity and a raise or a discard by its type, so an
action that it offered is played without being read.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from operator import itemgetter
from typing import overload

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import FRESH_DECK, Card, parse_cards

MOST_DIGITS = 40
"""The most digits that an amount of chips may have."""

FOLD = Action("fold")
CHECK = Action("check")
CALL = Action("call")
BRING_IN = Action("bring-in")
STAND_PAT = Action("stand-pat")
RUN_ONCE = Action("run-once")
RUN_TWICE = Action("run-twice")

DECISIONS = ("fold", "check", "call", "bet", "raise", "bring-in")
"""The types of the events that a turn of betting can make."""

_PLAIN: dict[str, Action] = {
    action: action for action in (FOLD, CHECK, CALL, BRING_IN, STAND_PAT, RUN_ONCE, RUN_TWICE)
}
_SPACED = tuple(f" {card}" for card in FRESH_DECK)
_MOST_REMEMBERED = 4096
_RAISE = re.compile(rf"raise ([0-9]{{1,{MOST_DIGITS}}})")


class Raise(Action):
    """A bet or raise from `RAISES`, whose amount is sure to match its text."""

    __slots__ = ()


class _Raises(dict[int, Raise]):
    """Makes each raise when first asked for it. A look-up here is quicker than a cached call."""

    def __missing__(self, amount: int) -> Raise:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        action = self[amount] = Raise(f"raise {amount}", amount, ())
        return action


RAISES = _Raises()
"""By amount, the action that bets or raises to it in this round."""


class Discard(Action):
    """A discard from `DISCARDS`, whose cards are sure to match its text."""

    __slots__ = ()


class _Discards(dict[tuple[Card, ...], Discard]):
    """Makes each discard when asked for it, and keeps those of up to two cards: they are few."""

    def __missing__(self, cards: tuple[Card, ...]) -> Discard:
        action = Discard("discard" + "".join([_SPACED[card] for card in cards]), 0, cards)
        if len(cards) <= 2:
            self[cards] = action
        return action


DISCARDS = _Discards()
"""By its cards, in fresh-deck order, the action that throws them."""


def _picker(places: tuple[int, ...]) -> Callable[[tuple[Card, ...]], tuple[Card, ...]]:
    """An `itemgetter` of one place would give a card, and not a tuple."""
    first = places[0] if places else 0
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(first, first + len(places)))


_PICKERS = {
    held: [_picker(some) for size in range(held + 1) for some in combinations(range(held), size)]
    for held in (4, 5)
}


class DrawActions(Sequence[Action]):
    """Standing pat, and then every discard from `cards`, fewest first. It equals that list.

    A draw offers 32 actions and plays one, so each is made only when it is looked at.

    >>> DrawActions(parse_cards("7h 2c Ks 9d"))[:6]
    ['stand-pat', 'discard 2c', 'discard 7h', 'discard 9d', 'discard Ks', 'discard 2c 7h']
    """

    __slots__ = ("_cards",)

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self._cards = cards

    def __len__(self) -> int:
        return 1 << len(self._cards)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if index == 0:
            return STAND_PAT
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        cards = self._cards
        thrown = _PICKERS[len(cards)][index](tuple(sorted(cards)))
        return DISCARDS[thrown] if thrown else STAND_PAT

    def __iter__(self) -> Iterator[Action]:
        yield STAND_PAT
        cards = sorted(self._cards)
        for size in range(len(cards)):
            yield from map(DISCARDS.__getitem__, combinations(cards, size + 1))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | DrawActions) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


def _read_discard(words: str) -> Discard:
    try:
        cards = sorted(parse_cards(words))
    except ValueError as error:
        raise IllegalAction(str(error), "unknown-action") from None
    if not cards:
        raise IllegalAction("a discard names its cards: to keep all, stand-pat", "unknown-action")
    for card, following in pairwise(cards):
        if card == following:
            message = f"the discard names {card} twice: name each card once"
            raise IllegalAction(message, "named-twice", card=str(card))
    return DISCARDS[tuple(cards)]


def read_bet(text: object) -> Action:
    """The action that `text` names, which must be one for an ordinary turn of betting."""
    action = read_action(text)
    if action.verb not in ("fold", "check", "call", "raise"):
        message = f"{action.verb} is not open now: this turn is to fold, check, call or raise"
        raise IllegalAction(message, "must-bet")
    return action


def read_action(text: object) -> Action:
    """The action that `text` names, in any letter case and spacing.

    >>> read_action(" Raise  12 ").amount, read_action("CALL") is CALL
    (12, True)
    """
    if isinstance(text, str):
        words = " ".join(text.lower().split())
        if words in _PLAIN:
            return _PLAIN[words]
        if match := _RAISE.fullmatch(words):
            return RAISES[int(match[1])]
        verb, _, cards = words.partition(" ")
        if verb == "discard":
            return _read_discard(cards)
    given = f"{text[:40]!r}" if isinstance(text, str) else f"a value of type {type(text).__name__}"
    raise IllegalAction(
        f"{given} is not an action: write fold, check, call, or raise and a whole amount;"
        " or, when asked, bring-in, stand-pat, discard and the cards, run-once or run-twice",
        "unknown-action",
    )
