"""PHH's `variant` field: a letter for the limit, then the game.

The standard names twelve of these pairs. The rest follow its pattern, and are our own.
"""

from cardtable.games.poker.view import Limit

_LIMITS: dict[Limit, str] = {"no": "N", "pot": "P", "fixed": "F"}
_GAMES = {
    "holdem": "T",
    "short-deck": "S",
    "omaha": "O",
    "omaha8": "O/8",
    "stud": "7S",
    "stud8": "7S/8",
    "razz": "R",
    "stud5": "5S",
    "draw5": "5D",
    "single-draw-27": "2L1D",
    "triple-draw-27": "2L3D",
    "badugi": "B",
}

CODES = {(game, limit): _LIMITS[limit] + _GAMES[game] for game in _GAMES for limit in _LIMITS}
GAMES = {code: pair for pair, code in CODES.items()}
