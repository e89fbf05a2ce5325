"""Poker's actions, and how their text is read.

The engine knows `FOLD`, `CHECK` and `CALL` by identity and a raise by its type, so an action that
it offered is played without being read.
"""

import re

from cardtable.core.actions import Action, IllegalAction

MOST_DIGITS = 40
"""Of any amount of chips."""

FOLD = Action("fold")
CHECK = Action("check")
CALL = Action("call")

_PLAIN: dict[str, Action] = {action: action for action in (FOLD, CHECK, CALL)}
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
    given = f"{text[:40]!r}" if isinstance(text, str) else f"a value of type {type(text).__name__}"
    raise IllegalAction(
        f"{given} is not an action: write fold, check, call, or raise and a whole amount",
        "unknown-action",
    )
