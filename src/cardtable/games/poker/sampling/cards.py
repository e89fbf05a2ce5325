"""A deck, and the actions, that give a view's events.

The events are followed with a `Place` for each card that is dealt. A place gets its card when the
viewer sees it, and the places that are left get the unseen cards at random.
"""

from contextlib import suppress
from itertools import groupby
from random import Random

from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.events import Event
from cardtable.games.poker.actions import RAISES
from cardtable.games.poker.variants import Variant
from cardtable.games.poker.view import PokerView

_TRIES = 5000
_TRIES_TO_LOSE = 500
_PLAIN = ("fold", "check", "call", "bring-in", "stand-pat", "run-once", "run-twice")


class _Clash(Exception):
    """This guess at the hidden cards cannot be right."""


class Place:
    """One place in a pack. A card that is held across a reshuffle is in the next one's 52 too."""

    __slots__ = ("card", "rounds")

    def __init__(self, card: Card | None, reshuffles: int) -> None:
        self.card, self.rounds = card, [reshuffles]


def sampled_deal(
    view: PokerView, variant: Variant, rng: Random
) -> tuple[list[list[Card]], list[str]]:
    """The deck and then each reshuffle's pack, and the hand's actions."""
    for _ in range(_TRIES):
        with suppress(_Clash):
            return _Deal(view, variant, rng).filled()
    raise ValueError("no deal fits this view")


class _Deal:
    def __init__(self, view: PokerView, variant: Variant, rng: Random) -> None:
        self._view, self._variant, self._rng = view, variant, rng
        self._cards = [card for card in FRESH_DECK if card not in variant.left_out]
        self._packs: list[list[Place]] = [[]]
        self._left = len(self._cards)
        self._hands: dict[int | None, list[Place]] = {}
        self._folded: set[int | None] = set()
        self._thrown: list[Place] = []
        self._actions: list[str | list[Place]] = []
        for dealing, events in groupby(view.events, lambda event: event.type == "deal"):
            if dealing:
                self._deal(list(events))
            else:
                for event in events:
                    self._follow(event)

    def filled(self) -> tuple[list[list[Card]], list[str]]:
        self._packs[-1] += [Place(None, len(self._packs) - 1) for _ in range(self._left)]
        places = [place for pack in self._packs for place in pack]
        free = [set(self._cards) for _ in self._packs]
        blank = sorted((p for p in places if p.card is None), key=lambda p: -len(p.rounds))
        order = self._rng.sample(self._cards, len(self._cards))
        for place in [p for p in places if p.card is not None] + blank:
            if place.card is None:
                place.card = _first_free(order, [free[number] for number in place.rounds])
            for number in place.rounds:
                if place.card not in free[number]:
                    raise _Clash
                free[number].remove(place.card)
        self._make_mucked_hands_lose(blank)
        packs = [_cards_at(pack) for pack in self._packs]
        packs[0] += self._variant.left_out
        actions = [
            each if isinstance(each, str) else " ".join(["discard", *map(str, _cards_at(each))])
            for each in self._actions
        ]
        return packs, actions

    def _follow(self, event: Event) -> None:
        if event.type in ("board", "rabbit"):
            for card in event.cards:
                self._take(card)
        elif event.type == "discard":
            hand = self._hands[event.seat]
            own = [place for place in hand if place.card is not None and place.card in event.cards]
            thrown = own or self._rng.sample(hand, len(event.cards))
            self._hands[event.seat] = [place for place in hand if place not in thrown]
            self._thrown += thrown
            self._actions.append(thrown)
        elif event.type in ("show", "reveal"):
            for place, card in zip(self._hands[event.seat], event.cards, strict=False):
                place.card = card
        elif event.type in ("bet", "raise"):
            self._actions.append(RAISES[event.amount])
        elif event.type in _PLAIN:
            self._actions.append(event.type)
            self._folded |= {event.seat} if event.type == "fold" else set()

    def _deal(self, events: list[Event]) -> None:
        """Cards go round the seats one at a time. A seat that comes again begins another round."""
        rounds: list[list[Event]] = []
        for event in events:
            if not rounds or (event.seat or 0) <= (rounds[-1][-1].seat or 0):
                rounds.append([])
            rounds[-1].append(event)
        for dealt in rounds:
            for at in range(max(len(event.cards) for event in dealt)):
                for event in dealt:
                    if at < len(event.cards):
                        place = self._take(event.cards[at])
                        self._hands.setdefault(event.seat, []).append(place)
        self._thrown = []

    def _take(self, card: Card | None) -> Place:
        if not self._left:
            held = [
                p for seat, hand in self._hands.items() if seat not in self._folded for p in hand
            ]
            # This draw's discards are shuffled in only if there is nothing else.
            held += self._thrown if len(held) + len(self._thrown) < len(self._cards) else []
            for place in held:
                place.rounds.append(len(self._packs))
            self._packs.append([])
            self._left = len(self._cards) - len(held)
        self._left -= 1
        self._packs[-1].append(Place(card, len(self._packs) - 1))
        return self._packs[-1][-1]

    def _make_mucked_hands_lose(self, blank: list[Place]) -> None:
        """A hand is mucked only if one that was shown before it is better."""
        rankings, board = [self._variant.ranking, self._variant.low], self._view.board
        best, spare = [0, 1], list(blank)

        def strengths(hand: list[Place]) -> list[int]:
            return [each.strength(_cards_at(hand), board) if each else 0 for each in rankings]

        if not any(event.type == "muck" for event in self._view.events):
            return
        for event in self._view.events:
            if event.type == "show":
                best = list(map(max, best, strengths(self._hands[event.seat])))
            elif event.type == "muck":
                hand = self._hands[event.seat]
                hidden = [place for place in hand if place in spare]
                for _ in range(_TRIES_TO_LOSE if hidden else 1):
                    if all(own < shown for own, shown in zip(strengths(hand), best, strict=True)):
                        break
                    for place in hidden:
                        other = self._rng.choice([p for p in spare if p.rounds == place.rounds])
                        place.card, other.card = other.card, place.card
                else:
                    raise _Clash
                spare = [place for place in spare if place not in hidden]


def _first_free(order: list[Card], free: list[set[Card]]) -> Card:
    for at in range(len(order)):
        if all(order[at] in cards for cards in free):
            # It goes to the back, so that each card is passed over once at most in a round.
            order.append(order.pop(at))
            return order[-1]
    raise _Clash


def _cards_at(places: list[Place]) -> list[Card]:
    return [place.card for place in places if place.card is not None]
