"""`Action`, and the errors that a hand raises for a bad action or a bad deck."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Self

from cardtable.core.cards import Card, parse_cards


class Action(str):
    """One move in a hand: a `str` that also has a `verb`, an `amount` and `cards`.

    An action equals its text. `amount` and `cards` are read from `text`, unless the caller passes
    them, which is quicker. Raises `ValueError` if `text` is not a string. Whether the action is
    legal is decided by the hand that it is applied to.

    >>> action = Action("raise 12")
    >>> action.verb, action.amount, action == "raise 12"
    ('raise', 12, True)
    """

    __slots__ = ("amount", "cards", "verb")
    verb: str
    amount: int
    cards: tuple[Card, ...]

    def __new__(
        cls, text: str, amount: int | None = None, cards: Iterable[Card] | None = None
    ) -> Self:
        if not isinstance(text, str):
            raise ValueError(f"text must be an action such as 'raise 12', not {text!r:.40}")
        action = super().__new__(cls, text)
        action.verb = text.partition(" ")[0]
        action.amount = _amount_in(text) if amount is None else amount
        action.cards = _cards_in(text) if cards is None else tuple(cards)
        return action

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.amount, self.cards)


def _amount_in(text: str) -> int:
    for word in text.split()[1:]:
        if word.isascii() and word.isdecimal():
            # Python refuses thousands of digits, which are no amount in any game.
            with suppress(ValueError):
                return int(word)
    return 0


def _cards_in(text: str) -> tuple[Card, ...]:
    cards: list[Card] = []
    for word in text.split()[1:]:
        with suppress(ValueError):
            cards += parse_cards(word)
    return tuple(cards)


class IllegalAction(ValueError):
    """Raised when the rules refuse an action. The hand is left unchanged.

    `rule` names the broken rule and `details` holds the message's figures and cards, so that a
    screen can say the same in another language.
    """

    def __init__(self, message: str, rule: str = "illegal", **details: int | str) -> None:
        super().__init__(message)
        self.rule = rule
        self.details = details


class Misdeal(ValueError):
    """Raised when the rules demand a new deal. Deal again from another deck."""
