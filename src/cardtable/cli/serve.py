"""`cardtable serve`: run the card room."""

import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click
import platformdirs

from cardtable.cli.plugins import load_plugins, plugin_option
from cardtable.cli.scenes import open_scene

if TYPE_CHECKING:
    from cardtable.server.room import Address
    from cardtable.store.journal import Journal

JOURNAL_FILE = "cardtable.sqlite3"


def _checked_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or parts.username or parts.port == 0)
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            parts.hostname.encode("idna")  # Raises for a name that no browser could ask for.
            return url.rstrip("/")
    raise click.BadParameter("give the address that friends open, like https://cards.example.com")


def is_url(path: Path) -> bool:
    """Whether a database's URL was given for a path. Messages about it would show its password."""
    return str(path).startswith(("postgres:", "postgresql:"))


def need_postgres() -> None:
    try:
        import psycopg  # noqa: F401
        import psycopg_pool  # noqa: F401
    except ImportError:
        raise click.ClickException(
            "PostgreSQL needs an extra: in the clone, pip install '.[postgres]'"
        ) from None


# Click would refuse a stray argument by quoting it, and it may be a URL with a password.
@click.command(context_settings={"allow_extra_args": True})
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("cardtable", appauthor=False),
    help="The folder that keeps the tables.  [default: your data folder]",
)
@click.option(
    "--database",
    metavar="URL",
    envvar="CARDTABLE_DATABASE",
    show_envvar=True,
    help="Keep the tables in PostgreSQL, at postgresql://USER@HOST/DATABASE.",
)
@click.option("--lan", is_flag=True, help="Let everyone on this Wi-Fi in.")
@click.option(
    "--public-url",
    metavar="URL",
    callback=_checked_url,
    help="The room's address behind a tunnel or proxy. Invitations point there.",
)
@click.option(
    "--password",
    envvar="CARDTABLE_PASSWORD",
    show_envvar=True,
    help="Ask for this of whoever makes a table. Guests need only the link.",
)
@click.option(
    "--keep-days",
    type=click.IntRange(1, 36_500),
    metavar="N",
    help="Delete hands older than N days, and tables idle that long.  [default: keep all]",
)
@click.option("--scene", metavar="FILE", help="Open a table from this scene.")
@plugin_option
def serve(
    port: int,
    data: Path,
    database: str | None,
    lan: bool,
    public_url: str | None,
    password: str | None,
    keep_days: int | None,
    scene: str | None,
    plugins: tuple[Path, ...],
) -> None:
    """Run the card room."""
    # Imported here so that the other commands start without the server.
    import uvicorn

    from cardtable.server.app import create_app
    from cardtable.server.memory import collect_on_growth
    from cardtable.server.network import CannotListen, lan_addresses, listen
    from cardtable.server.room import Address, Room
    from cardtable.server.wire import LARGEST_MESSAGE
    from cardtable.store.journal import StoreError

    if click.get_current_context().args or is_url(data):
        raise click.UsageError("serve takes only options, and a database's URL follows --database")
    load_plugins(plugins)
    _allow_many_sockets()
    try:
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
        table = scene and _open_scene_table(_open_journal(database, data), scene)
        journal = _open_journal(database, data)
    except (CannotListen, StoreError) as error:
        raise click.ClickException(str(error)) from None
    port = listener.getsockname()[1]
    local = f"http://127.0.0.1:{port}"
    nearby = [f"http://{ip}:{port}" for ip in lan_addresses()] if lan else []
    if public_url:
        address = Address(public_url, "public")
    elif nearby:
        address = Address(nearby[0], "lan")
    else:
        address = Address(local, "computer")
    room = Room(journal, address, data / "telemetry.jsonl", keep_days=keep_days)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(room, password),
        log_level="warning",
        access_log=False,
        # Twice the limit, so that a message a little over it is refused in words.
        ws_max_size=2 * LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    collect_on_growth()
    server = uvicorn.Server(config)
    # Having closed, uvicorn raises the signal again, and by default that would kill the process.
    signal.signal(signal.SIGTERM, server.handle_exit)
    _greet(local, address, nearby, lan, "PostgreSQL" if database else str(data))
    if table:
        code, token = table
        click.echo(f"The scene's table is at {room.link(code)}")
        click.echo(f"Its host starts it from {room.link(code)}#host={token}")
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which often starts at 1024, or at 256 on a Mac."""
    if sys.platform != "win32":
        import resource

        from cardtable.server.limits import SOCKETS_IN_ALL

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # Requests need files too. A Mac calls its hard limit infinite but may refuse over 10,240.
        for wanted in (2 * SOCKETS_IN_ALL, 10_240, hard):
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _open_journal(url: str | None, data: Path) -> "Journal":
    if url is None:
        from cardtable.store.sqlite import SqliteJournal

        return SqliteJournal(data / JOURNAL_FILE)
    need_postgres()
    from cardtable.store.postgres import PostgresJournal

    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)  # For the telemetry.
    except OSError as error:
        raise click.ClickException(f"cannot make {data}: {error.strerror}") from None
    return PostgresJournal(url)


def _open_scene_table(journal: "Journal", scene: str) -> tuple[str, str]:
    import asyncio

    from cardtable.cli.scene_table import table_of
    from cardtable.server.room import Address, Room
    from cardtable.store.journal import StoreError
    from cardtable.table.refusal import Refusal

    async def open_table() -> tuple[str, str]:
        try:
            room = Room(journal, Address("", "computer"))
            return await room.open_table(*table_of(open_scene(scene)))
        finally:
            await journal.close()

    try:
        return asyncio.run(open_table())
    except (ValueError, Refusal, StoreError) as error:
        raise click.ClickException(f"{scene}: {error}") from None


def _greet(local: str, address: "Address", nearby: list[str], lan: bool, store: str) -> None:
    import segno

    click.echo(f"The card room is open at {click.style(local, bold=True)}")
    if address.reach != "computer":
        who = "Anyone" if address.reach == "public" else "Friends on this Wi-Fi"
        click.echo(f"{who} can join at {click.style(address.url, bold=True)}")
        # A console that cannot show block characters still has the address.
        with suppress(UnicodeEncodeError):
            segno.make_qr(address.url).terminal(compact=True, border=2)
    elif lan:
        click.echo("This computer is on no network, so only it can join.", err=True)
    else:
        click.echo("Only this computer can join. Add --lan to let your Wi-Fi in.", err=True)
    if others := [url for url in nearby if url != address.url]:
        click.echo(f"This computer is also at {', '.join(others)}", err=True)
    click.echo(f"Tables are kept in {store}. Ctrl-C closes the room.", err=True)
