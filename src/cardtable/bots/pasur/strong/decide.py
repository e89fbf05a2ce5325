"""Pasur by trial: guess the hidden cards many times, and play every move out on each guess.

`reading` makes the guesses. `rollout` plays them out by the rules of thumb in `habits`, using the
card sets of `heaps`. When two players reach the last batch, `endgame` searches it exactly.
"""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from time import monotonic

from cardtable.bots.advice import Advice, overdue
from cardtable.bots.pasur.strong.endgame import solve
from cardtable.bots.pasur.strong.reading import Reading
from cardtable.bots.pasur.strong.rollout import Rollouts
from cardtable.core.actions import Action
from cardtable.core.cards import FRESH_DECK, Card
from cardtable.games.pasur.captures import makes_sur
from cardtable.games.pasur.scoring import POINTS
from cardtable.games.pasur.view import PasurView

_DEALS_A_ROUND = 32
_ROUNDS = 10
_CLEARLY = 2.0
"""A move is dropped once it trails the best by this many standard errors."""


def advise(view: PasurView, rng: Random) -> Advice:
    """The move that should give the seat's side the greatest lead in this hand."""
    seen = {*view.cards, *view.board, *(card for pile in view.piles for card in pile)}
    unseen = [card for card in FRESH_DECK if card not in seen]
    if view.players == 2 and view.last_batch:
        return _explain(view, solve(view, unseen))
    return _explain(view, _best_by_trial(view, unseen, rng))


def _best_by_trial(view: PasurView, unseen: Sequence[Card], rng: Random) -> Action:
    started = monotonic()
    rollouts = Rollouts(view, unseen)
    reading = Reading(view, unseen, rollouts)
    rollouts.expect(reading.careful)
    leads: dict[Action, list[float]] = {action: [] for action in view.legal}
    for _ in range(_ROUNDS):
        deals = [reading.deal(rng) for _ in range(_DEALS_A_ROUND)]
        for action, results in leads.items():
            results += rollouts.lead(action.cards[0], rollouts.heap(action.cards[1:]), deals)
        best = max(leads, key=lambda action: sum(leads[action]))
        leads = {a: its for a, its in leads.items() if a is best or _rivals(its, leads[best])}
        if len(leads) == 1 or overdue(started):
            break
    return best


def _rivals(leads: Sequence[float], best: Sequence[float]) -> bool:
    """Whether more deals might yet show a move to be better than the best so far."""
    gaps = list(map(sub, best, leads))
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
    return mean < _CLEARLY * error


def _explain(view: PasurView, action: Action) -> Advice:
    assert view.seat is not None
    card, *taken = action.cards
    if not taken:
        return Advice(action, "best" if view.last_batch else "safe")
    side = view.sides[view.seat]
    if len(taken) == len(view.board) and makes_sur(view, side, card, view.last_batch):
        return Advice(action, "sur")
    points = sum(POINTS[each] for each in action.cards)
    return Advice(action, "points", {"points": points}) if points else Advice(action, "best")
