"""`cardtable migrate`: move a room from SQLite to PostgreSQL."""

from pathlib import Path

import click

from cardtable.cli.storage import JOURNAL_FILE, need_postgres


@click.command(context_settings={"allow_extra_args": True})
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("target")
def migrate(source: Path, target: str) -> None:
    """Copy a stopped room to PostgreSQL.

    SOURCE is its data folder or SQLite file, and is left as it is. TARGET is the URL of a database
    with no card tables, like postgresql://USER@HOST/DATABASE.
    """
    # Click would quote a stray argument, and that may be a URL with its password.
    if click.get_current_context().args:
        raise click.UsageError("give the data folder or SQLite file first, and then the URL")
    need_postgres()
    from cardtable.store.interface import StoreError
    from cardtable.store.postgres.migrate import move

    path = source / JOURNAL_FILE if source.is_dir() else source
    if not path.is_file():
        raise click.ClickException(f"there is no journal at {path}: give the room's data folder")
    try:
        tables, hands = move(path, target)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        f"Copied. Tables: {tables}. Finished hands: {hands}. Now serve with --database.", err=True
    )
