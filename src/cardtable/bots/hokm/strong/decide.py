"""The `strong` Hokm player: it tries each choice on the same guessed deals, and takes the best.

The search drops choices that fall clearly behind. `casual`'s choice starts a little ahead, so it is
played unless the deals show a better one. The two-player draw follows `casual`'s rules.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import dist, sqrt
from random import Random
from time import monotonic
from typing import TypeVar

from cardtable.bots.advice import Advice, Reason, overdue
from cardtable.bots.hokm import casual
from cardtable.bots.hokm.strong.deals import deals, unseen_cards
from cardtable.bots.hokm.strong.rollout import SUIT_OF, Rollout, card_bits
from cardtable.bots.hokm.strong.trump import TrumpTrial, shuffles
from cardtable.core.actions import Action
from cardtable.games.hokm.actions import REDEAL, TRUMPS
from cardtable.games.hokm.view import HokmView

_Deal = TypeVar("_Deal")

_ROLLOUTS = 900
"""The most that one decision may use."""
_BATCH = 16
"""How many deals are tried between looks at the standings."""
_LEAN = 0.02
"""The head start of `casual`'s choice, where a win counts 1 and a loss -1."""
_DOUBT = 1.8
"""A choice is dropped once it trails by so many standard errors."""


def advise(view: HokmView, rng: Random) -> Advice:
    """The action for the seat to act, and why."""
    usual = casual.choose(view, rng)
    if view.trump is None or view.seat is None:
        return _name_trump(view, usual, rng)
    if view.phase != "play":
        return Advice(usual, "best")
    return _play(view, view.seat, view.trump, usual, rng)


def _race(
    choices: list[Action],
    usual: Action,
    guesses: Iterator[_Deal],
    worth: Callable[[_Deal, Action], float],
) -> tuple[Action, float]:
    """The choice that does best over the guesses, and its mean worth."""
    started, spent, tried = monotonic(), 0, 0
    results: dict[Action, list[float]] = {choice: [] for choice in choices}
    while True:
        batch = list(islice(guesses, _BATCH))
        for choice, scores in results.items():
            scores += [worth(deal, choice) for deal in batch]
        tried += _BATCH
        spent += _BATCH * len(results)
        means = {c: sum(scores) / tried + _LEAN * (c == usual) for c, scores in results.items()}
        best = max(means, key=means.__getitem__)
        for choice in [choice for choice in results if choice != best]:
            gap = means[best] - means[choice]
            # Rare swings may not have turned up yet, so one of a whole point is allowed for.
            error = sqrt(dist(results[best], results[choice]) ** 2 + 1) / tried
            if gap > _DOUBT * error:
                del results[choice]
        if len(results) == 1 or spent >= _ROLLOUTS or overdue(started):
            return best, sum(results[best]) / tried


def _name_trump(view: HokmView, usual: Action, rng: Random) -> Advice:
    openings = {act: TrumpTrial(view, trump) for trump, act in TRUMPS.items() if act in view.legal}
    action, worth = _race(
        list(openings), usual, shuffles(view, rng), lambda pack, act: openings[act].worth(pack)
    )
    # A fresh five cards leave the hakem no worse than level.
    return Advice(REDEAL, "best") if REDEAL in view.legal and worth < 0 else Advice(action, "trump")


def _play(view: HokmView, seat: int, trump: str, usual: Action, rng: Random) -> Advice:
    bits, rollout = card_bits(trump), Rollout(view, seat, trump)
    cards = {action: bits[action.cards[0]] for action in view.legal}
    # Cards are as good as each other if nothing that still matters lies between them.
    between = sum(unseen_cards(view, trump)) + rollout.best
    lowest: dict[tuple[int, int], Action] = {}
    for action, card in sorted(cards.items(), key=lambda item: item[1]):
        action_of_run = lowest.setdefault((SUIT_OF[card], between & -card), action)
        if action == usual:
            usual = action_of_run
    choices = list(lowest.values())
    if view.board:
        # Of a suit's cards that cannot take the trick, only the lowest is worth a thought.
        losers = {SUIT_OF[cards[a]]: a for a in reversed(choices) if not rollout.takes(cards[a])}
        choices = [a for a in choices if rollout.takes(cards[a]) or a in losers.values()]
    action = choices[0]
    if len(choices) > 1:
        guesses = deals(view, seat, trump, rng)
        action, _ = _race(choices, usual, guesses, lambda deal, a: rollout.worth(deal, cards[a]))
    return Advice(action, _reason(view, seat, rollout, cards[action], between))


def _reason(view: HokmView, seat: int, rollout: Rollout, card: int, rest: int) -> Reason:
    if not rollout.takes(card):
        return "partner-has-it" if view.sides[rollout.winner] == view.sides[seat] else "saves-cards"
    last = len(view.board) == view.players - 1
    return "takes-trick" if last or card > rest & SUIT_OF[card] else "best"
