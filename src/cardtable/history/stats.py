"""A poker player's statistics, as one fold over the events that the whole table saw.

Only a spectator's view goes in, so no figure can tell of a card that stayed hidden. Clubs and
`cardtable stats` both count with this.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from cardtable.games.poker.evaluation import evaluate
from cardtable.games.poker.ranking import HIGH, OMAHA_HIGH
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

BEST_HANDS = 3
_DECISIONS = ("fold", "check", "call", "bet", "raise")
_NEW_STREET = ("deal", "board", "discard", "stand-pat")


class ShownHand(Struct, frozen=True, array_like=True, gc=False):
    """Five cards that a player showed."""

    category: str
    cards: tuple[str, ...]
    game: str
    won: bool


class Stats(Struct, omit_defaults=True, rename="camel"):
    """Counts over any number of one player's hands. "First round" is before the flop."""

    hands: int = 0
    net: int = 0
    big_blinds: float = 0
    """`net`, with each hand's part of it counted in that hand's big blinds."""
    chances: int = 0
    """Hands in which they had a decision in the first round."""
    entered: int = 0
    """Of those, the hands in which they called or raised in it."""
    raised: int = 0
    faced_raise: int = 0
    """Hands in which they had a decision in the first round against exactly one raise."""
    reraised: int = 0
    later_raises: int = 0
    """Bets and raises after the first round."""
    later_calls: int = 0
    stayed: int = 0
    """Hands in which they were still in after the first round."""
    showdowns: int = 0
    showdowns_won: int = 0
    best: list[ShownHand] = []

    def add(self, other: "Stats") -> None:
        """Count the hands of `other` too."""
        for name in _COUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        if other.best:
            shown = sorted(
                self.best + other.best, key=lambda hand: evaluate(hand.cards), reverse=True
            )
            self.best = shown[:BEST_HANDS]

    def figures(self) -> dict[str, Any]:
        """The usual figures. A share is from 0 to 1, or `None` if there was never a chance."""
        return {
            "hands": self.hands,
            "net": self.net,
            "bb100": _ratio(100 * self.big_blinds, self.hands),
            "vpip": _ratio(self.entered, self.chances),
            "pfr": _ratio(self.raised, self.chances),
            "threeBet": _ratio(self.reraised, self.faced_raise),
            "aggression": _ratio(self.later_raises, self.later_raises + self.later_calls),
            "showdowns": self.showdowns,
            "wentToShowdown": _ratio(self.showdowns, self.stayed),
            "wonAtShowdown": _ratio(self.showdowns_won, self.showdowns),
        }


_COUNTS = tuple(name for name in Stats.__struct_fields__ if name != "best")


def hand_stats(view: PokerView) -> dict[int, Stats]:
    """What one finished hand adds for each seat that was dealt in, from its spectator's view."""
    if view.seat is not None or view.payoffs is None:
        raise ValueError("statistics are made from a spectator's view of a finished hand")
    stats = {
        event.seat: Stats(1, net := view.payoffs[event.seat], net / view.big_blind)
        for event in view.events
        if event.type == "deal" and event.seat is not None
    }
    _count_betting(view, stats)
    winners = {award.seat for award in view.awards}
    if sum(view.in_hand) > 1:
        for seat, own in stats.items():
            if view.in_hand[seat]:
                own.stayed, own.showdowns, own.showdowns_won = 1, 1, int(seat in winners)
                own.best = list(_shown(view, seat, won=seat in winners))
    return stats


def _count_betting(view: PokerView, stats: dict[int, Stats]) -> None:
    live, raises, decided, first_round = set(stats), 0, False, True
    for event in view.events:
        # Stud deals its first cards in several events. A bomb pot goes straight to the flop.
        if first_round and event.type in _NEW_STREET and (decided or event.type == "board"):
            first_round = False
            for seat in live:
                stats[seat].stayed = 1
        if event.type not in _DECISIONS or event.seat is None:
            continue
        own, raising, decided = stats[event.seat], event.type in ("bet", "raise"), True
        if event.type == "fold":
            live.discard(event.seat)
        if not first_round:
            own.later_raises += raising
            own.later_calls += event.type == "call"
            continue
        own.chances = 1
        own.entered |= raising or event.type == "call"
        own.raised |= raising
        if raises == 1:
            own.faced_raise = 1
            own.reraised |= raising
        raises += raising


def _shown(view: PokerView, seat: int, *, won: bool) -> Iterator[ShownHand]:
    """Only games with the usual ranking count, so that any two of the hands compare."""
    ranking = VARIANTS[view.game].ranking
    cards = [card for card in view.hands[seat] if card is not None]
    whole = cards and len(cards) == len(view.hands[seat]) and all(view.board + view.second_board)
    if ranking not in (HIGH, OMAHA_HIGH) or not whole:
        return
    boards = (view.board, view.second_board or view.board)
    if holdings := [held for board in boards if (held := ranking.holding(cards, board))]:
        held = max(holdings, key=lambda held: evaluate(held.cards))
        yield ShownHand(held.category, tuple(map(str, held.cards)), view.game, won)


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None
