"""Pasur's actions: their texts, the reading of them, and why one is refused."""

from collections.abc import Sequence
from functools import lru_cache

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import RANK_NAMES, Card, parse_cards
from cardtable.games.pasur.captures import ELEVEN, JACK, NUMBERS, Move, moves


@lru_cache(maxsize=8192)
def play(card: Card, taken: tuple[Card, ...]) -> Action:
    """The action for a move. Its `cards` are the card played, then those taken."""
    take = f" take {' '.join(map(str, taken))}" if taken else ""
    return Action(f"play {card}{take}", 0, (card, *taken))


def read(text: object) -> Move:
    """Read a move from its text, in any letter case. The hand decides whether it is legal.

    >>> read(" Play 7♥ take As, 3c")
    (7h, (3c, As))
    """
    hint = "write one such as play 7h, or play 7h take 3c As"
    match text.lower().split() if isinstance(text, str) else None:
        case ["play", word]:
            return _card(word), ()
        case ["play", word, "take", *words]:
            taken = sorted(_cards(" ".join(words)))
            if taken and len(set(taken)) == len(taken):
                return _card(word), tuple(taken)
            hint = "after take, name each pool card that is taken, once"
    raise IllegalAction(f"{text!r:.40} is not an action in Pasur: {hint}", "unknown-action")


def _card(word: str) -> Card:
    cards = _cards(word)
    if len(cards) != 1:
        raise IllegalAction(f"play one card, such as 7h, not {word!r:.40}", "unknown-action")
    return cards[0]


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise IllegalAction(str(error), "unknown-action") from None


def refusal(card: Card, taken: Sequence[Card], pool: Sequence[Card]) -> IllegalAction:
    """The rule that is broken by a move which `moves` does not offer."""
    right = " or ".join(play(*move) for move in moves([card], pool)[:3])

    def broken(rule: str, why: str, **details: int | str) -> IllegalAction:
        return IllegalAction(f"{why}: {right}", rule, **details)

    if not taken:
        return broken("must-capture", f"{card} can capture, so it must", card=str(card))
    for other in taken:
        if other not in pool:
            return broken("not-in-pool", f"{other} is not in the pool", card=str(other))
    if card >> 2 == JACK:
        why = "a jack takes every number card and jack, and never a queen or a king"
        return broken("jack-takes-all", why)
    if not NUMBERS[card]:
        rank = RANK_NAMES[card >> 2]
        why = f"a {rank} takes one {rank} and nothing else"
        return broken("picture-takes-one", why, card=str(card))
    for other in taken:
        if not NUMBERS[other]:
            why = f"{card} takes only number cards, and {other} is not one"
            return broken("cannot-capture", why, card=str(card))
    total = sum(NUMBERS[each] for each in (card, *taken))
    why = f"{card} and the cards taken add up to {total}, not {ELEVEN}"
    return broken("not-eleven", why, sum=total)
