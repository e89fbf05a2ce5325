"""Hokm's actions, made once, and the reading of their texts."""

from collections.abc import Sequence

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import FRESH_DECK, Card, parse_cards
from cardtable.games.hokm.ranking import HEIGHTS

PLAYS = tuple(Action(f"play {card}") for card in FRESH_DECK)
"""Indexed by card."""
TRUMPS = {trump: Action(f"trump {trump}") for trump in HEIGHTS}
KEEP, REJECT, REDEAL = Action("keep"), Action("reject"), Action("redeal")


def discard(cards: Sequence[Card]) -> Action:
    """The action that throws these cards, which are in fresh-deck order."""
    return Action(" ".join(["discard", *map(str, cards)]), 0, cards)


def read(text: object) -> Action:
    """Read an action from its text, in any letter case. The hand decides whether it is legal.

    >>> read(" Play 10♥ "), read("discard 7h 2c").cards
    ('play Th', (2c, 7h))
    """
    hint = "write one such as trump s, play Qs, discard 7h 2c, keep, reject or redeal"
    match text.lower().split() if isinstance(text, str) else None:
        case ["keep" | "reject" | "redeal" as verb]:
            return Action(verb, 0, ())
        case ["trump", name]:
            return Action(f"trump {name}", 0, ())
        case ["play" | "discard" as verb, *words]:
            try:
                cards = parse_cards(" ".join(words))
            except ValueError as error:
                raise IllegalAction(str(error), "unknown-action") from None
            if verb == "discard":
                return discard(sorted(cards))
            if len(cards) == 1:
                return PLAYS[cards[0]]
            hint = "play one card, such as play Qs"
    raise IllegalAction(f"{text!r:.40} is not an action in Hokm: {hint}", "unknown-action")
