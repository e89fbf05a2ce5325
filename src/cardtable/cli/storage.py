"""Where a room keeps its tables, for the commands that serve, copy and move them."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

if TYPE_CHECKING:
    from cardtable.store.interface import Journal

JOURNAL_FILE = "cardtable.sqlite3"

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("cardtable", appauthor=False),
    help="The folder that keeps the tables.  [default: your data folder]",
)
database_option = click.option(
    "--database",
    metavar="URL",
    envvar="CARDTABLE_DATABASE",
    show_envvar=True,
    help="The PostgreSQL that keeps the tables, at postgresql://USER@HOST/DATABASE.",
)


def need_postgres() -> None:
    try:
        import psycopg  # noqa: F401
        import psycopg_pool  # noqa: F401
    except ImportError:
        raise click.ClickException(
            "PostgreSQL needs an extra: in the clone, pip install '.[postgres]'"
        ) from None


def open_journal(url: str | None, data: Path, *, serving: bool = True) -> "Journal":
    """The journal at the URL, or else the one in the data folder. A fault ends the command."""
    from cardtable.store.interface import StoreError

    try:
        return _open_sqlite(data, serving) if url is None else _open_postgres(url, data)
    except StoreError as error:
        raise click.ClickException(str(error)) from None


def _open_sqlite(data: Path, serving: bool) -> "Journal":
    from cardtable.store.sqlite import SqliteJournal

    path = data / JOURNAL_FILE
    if not serving and not path.is_file():
        raise click.ClickException(
            f"there is no journal at {path}: give the room's --data or --database"
        )
    return SqliteJournal(path, serving=serving)


def _open_postgres(url: str, data: Path) -> "Journal":
    # On Windows, psycopg needs one kind of event loop and the bots' process needs another.
    if os.name == "nt":
        raise click.ClickException("--database does not work on Windows: run the room in WSL")
    need_postgres()
    from cardtable.store.postgres import PostgresJournal

    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)  # For the telemetry.
    except OSError as error:
        raise click.ClickException(f"cannot make {data}: {error.strerror}") from None
    return PostgresJournal(url)
