"""All that a room can be asked, read from its code, so that a new route or command is tried too."""

import pkgutil
from importlib import import_module

from starlette.routing import Route

import cardtable.server
from cardtable.club.commands import ClubCommand
from cardtable.table.commands.command import Command
from cardtable.tournament.commands import TournamentCommand
from tests.room import until

TABLE, CLUB, TOURNAMENT = "/api/tables/{code}", "/api/clubs/{club}", "/api/tournaments/{code}"

_MODULES = [
    import_module(found.name)
    for found in pkgutil.walk_packages(cardtable.server.__path__, "cardtable.server.")
]
ROUTES = sorted(
    {
        (method, route.path_format.replace("{tournament}", "{code}"))
        for module in _MODULES
        for route in getattr(module, "ROUTES", ())
        if isinstance(route, Route)
        for method in route.methods - {"HEAD"}
    }
)

_FIELDS = {"seat": 0, "from": 1, "bot": "casual", "on": True, "ok": True, "wait": False}
_FIELDS |= {"amount": 10, "text": "Hello", "game": "holdem", "hand": 3, "player": None}
_FIELDS |= {"commitment": "a" * 64, "nonce": "b" * 64, "code": "0000"}
_FIELDS |= {"member": 2, "name": "Spring", "pin": "135790", "role": "admin", "request": 1}
_FIELDS |= {"open": True, "guests": True, "at": 7e9, "note": "Tea", "settings": {"game": "hokm"}}
_SETTINGS = {"settings": {"timeBank": 5}, "switch": {"game": "pasur"}}
_SETTINGS |= {"avatar": {"emoji": "🦊"}, "react": {"emoji": "👍"}}


def _commands(kind, given):
    for command in kind.__subclasses__():
        if not command.__subclasses__():
            tag = command.__struct_config__.tag
            names = command.__struct_encode_fields__
            yield tag, {"type": tag} | (given.get(tag) or {n: _FIELDS[n] for n in names})
        yield from _commands(command, given)


COMMANDS, CLUB_COMMANDS = dict(_commands(Command, _SETTINGS)), dict(_commands(ClubCommand, {}))
"""A well-formed body for each type."""

_FIELDS |= {"seconds": 30, "level": 1, "offer": 1, "player": 2, "settings": {"buyIn": 5}}
TOURNAMENT_COMMANDS = dict(_commands(TournamentCommand, {}))


def playing(server, game, **settings):
    """A table of people with a hand open, where nothing happens unless somebody asks."""
    seats = 4 if game == "hokm" else 2
    table = server.table(game, **{"seats": seats, "turnSeconds": 0, "pace": 0} | settings)
    for seat in range(seats):
        table.join(f"Player {seat}")
    table.start()
    until(lambda: table.view()["toAct"] is not None)
    return table


def play_a_move(table):
    view = until(lambda: (view := table.view())["toAct"] is not None and view)
    table.act(table.view(table.tokens[view["toAct"]])["legal"][0])
    assert table.view()["turn"] > view["turn"]
