"""The strong bot of stud and draw games: it samples deals that fit the play, then prices moves.

Every budget is a fixed count of samples that takes a few milliseconds, so no clock is read.
"""

from random import Random

from cardtable.bots.advice import Advice
from cardtable.bots.poker.strong_stud_draw import betting, draw, stud
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

GAMES = tuple(game for game in VARIANTS if not showdown_cards(game).board)


def advise(view: PokerView, rng: Random) -> Advice:
    """The move of the seat to act, and why."""
    if view.phase == "draw":
        return Advice(draw.discard(view, rng), "best")
    pictures = draw.pictures if showdown_cards(view.game).draws else stud.pictures
    return betting.decide(view, pictures(view, rng), rng)
