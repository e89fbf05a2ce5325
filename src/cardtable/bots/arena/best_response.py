"""Local Best Response (Lisý and Bowling, arXiv 1612.07547), at heads-up no-limit hold'em.

It may ask its rival what it would do with any cards, but never sees the real ones. From the answers
it keeps a range, and takes the move that expects most if the hand were then checked down. What it
wins is therefore a floor under what a perfect rival would.

The paper asks about every hand. A bot is slow to answer, so this orders the range by strength, cuts
it into equal parts, and asks about one hand of each.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations
from random import Random
from statistics import fmean
from typing import Any

from cardtable.bots.poker.expert.reading import bucket
from cardtable.bots.poker.spot import Spot
from cardtable.bots.poker.strong.starts import power
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.core.hand import View
from cardtable.games import new_hand
from cardtable.games.poker.ranking import HIGH
from cardtable.games.poker.view import PokerView

NAME = "best-response"
_PARTS_BEFORE_FLOP, _PARTS = 80, 20
_SHOWDOWNS = 100
"""For each part of the range."""
_FIRST_BOARD = 4
"""It checks and calls until the turn, which the paper found to win most."""
_DOUBT = 0.02
_KINDS = {"check": "call", "bet": "raise"}

Hand = tuple[Card, ...]
Part = dict[Hand, float]


class LocalBestResponse:
    """Plays one hand against the bot that `ask` answers for."""

    def __init__(self, ask: Callable[[View], str], options: Mapping[str, Any], rng: Random) -> None:
        self._ask, self._options, self._rng = ask, options, rng
        self._range: Part = dict.fromkeys(combinations(FRESH_DECK, 2), 1.0)
        self._actions: list[str] = []

    def choose(self, view: View) -> str:
        assert isinstance(view, PokerView)
        spot = Spot(view)
        if len(view.board) < _FIRST_BOARD:
            return spot.stay()
        self._follow(view)
        parts = self._parts(view, view.board)
        wins = [self._wins(view, part) for part in parts]
        values = {spot.give_up(): 0.0} if spot.to_call else {}
        values[spot.stay()] = fmean(wins) * (spot.pot + spot.to_call) - spot.to_call
        for action in dict.fromkeys([spot.raise_by(1), view.legal[-1]]):
            if action.verb == "raise":
                extra = action.amount - spot.bet
                called = spot.pot + spot.to_call + 2 * extra
                folds = self._chances("fold", view, view.board, parts, [*self._actions, action])
                values[action] = fmean(
                    fold * spot.pot + (1 - fold) * (win * called - spot.to_call - extra)
                    for fold, win in zip(folds, wins, strict=True)
                )
        return max(values, key=values.__getitem__)

    def _follow(self, view: PokerView) -> None:
        """Narrow the range by each of the rival's moves since the last look."""
        board: Hand = ()
        count = 0
        for event in view.events:
            kind = _KINDS.get(event.type, event.type)
            if kind == "board":
                board = view.board[: len(board) + len(event.cards)]
            elif kind in ("call", "raise") and (count := count + 1) > len(self._actions):
                if event.seat != view.seat:
                    parts = self._parts(view, board)
                    chances = self._chances(kind, view, board, parts, self._actions)
                    self._range = dict.fromkeys(self._range, 0.0)
                    for part, chance in zip(parts, chances, strict=True):
                        for hand, weight in part.items():
                            self._range[hand] += weight * (chance + _DOUBT)
                self._actions.append(f"raise {event.amount}" if kind == "raise" else event.type)

    def _parts(self, view: PokerView, board: Hand) -> list[Part]:
        """The range in parts of equal weight, the weakest first. A hand may straddle several."""
        seen, count = {*view.cards, *view.board}, _PARTS if board else _PARTS_BEFORE_FLOP
        hands = [hand for hand in self._range if seen.isdisjoint(hand)]
        hands.sort(key=lambda hand: _order(hand, board))
        ends = list(accumulate(self._range[hand] for hand in hands))
        ends = [end * count / ends[-1] for end in ends]
        parts: list[Part] = [{} for _ in range(count)]
        for hand, start, end in zip(hands, [0.0, *ends], ends, strict=False):
            for at in range(int(start), min(int(end) + 1, count)):
                parts[at][hand] = min(end, at + 1) - max(start, at)
        return parts

    def _chances(
        self, kind: str, view: PokerView, board: Hand, parts: list[Part], actions: Sequence[str]
    ) -> list[float]:
        """How often each part answers `actions` with this kind of move, smoothed a little."""
        answers = []
        for part in parts:
            (theirs,) = self._rng.choices(list(part), list(part.values()))
            first, second = (theirs, view.cards) if view.seat else (view.cards, theirs)
            top = [first[0], second[0], first[1], second[1], *board]
            deck = [*top, *(card for card in FRESH_DECK if card not in top)]
            hand = new_hand("holdem", deck=deck, **self._options)
            for action in actions:
                hand.apply(action)
            verb = str(self._ask(hand.view(hand.to_act))).partition(" ")[0]
            answers.append(float(_KINDS.get(verb, verb) == kind))
        padded = [answers[0], *answers, answers[-1]]
        return [(padded[at] + 4 * own + padded[at + 2]) / 6 for at, own in enumerate(answers)]

    def _wins(self, view: PokerView, part: Part) -> float:
        unseen = [card for card in FRESH_DECK if card not in (*view.cards, *view.board)]
        results = []
        for theirs in self._rng.choices(list(part), list(part.values()), k=_SHOWDOWNS):
            spare = [card for card in self._rng.sample(unseen, 3) if card not in theirs]
            board = (*view.board, *spare)[:5]
            own, other = HIGH.strength(view.cards, board), HIGH.strength(theirs, board)
            results.append(((own > other) + (own >= other)) / 2)
        return fmean(results)


def _order(hand: Hand, board: Hand) -> tuple[float, int]:
    return (
        (bucket(hand, board), HIGH.strength(hand, board)) if board else (power("holdem", hand), 0)
    )
