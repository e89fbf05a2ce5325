"""The kind of contest that each family of games is played in."""

from collections.abc import Mapping
from typing import Any

from cardtable.games import GAMES, find_game
from cardtable.table.match import Match
from cardtable.table.poker.cash_game import CashGame
from cardtable.table.poker.settings import PokerSettings
from cardtable.table.poker.sit_and_go import SitAndGo
from cardtable.table.poker.tournament_table import TournamentTable
from cardtable.table.refusal import Refusal
from cardtable.table.settings import read_settings

AnyContest = CashGame | SitAndGo | TournamentTable | Match


def new_contest(given: Mapping[str, Any]) -> AnyContest:
    """A contest from a host's unchecked settings."""
    if "game" not in given:
        raise Refusal("bad-request", f"`game` is missing: choose from {', '.join(GAMES)}")
    try:
        game = find_game(given["game"])
    except ValueError as error:
        raise Refusal("bad-request", str(error)) from None
    if game.for_points:
        return Match.open(game, given)
    settings = read_settings(given, PokerSettings)
    if settings.seats not in (sizes := settings.sizes):
        message = f"seats is {settings.seats}, but this game takes {sizes[0]} to {sizes[-1]}"
        raise Refusal("bad-request", message)
    return SitAndGo(settings) if settings.tournament else CashGame(settings)
