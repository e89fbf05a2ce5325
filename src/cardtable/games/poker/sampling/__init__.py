"""A poker hand that fits a view: `cards` deals it, and `stakes` reads what it was played for."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from cardtable.core.actions import IllegalAction
from cardtable.core.cards import Card
from cardtable.core.events import Event
from cardtable.games.poker.engine.hand import PokerHand
from cardtable.games.poker.sampling.cards import sampled_deal
from cardtable.games.poker.sampling.stakes import likely_stakes
from cardtable.games.poker.stakes import Stakes
from cardtable.games.poker.variants import VARIANTS, Variant
from cardtable.games.poker.view import PokerView


def sample(view: PokerView, rng: Random) -> PokerHand:
    variant = VARIANTS[view.game]
    (deck, *packs), actions = sampled_deal(view, variant, rng)
    rabbits = [event for event in view.events if event.type == "rabbit"] or [Event("rabbit")]
    for stakes in likely_stakes(view, variant):
        with suppress(IllegalAction):
            hand = _played(variant, stakes, deck, packs, actions)
            for event in view.events:
                if event.type == "reveal" and event.seat is not None:
                    hand.reveal(event.seat)
                elif event is rabbits[0]:
                    hand.rabbit()
            if hand.view(view.seat) == view:
                return hand
    raise ValueError("no stakes fit this view")


def _played(
    variant: Variant,
    stakes: Stakes,
    deck: Sequence[Card],
    packs: list[list[Card]],
    actions: list[str],
) -> PokerHand:
    hand = (_with_packs(packs) if packs else PokerHand)(variant, stakes, deck)
    for action in actions:
        hand.apply(action)
    hand.__class__ = PokerHand
    return hand


def _with_packs(packs: list[list[Card]]) -> type[PokerHand]:
    """A hand whose reshuffles give these packs. The engine's own would not fit the view."""

    class Stacked(PokerHand):
        __slots__ = ()

        def _reshuffle(self) -> None:
            pack = tuple(packs[len(self._reshuffled)])
            self._reshuffled += (pack,)
            self._deck += pack
            self._events.append(Event("reshuffle"))

    return Stacked
