"""`cardtable serve`: run the card room."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import click

from cardtable.cli.plugins import load_plugins, plugin_option
from cardtable.cli.storage import data_option, database_option, open_journal


def _is_plain_url(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or parts.username or parts.port == 0)
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            parts.hostname.encode("idna")  # Raises for a name that no browser could ask for.
            return True
    return False


def checked_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is None or _is_plain_url(url):
        return url and url.rstrip("/")
    raise click.BadParameter("give the address that friends open, like https://cards.example.com")


def _checked_origins(
    _context: click.Context, _option: click.Parameter, urls: tuple[str, ...]
) -> tuple[str, ...]:
    if all(_is_plain_url(url) and "*" not in url for url in urls):
        return urls
    raise click.BadParameter("give the address of one site, like http://localhost:5173")


# Click would refuse a stray argument by quoting it, and it may be a URL with a password.
@click.command(context_settings={"allow_extra_args": True})
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@database_option
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    show_default=True,
    metavar="N",
    help="Serve from N processes, one for each core. It needs --database.",
)
@click.option("--lan", is_flag=True, help="Let everyone on this Wi-Fi in.")
@click.option("--share", is_flag=True, help="Let friends anywhere in, through cloudflared.")
@click.option(
    "--public-url",
    metavar="URL",
    callback=checked_url,
    help="The room's address behind a tunnel or proxy. Invitations point there.",
)
@click.option(
    "--allow-origin",
    "origins",
    metavar="URL",
    multiple=True,
    callback=_checked_origins,
    help="Let pages of this other site use the room's routes and socket. It can be repeated.",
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
    workers: int,
    lan: bool,
    share: bool,
    public_url: str | None,
    origins: tuple[str, ...],
    password: str | None,
    keep_days: int | None,
    scene: str | None,
    plugins: tuple[Path, ...],
) -> None:
    """Run the card room."""
    if click.get_current_context().args:
        raise click.UsageError("serve takes only options, and a database's URL follows --database")
    if share and public_url:
        raise click.UsageError("--share finds the room's address itself: leave --public-url out")
    if share and workers > 1:
        raise click.UsageError("--share serves from one process: leave --workers out")
    if workers > 1 and database is None:
        raise click.UsageError(
            "workers share their tables through PostgreSQL: "
            "add --database postgresql://USER@HOST/DATABASE, or leave --workers out"
        )
    # Imported here so that the other commands start without the server.
    from cardtable.cli.greeting import Greeting
    from cardtable.cli.run_room import Setup, open_tunnel, run_alone, run_workers
    from cardtable.server.process.network import CannotListen, listen

    load_plugins(plugins)
    try:
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
    except CannotListen as error:
        raise click.ClickException(str(error)) from None
    port, tunnel = listener.getsockname()[1], None
    if share:
        tunnel, public_url = open_tunnel(port)
    greeting = Greeting(port, public_url, data, lan=lan, tunnel=share)
    table = None
    if scene:
        from cardtable.cli.scene_table import open_scene_table

        table = open_scene_table(scene, open_journal(database, data), greeting.address)
    setup = Setup(
        address=greeting.address,
        data=data,
        database=database,
        password=password,
        origins=origins,
        keep_days=keep_days,
        plugins=plugins,
    )
    greet = partial(greeting.show, "PostgreSQL" if database else str(data), table)
    if workers == 1:
        run_alone(setup, listener, greet, tunnel)
    else:
        run_workers(workers, setup, listener, greet)
