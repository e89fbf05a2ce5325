"""Parses the entries of a hand's `actions`. The replay decides whether they are legal."""

import re
from decimal import Decimal

from msgspec import Struct

from cardtable.core.cards import FRESH_DECK, Card

Cards = tuple[Card | None, ...]
"""`None` is an unknown card."""

_MOST_REMEMBERED = 2**15
_LONGEST_REMEMBERED = 40
_PLAYERS = {f"p{seat + 1}": seat for seat in range(99)}
_AMOUNT = re.compile(r"[0-9]{1,20}(\.[0-9]{1,10})?")
_CARDS: dict[str, Card | None] = {str(card): card for card in FRESH_DECK} | {"??": None}
_CARD = re.compile(r"(?:10|.).?[\ufe0e\ufe0f]?")


class PhhAction(Struct, frozen=True, gc=False):
    """One action. `verb` is PHH's: `dh`, `db`, `pb`, `f`, `cc`, `cbr`, `sd`, `sm`, or our `rt`."""

    verb: str
    seat: int = -1
    cards: Cards = ()
    amount: int | Decimal = 0
    as_dealt: bool = False
    """A show of whatever the seat was dealt."""
    fault: str = ""
    """Why the text is no action at all. It then has no verb."""


class _Actions(dict[str, PhhAction | None]):
    """Reads each text when first asked for it, and remembers a bounded number of short ones."""

    def __missing__(self, text: str) -> PhhAction | None:
        action = _read_action(text)
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        if len(text) <= _LONGEST_REMEMBERED:
            self[text] = action
        return action


read_phh_action = _Actions().__getitem__


def _read_action(text: str) -> PhhAction | None:
    """Return the action in `text`, or `None` for a comment. Raises `ValueError` if it is neither.

    >>> read_phh_action("d dh p2 As?? # seen in part").cards
    (As, None)
    """
    match text.partition("#")[0].split():
        case ["d", "dh", player, cards]:
            return PhhAction("dh", _seat(player), _cards(cards))
        case ["d", "db", cards]:
            return PhhAction("db", -1, _cards(cards))
        case [player, "cbr", amount]:
            return PhhAction("cbr", _seat(player), (), _amount(amount))
        case [player, "f" | "cc" | "pb" | "sd" | "sm" | "rt" as verb]:
            return PhhAction(verb, _seat(player))
        case [player, "sm", "-"]:
            return PhhAction("sm", _seat(player), as_dealt=True)
        case [player, "sd" | "sm" as verb, cards]:
            return PhhAction(verb, _seat(player), _cards(cards))
        case []:
            return None
    raise ValueError(
        "this is no PHH action: write one like 'd dh p1 AsKd', 'd db 7h8h9h', 'p1 pb', 'p1 f', "
        "'p1 cc', 'p1 cbr 60', 'p1 sd 7h2c' or 'p1 sm AsKd'"
    )


def _seat(word: str) -> int:
    if word not in _PLAYERS:
        raise ValueError(f"{word[:40]!r} is not a player: they are p1, p2 and so on")
    return _PLAYERS[word]


def _amount(word: str) -> int | Decimal:
    match = _AMOUNT.fullmatch(word)
    if not match:
        raise ValueError(f"{word[:40]!r} is not an amount: write one like 1200 or 47.50")
    return Decimal(word) if match[1] else int(word)


def _cards(word: str) -> Cards:
    try:
        if len(word) == 4:
            return _CARDS[word[:2]], _CARDS[word[2:]]
        return tuple([_CARDS[word[at : at + 2]] for at in range(0, len(word), 2)])
    except KeyError:
        return tuple([None if text == "??" else Card(text) for text in _CARD.findall(word)])
