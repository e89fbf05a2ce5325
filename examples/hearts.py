"""Hearts for four, as a plugin: `cardtable serve --plugin examples/hearts.py`.

Points are bad in Hearts, so they are negative payoffs and the highest score wins as usual.
"""

import copy
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, Self

import cardtable
from cardtable import Action, Card, Event, IllegalAction

SEATS = range(4)
OPENING_LEAD = Card("2c")
ALL_POINTS = 26


def points(card: Card) -> int:
    return 13 if card == Card("Qs") else int(card.suit == "h")


def action(verb: str, *cards: Card) -> Action:
    return Action(" ".join([verb, *map(str, cards)]))


class Hearts:
    """One hand. The option `pass_to` is how many seats onwards three cards go; 0 keeps them."""

    def __init__(self, deck: Sequence[Card], options: Mapping[str, Any]) -> None:
        if unknown := options.keys() - {"pass_to"}:
            raise ValueError(f"{min(unknown)} is no option of hearts: use pass_to")
        self._pass_to = options.get("pass_to", 1)
        if type(self._pass_to) is not int or self._pass_to not in SEATS:
            raise ValueError("pass_to must be 0, 1, 2 or 3")
        self._held = [sorted(deck[seat::4]) for seat in SEATS]
        self._events = [Event("deal", s, cards=tuple(self._held[s]), private=True) for s in SEATS]
        self._passed: list[tuple[Card, ...]] = []
        self._trick: list[Card] = []
        self._taken: list[list[Card]] = [[] for _ in SEATS]
        self.payoffs: tuple[int, ...] | None = None
        self.to_act: int | None = 0 if self._pass_to else self._first_leader()

    def __repr__(self) -> str:
        return f"<Hearts, to_act={self.to_act}>"

    def legal_actions(self) -> list[Action]:
        if self.to_act is None:
            return []
        held = self._held[self.to_act]
        if self._pass_to and len(self._passed) < 4:
            return [action("pass", *three) for three in combinations(held, 3)]
        return [action("play", card) for card in self._playable(held)]

    def apply(self, action: str) -> None:
        seat, chosen = self.to_act, self._read(action)
        assert seat is not None
        self._held[seat] = [card for card in self._held[seat] if card not in chosen.cards]
        passing = chosen.verb == "pass"
        self._events.append(Event(chosen.verb, seat, cards=chosen.cards, private=passing))
        self.to_act = (seat + 1) % 4
        if passing:
            self._passed.append(chosen.cards)
            if len(self._passed) == 4:
                self._hand_over()
        else:
            self._trick += chosen.cards
            if len(self._trick) == 4:
                self._take_trick(leader=self.to_act)

    def view(self, seat: int | None) -> cardtable.View:
        if seat is not None and (type(seat) is not int or seat not in SEATS):
            raise ValueError("seat must be 0 to 3, or None for a spectator")
        return cardtable.View(
            game="hearts",
            seat=seat,
            to_act=self.to_act,
            cards=() if seat is None else tuple(self._held[seat]),
            board=tuple(self._trick),
            legal=tuple(self.legal_actions()) if seat == self.to_act else (),
            events=cardtable.seen_by(self._events, seat),
            payoffs=self.payoffs,
        )

    def copy(self) -> Self:
        return copy.deepcopy(self)

    def _read(self, text: str) -> Action:
        try:
            verb, *words = text.lower().split()
            wanted = action(verb, *sorted(map(Card, words)))
        except (AttributeError, TypeError, ValueError):
            message = "write play and a card, or pass and three"
            raise IllegalAction(message, "hearts-unreadable") from None
        if wanted not in (legal := self.legal_actions()):
            raise IllegalAction(self._objection(wanted, legal), "hearts-not-allowed")
        return wanted

    def _objection(self, wanted: Action, legal: list[Action]) -> str:
        """The page shows this as it is."""
        if self.to_act is None:
            return "The hand is over."
        if (wanted.verb, len(wanted.cards)) != (legal[0].verb, len(legal[0].cards)):
            return "Pass three cards." if legal[0].verb == "pass" else "Play one card."
        if len(set(wanted.cards) & set(self._held[self.to_act])) < len(wanted.cards):
            return "Choose from the cards that you hold, each once."
        if not self._trick:
            return "Hearts are not broken yet." if any(self._taken) else "The two of clubs leads."
        if legal[0].cards[0].suit == self._trick[0].suit:
            return "You must follow suit."
        return "No points may fall on the first trick."

    def _playable(self, held: list[Card]) -> list[Card]:
        played = [card for pile in self._taken for card in pile]
        if self._trick:
            following = [card for card in held if card.suit == self._trick[0].suit]
            harmless = [card for card in held if played or not points(card)]
            return following or harmless or held
        if not played:
            return [OPENING_LEAD]
        broken = any(card.suit == "h" for card in played)
        return [card for card in held if broken or card.suit != "h"] or held

    def _first_leader(self) -> int:
        return next(seat for seat in SEATS if OPENING_LEAD in self._held[seat])

    def _hand_over(self) -> None:
        for giver, cards in enumerate(self._passed):
            seat = (giver + self._pass_to) % 4
            self._held[seat] = sorted([*self._held[seat], *cards])
            self._events.append(Event("deal", seat, cards=cards, private=True))
        self.to_act = self._first_leader()

    def _take_trick(self, leader: int) -> None:
        trick, self._trick = self._trick, []
        best = max(card for card in trick if card.suit == trick[0].suit)
        self.to_act = winner = (leader + trick.index(best)) % 4
        self._taken[winner] += trick
        self._events.append(Event("trick", winner, -sum(map(points, trick))))
        if not self._held[winner]:
            taken = [sum(map(points, pile)) for pile in self._taken]
            moon = ALL_POINTS in taken
            self.payoffs = tuple(lost - ALL_POINTS if moon else -lost for lost in taken)
            self.to_act = None


class Rotation(cardtable.MatchRules):
    """Cards go to the next seat, then to the one before, then across, and then stay."""

    def options(self, standing: cardtable.Standing) -> dict[str, Any]:
        return {"pass_to": (1, 3, 2, 0)[standing.hands % 4]}


GAME = cardtable.Game(
    id="hearts",
    name="Hearts",
    players=range(4, 5),
    cards_per_player=13,
    deal=Hearts,
    match=Rotation(),
    about=(
        "Pass three cards, then play thirteen tricks. The two of clubs leads, and you must follow "
        "suit. Each heart that you take costs a point, and the queen of spades thirteen; take them "
        "all, and everyone else loses 26 instead. Hearts may not be led until one has been played."
    ),
)
