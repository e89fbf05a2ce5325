"""Poker's actions, and how their text is read.

The engine knows `FOLD`, `CHECK` and `CALL` by identity and a raise by its type, so an action that
it offered is played without being read.
"""

import re
from functools import lru_cache

from cardtable.core.actions import Action, IllegalAction

MOST_DIGITS = 40
"""Of any amount of chips."""

FOLD = Action("fold")
CHECK = Action("check")
CALL = Action("call")

_PLAIN: dict[str, Action] = {action: action for action in (FOLD, CHECK, CALL)}
_RAISE = re.compile(rf"raise ([0-9]{{1,{MOST_DIGITS}}})")


class Raise(Action):
    """A bet or raise from `raise_to`, whose amount is sure to match its text."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def raise_to(amount: int) -> Raise:
    """The action that bets or raises to `amount` in this round."""
    return Raise(f"raise {amount}", amount)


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
            return raise_to(int(match[1]))
    given = f"{text[:40]!r}" if isinstance(text, str) else f"a value of type {type(text).__name__}"
    raise IllegalAction(
        f"{given} is not an action: write fold, check, call, or raise and a whole amount",
        "unknown-action",
    )
