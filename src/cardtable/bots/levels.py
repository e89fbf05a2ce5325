"""The levels of bot, and the policy that each follows in each family of games.

A policy is a function of a view and a source of chance, so a seed and the views shown fix every
choice. A new family adds its policy to `_CASUAL`; until then its bots play at random.
"""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from cardtable.bots.advice import Advice
from cardtable.bots.hokm import casual as casual_hokm
from cardtable.bots.hokm.strong import decide as strong_hokm
from cardtable.bots.pasur import casual as casual_pasur
from cardtable.bots.pasur.strong import decide as strong_pasur
from cardtable.bots.poker import casual as casual_poker
from cardtable.bots.poker import strong as strong_flop
from cardtable.bots.poker import strong_stud_draw
from cardtable.bots.poker.expert import decide as expert
from cardtable.bots.poker.expert.strategy import knows
from cardtable.core.actions import Action
from cardtable.core.hand import Game, View
from cardtable.games import find_game

# Each family's policy takes that family's own kind of view.
Policy = Callable[[Any, Random], Action]

_CASUAL: dict[str, Policy] = {
    "pasur": casual_pasur.choose,
    "poker": casual_poker.choose,
    "hokm": casual_hokm.choose,
}

_STRONG: dict[str, Callable[[Any, Random], Advice]] = {
    # By game.
    **dict.fromkeys(("holdem", "short-deck", "omaha", "omaha8"), strong_flop.advise),
    **dict.fromkeys(strong_stud_draw.GAMES, strong_stud_draw.advise),
    "hokm": strong_hokm.advise,
    "pasur": strong_pasur.advise,
}


class Bot(Protocol):
    """A player of every game."""

    def choose(self, view: View) -> Action:
        """A legal action for the seat whose view this is. That seat must be to act."""


def has_policy(game: Game) -> bool:
    """Whether the bots know this game. If not, every level plays it at random."""
    return game.family in _CASUAL


def _random(view: View, rng: Random) -> Action:
    return rng.choice(view.legal)


def _casual(view: View, rng: Random) -> Action:
    return _CASUAL.get(find_game(view.game).family, _random)(view, rng)


def advise(view: View, rng: Random, level: str = "strong") -> Advice | None:
    """What `strong` or `expert` would do and why, or `None` in a game that they do not know."""
    if len(view.legal) == 1:
        return Advice(view.legal[0], "forced")
    if level == "expert" and knows(view) and (advice := expert.advise(view)):
        return advice
    policy = _STRONG.get(view.game)
    return policy(view, rng) if policy else None


def _strong(view: View, rng: Random) -> Action:
    advice = advise(view, rng)
    return advice.action if advice else _casual(view, rng)


def _expert(view: View, rng: Random) -> Action:
    return (knows(view) and expert.choose(view, rng)) or _strong(view, rng)


_POLICIES: dict[str, Policy] = {
    "random": _random,
    "casual": _casual,
    "strong": _strong,
    "expert": _expert,
}
LEVELS: tuple[str, ...] = tuple(_POLICIES)


class _PolicyBot:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._rng = Random(seed)

    def __repr__(self) -> str:
        return f"<{self._level} bot>"

    def choose(self, view: View) -> Action:
        if not isinstance(view, View):
            raise ValueError(f"a bot chooses from hand.view(seat), not from {view!r:.40}")
        if not view.legal:
            why = "the hand is over" if view.to_act is None else f"seat {view.to_act} is to act"
            raise ValueError(f"this view has no legal action: {why}")
        return _POLICIES[self._level](view, self._rng)


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. With a seed, the same views get the same choices.

    >>> from cardtable.games import new_hand
    >>> hand = new_hand("holdem", stacks=[200, 200], blinds=(1, 2))
    >>> bot("random", seed=1).choose(hand.view(hand.to_act))
    'call'
    """
    if level not in LEVELS:
        raise ValueError(f"unknown bot level {level!r:.40}: choose from {', '.join(LEVELS)}")
    if isinstance(seed, bool) or not isinstance(seed, int | None):
        raise ValueError(f"seed must be a whole number or None, not {seed!r:.40}")
    return _PolicyBot(level, seed)
