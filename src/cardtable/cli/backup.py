"""`cardtable backup`: copy the room's database, even while the room is open."""

import os
from pathlib import Path

import click

from cardtable.cli.storage import JOURNAL_FILE, data_option


@click.command()
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(target: Path, data: Path) -> None:
    """Copy every table and its history to TARGET, a new file. The room may stay open."""
    if os.environ.get("CARDTABLE_DATABASE"):
        raise click.ClickException("this copies SQLite only: back PostgreSQL up with pg_dump")
    from cardtable.store.interface import StoreError
    from cardtable.store.sqlite.file import back_up

    try:
        back_up(data / JOURNAL_FILE, target)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        f"Copied to {target}. To restore it, make it {JOURNAL_FILE} in a new data folder.", err=True
    )
