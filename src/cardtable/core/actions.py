"""Actions, and the refusal of one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Self

from cardtable.core.cards import Card, parse_cards


class Action(str):
    """An action's text, with its parts at hand. It equals that text.

    The parts are read from the text. A caller that has them may give them, which is quicker.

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
