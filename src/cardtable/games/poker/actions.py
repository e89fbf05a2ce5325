"""Poker's actions, and how their text is read.

The engine knows `FOLD`, `CHECK` and `CALL` by identity and a raise or a discard by its type, so an
action that it offered is played without being read.
"""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import FRESH_DECK, Card, parse_cards

MOST_DIGITS = 40
"""Of any amount of chips."""

FOLD = Action("fold")
CHECK = Action("check")
CALL = Action("call")
BRING_IN = Action("bring-in")
STAND_PAT = Action("stand-pat")
RUN_ONCE = Action("run-once")
RUN_TWICE = Action("run-twice")

_PLAIN: dict[str, Action] = {
    action: action for action in (FOLD, CHECK, CALL, BRING_IN, STAND_PAT, RUN_ONCE, RUN_TWICE)
}
_CARDS = {str(card): card for card in FRESH_DECK}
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
        action = self[amount] = Raise(f"raise {amount}", amount)
        return action


RAISES = _Raises()
"""By amount, the action that bets or raises to it in this round."""


class Discard(Action):
    """A discard, made from its exact text.

    A draw offers 31 of these and plays one, so each reads its cards only when asked for them.
    """

    __slots__ = ()
    if not TYPE_CHECKING:
        __new__ = str.__new__
    verb = "discard"
    amount = 0

    @property
    def cards(self) -> tuple[Card, ...]:  # type: ignore[override]
        """In fresh-deck order."""
        return tuple([_CARDS[text] for text in self.split()[1:]])

    def __reduce__(self) -> tuple[Any, ...]:
        return Discard, (str(self),)


def _fewest_first(held: int) -> "itemgetter[Any]":
    """Picks the subsets of so many cards, fewest first, from a list indexed by their bits."""
    bits = [1 << place for place in range(held)]
    return itemgetter(*[sum(some) for size in range(held) for some in combinations(bits, size + 1)])


_FEWEST_FIRST = {held: _fewest_first(held) for held in (4, 5)}


def draw_actions(cards: Sequence[Card]) -> list[Action]:
    """Standing pat, and then every discard from `cards`, fewest first.

    >>> draw_actions(parse_cards("7h 2c Ks 9d"))[:6]
    ['stand-pat', 'discard 2c', 'discard 7h', 'discard 9d', 'discard Ks', 'discard 2c 7h']
    """
    texts = ["discard"]
    for card in sorted(cards):
        more = _SPACED[card]
        texts += [text + more for text in texts]
    return [STAND_PAT, *map(Discard, _FEWEST_FIRST[len(cards)](texts))]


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
    return Discard("discard" + "".join([_SPACED[card] for card in cards]))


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
    if isinstance(text, Discard):
        return text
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
