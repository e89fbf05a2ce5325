"""What the commands that read a scene share: loading it, and printing a table."""

import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cardtable.scene import World


def open_scene(file: str) -> "World":
    """Load a scene; its warnings go to standard error, and a fault ends the command."""
    from cardtable.scene import SceneError, SceneWarning, load_scene

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SceneWarning)
        try:
            world = load_scene(file)
        except SceneError as error:
            raise click.ClickException(str(error)) from None
    for warning in caught:
        click.echo(f"Warning: {warning.message}", err=True)
    return world


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print to standard output. Nothing in the texts is taken as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from cardtable.scene.properties import printable

    console = Console(markup=False, emoji=False, highlight=False)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*row)
    # A console with an old code page shows escapes for the letters that it lacks.
    line = printable(title).encode(console.encoding, "backslashreplace").decode(console.encoding)
    console.print(line, style="bold", end="\n\n", soft_wrap=True)
    console.print(table)
