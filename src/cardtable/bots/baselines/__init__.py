"""Simple opponents to measure bots against. They are frozen: a change would void every figure."""

from cardtable.bots.baselines import hokm, pasur, poker
from cardtable.bots.levels import Policy
from cardtable.core.hand import Game

_BY_FAMILY: dict[str, dict[str, Policy]] = {
    "hokm": {"greedy": hokm.greedy},
    "pasur": {"greedy": pasur.greedy},
    "poker": {
        "always-call": poker.always_call,
        "always-raise": poker.always_raise,
        "all-in": poker.all_in,
    },
}


def baselines(game: Game) -> dict[str, Policy]:
    """The baselines that can play this game, by name."""
    found = _BY_FAMILY.get(game.family, {})
    has_flop = game.family == "poker" and game.river_size > 0
    return found | ({"equity": poker.by_equity} if has_flop else {})
