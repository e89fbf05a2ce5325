"""Actions, and the refusal of one."""

from collections.abc import Iterable
from typing import Any, Self

from cardtable.core.cards import Card


class Action(str):
    """An action's text, with its parts at hand. It equals that text.

    >>> action = Action("raise 12", amount=12)
    >>> action.verb, action.amount, action == "raise 12"
    ('raise', 12, True)
    """

    __slots__ = ("amount", "cards", "verb")
    verb: str
    amount: int
    cards: tuple[Card, ...]

    def __new__(cls, text: str, amount: int = 0, cards: Iterable[Card] = ()) -> Self:
        action = super().__new__(cls, text)
        action.verb = text.partition(" ")[0]
        action.amount = amount
        action.cards = tuple(cards)
        return action

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.amount, self.cards)


class IllegalAction(ValueError):
    """An action that the rules refuse. The hand is as it was.

    `rule` names the broken rule and `details` holds the message's figures and cards, so that a
    screen can say the same in another language.
    """

    def __init__(self, message: str, rule: str = "illegal", **details: int | str) -> None:
        super().__init__(message)
        self.rule = rule
        self.details = details


class Misdeal(ValueError):
    """A deck that the rules would have dealt again."""
