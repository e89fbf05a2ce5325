"""`--plugin FILE`: a game from a Python file of the user's."""

import importlib.util
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

import click

from cardtable.games import add_game

plugin_option = click.option(
    "--plugin",
    "plugins",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Run this Python file and add its GAME.",
)


def load_plugins(files: Iterable[Path]) -> None:
    for file in files:
        spec = importlib.util.spec_from_file_location(f"cardtable_plugin_{file.stem}", file)
        if not spec or not spec.loader or not file.is_file():
            raise click.ClickException(f"{file}: there is no such Python file")
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
            if not hasattr(module, "GAME"):
                raise ValueError("it must set GAME to a cardtable.Game")
            add_game(module.GAME)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f", line {frame.lineno}" for frame in frames if frame.filename == spec.origin]
            place = f"{file}{lines[-1] if lines else ''}"
            raise click.ClickException(f"{place}: {type(error).__name__}: {error}") from None
