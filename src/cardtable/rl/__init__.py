"""PettingZoo environments for hold'em, Hokm and Pasur. They need the extra `rl`.

`games.encodings` turns each game's views and moves into numbers, and `environment` plays the hand.
"""

try:
    from cardtable.rl.environment import CardEnv, env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    message = f"cardtable.rl needs {error.name}: in the clone, pip install '.[rl]'"
    raise ModuleNotFoundError(message, name=error.name) from None

from cardtable.games.encodings import action_numbers, action_of

__all__ = ["CardEnv", "action_numbers", "action_of", "env"]
