"""The expert's opinion of a decision that somebody has made. It sees only their view."""

from random import Random

from msgspec import Struct

from cardtable.bots.levels import advise
from cardtable.bots.poker.expert.ranges import equity_against_ranges
from cardtable.bots.poker.expert.strategy import strategy
from cardtable.bots.poker.spot import Spot
from cardtable.core.actions import Action
from cardtable.games.poker.view import PokerView

_STRONG_TRIES = 5


class Opinion(Struct, frozen=True, rename="camel"):
    """Shares are from 0 to 1."""

    street: str
    taken: str
    expert: dict[str, float]
    """How often the expert takes each action, the likeliest first."""
    agreement: float
    """How often it does the same kind of thing: fold, check or call, or raise by any amount."""
    pot_odds: float
    equity: float
    """Against the ranges that the expert puts the rivals on."""


def opinion(view: PokerView, taken: Action) -> Opinion:
    chances = _chances(view)
    expert = {str(action): chance for action, chance in chances.items()}
    agreement, odds = _agreement(chances, taken), Spot(view).pot_odds
    return Opinion(view.street, str(taken), expert, agreement, odds, equity_against_ranges(view))


def difference(view: PokerView, taken: Action) -> float:
    """How much a decision matters: the pot in big blinds, times how rarely the expert agrees."""
    return (1 - _agreement(_chances(view), taken)) * Spot(view).pot / view.big_blind


def _chances(view: PokerView) -> dict[Action, float]:
    """Where the blueprint has no answer, the expert plays as `strong`: ask that a few times."""
    if chances := strategy(view):
        return chances
    actions = [each.action for n in range(_STRONG_TRIES) if (each := advise(view, Random(n)))]
    return {
        each: actions.count(each) / len(actions)
        for each in sorted(actions, key=actions.count)[::-1]
    }


def _agreement(chances: dict[Action, float], taken: Action) -> float:
    return round(sum(chance for action, chance in chances.items() if action.verb == taken.verb), 6)
