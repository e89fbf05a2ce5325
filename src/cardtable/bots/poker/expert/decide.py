"""The expert's move, and its advice. Each is `None` where the blueprint has no answer."""

from random import Random

from cardtable.bots.advice import Advice
from cardtable.bots.poker.expert.ranges import equity_against_ranges
from cardtable.bots.poker.expert.strategy import strategy
from cardtable.bots.poker.spot import Spot
from cardtable.core.actions import Action
from cardtable.games.poker.view import PokerView


def choose(view: PokerView, rng: Random) -> Action | None:
    chances = strategy(view)
    return rng.choices(list(chances), list(chances.values()))[0] if chances else None


def advise(view: PokerView) -> Advice | None:
    """What the expert does most often."""
    if not (chances := strategy(view)):
        return None
    action, often = next(iter(chances.items()))
    details = {"often": often, "chance": equity_against_ranges(view), "needed": Spot(view).pot_odds}
    return Advice(
        action, "blueprint", {name: round(100 * share) for name, share in details.items()}
    )
