"""Lists what other people's programs can rely on, as one line for each fact.

At a release, write its files with `python -m tests.surface tests/data/releases/VERSION`.
`test_released_surface.py` then holds all later work to them.
"""

import base64
import dis
import inspect
import json
import pickle
import re
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import click
from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import fields

import cardtable
from cardtable.cli import main
from cardtable.games import GAMES
from cardtable.server.app import create_app
from cardtable.table.commands.command import Command
from tests.room import Server, until

PUBLIC = ["cardtable"] + [
    f"cardtable.{name}"
    for name in ("bots", "client", "fast", "history", "rl", "scene", "scene.lockstep")
]
METHODS = {"__call__", "__iter__", "__len__", "__getitem__", "__contains__"}


def parameters(name, function):
    """How a function can be called. A new parameter adds lines, and takes none away."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return
    found = [each for each in found if each.name != "self"]
    for place, each in enumerate(found):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"python {name} takes {each.kind.description} arguments"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            yield f"python {name} takes {each.name} in place {place}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"python {name} takes {each.name} by name"
        if each.default is each.empty:
            yield f"python {name} needs {each.name}"
        else:
            default = re.sub(r" at 0x\w+|\bcardtable\.[\w.]+\.", "", repr(each.default))
            yield f"python {name} has {each.name}={default}"


def members(name, kind):
    """The methods, properties, fields and attributes that cardtable itself gives a class."""
    for base in kind.__mro__:
        if base.__module__.partition(".")[0] != "cardtable":
            continue
        names = {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(start := vars(base).get("__init__")):
            names |= {op.argval for op in dis.get_instructions(start) if op.opname == "STORE_ATTR"}
        for member in names:
            if not member.startswith("_") or member in METHODS:
                yield f"python {name}.{member}"
                if inspect.isroutine(method := getattr(kind, member, None)):
                    yield from parameters(f"{name}.{member}", method)
    if issubclass(kind, Struct):
        yield from (f"python {name} encodes {field.encode_name}" for field in fields(kind))


def exports():
    for module in map(import_module, PUBLIC):
        for export in module.__all__:
            name, value = f"{module.__name__}.{export}", getattr(module, export)
            yield f"python {name}"
            if callable(value):
                yield from parameters(name, value)
            if inspect.isclass(value):
                yield from members(name, value)
                bases = (base for base in value.__mro__ if base.__module__ == "builtins")
                yield from (f"python {name} is a {base.__name__}" for base in bases)


def first_hand(game):
    poker = GAMES[game].family == "poker"
    stud = game in ("stud", "stud8", "razz")
    stakes = {"ante": 1, "bring_in": 1, "bets": (2, 4)} if stud else {"blinds": (1, 2)}
    return cardtable.new_hand(game, **({"stacks": [50] * 3, **stakes} if poker else {}))


def views(game):
    """A view of the first decision of a hand, and one of its end."""
    hand, player = first_hand(game), cardtable.bot("casual", seed=1)
    start = hand.view(hand.to_act)
    while hand.to_act is not None:
        hand.apply(player.choose(hand.view(hand.to_act)))
    return [start, hand.view(0)]


def results():
    """The objects that exported functions return, whose classes are not exported."""
    for game in ("holdem", "hokm", "pasur"):
        hand = first_hand(game)
        yield from members(f"{game}-view", type(hand.view(0)))
        for member in ("to_act", "payoffs", "legal_actions", "apply", "view", "copy"):
            if callable(value := getattr(hand, member)):
                yield from parameters(f"{game}-hand.{member}", value)
            yield f"python {game}-hand.{member}"
    layout = cardtable.build_layout()
    returned = {
        "evaluate()": cardtable.evaluate("Kd 9h", "Kc 9s 2d 7h 3c"),
        "equity()": cardtable.equity(["Ah Kh", "Qs Qd"], "Qh 7h 2c 3s"),
        "layout-card": layout.all_cards[0],
        "layout-point": layout.all_cards[0].target,
        "layout-group": layout.groups["river"],
        "layout-seat": layout.seats[0],
    }
    for name, value in returned.items():
        yield from members(name, type(value))
    for file in Path(import_module("cardtable.client").__file__).parent.rglob("*.py"):
        names = re.findall(r'getLogger\("(.+?)"\)', file.read_text(encoding="utf-8"))
        yield from (f"logger {name}" for name in names)


def command_line(name="cardtable", command=main):
    yield f"cli {name}"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for place, each in enumerate(arguments):
        yield f"cli {name} takes {'many' if each.nargs < 0 else 'one'} in place {place}"
    for each in command.params:
        if isinstance(each, click.Option):
            for flag in (*each.opts, *each.secondary_opts):
                yield f"cli {name} {flag}{'' if each.is_flag else ' VALUE'}"
                choices = getattr(each.type, "choices", ())
                yield from (f"cli {name} {flag} {choice}" for choice in choices)
            if each.envvar:
                yield f"cli {name} reads ${each.envvar}"
        if each.required:
            yield f"cli {name} needs {each.name}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from command_line(f"{name} {word}", inner)


def protocol():
    for route in create_app(Mock(address=Mock(url="http://127.0.0.1"), expirers={})).routes:
        path = re.sub(r"{.*?}", "{}", route.path)
        methods = getattr(route, "methods", None) or [type(route).__name__]
        yield from (f"route {method} {path}" for method in methods)
    kinds = Command.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
        name = f"command {kind.__struct_config__.tag}"
        yield name
        # These two carry a table's settings beside their type.
        for field in () if name in ("command settings", "command switch") else fields(kind):
            yield f"{name} takes {field.encode_name}"
            if field.required:
                yield f"{name} needs {field.encode_name}"


def keys(name, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{name}.{key}"
            yield from keys(f"{name}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys(f"{name}[]", inner)


def running_room(server):
    room = server.http.get("/api/room").json()
    yield from keys("json room", room)
    yield from (f"game {game['id']}" for game in room["games"])
    yield from (f"bot {level}" for level in room["bots"])
    yield from keys("json layout", server.http.get("/api/layout").json())
    tables = {
        "holdem": {"game": "holdem", "seats": 2, "mix": "rotation", "games": ["holdem", "omaha"]},
        "tournament": {"game": "holdem", "seats": 2, "tournament": True},
        "hokm": {"game": "hokm", "seats": 2, "turnSeconds": 600},
        "pasur": {"game": "pasur", "seats": 2},
    }
    for name, settings in tables.items():
        table = server.table(**settings)
        token, _ = table.join("Ada"), table.join("Bo")
        yield from keys(f"json {name}-lobby", table.view(token))
        table.start()
        until(lambda table=table: table.view()["toAct"] is not None)
        view = table.view(token)
        # Only the seat to act has legal moves, and these are texts, so any deal gives these keys.
        yield from keys(f"json {name}-table", view)
        server.table(**view["settings"])
        yield from (f"setting {name} {key}" for key in view["settings"])
    metrics = re.findall(r"# TYPE (cardtable_\w+ \w+)", server.http.get("/metrics").text)
    yield from (f"metric {metric}" for metric in metrics if "_created " not in metric)
    script = server.http.get("/static/js/shuffle.js").raise_for_status().text
    for name in re.findall(r"^export (?:async )?(?:function|const|class) (\w+)", script, re.M):
        yield f"/static/js/shuffle.js exports {name}"


def surface(server):
    return {*exports(), *results(), *command_line(), *protocol(), *running_room(server)}


def write_release(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch)).start()
        try:
            lines = sorted(surface(server))
        finally:
            server.stop()
    (folder / "surface.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    kept = [
        {"pickle": base64.b64encode(pickle.dumps(view)).decode(), "fields": shown(view)}
        for game in ("holdem", "omaha8", "stud", "hokm", "pasur")
        for view in views(game)
    ]
    text = "".join(json.dumps(each) + "\n" for each in kept)
    (folder / "views.jsonl").write_text(text, encoding="utf-8")


def shown(view):
    return json.loads(encode(view, enc_hook=str))


if __name__ == "__main__":
    write_release(Path(sys.argv[1]))
