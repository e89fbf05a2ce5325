"""`cardtable host-link`: make whoever runs the room the host of one of its tables."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardtable.cli.plugins import load_plugins, plugin_option
from cardtable.cli.serve import checked_url
from cardtable.cli.storage import data_option, database_option, open_journal

if TYPE_CHECKING:
    from cardtable.store.interface import Journal


@click.command("host-link")
@click.argument("table", required=False)
@data_option
@database_option
@click.option(
    "--public-url",
    metavar="URL",
    callback=checked_url,
    help="Begin the link with this.  [default: the room's latest address]",
)
@plugin_option
def host_link(
    table: str | None,
    data: Path,
    database: str | None,
    public_url: str | None,
    plugins: tuple[Path, ...],
) -> None:
    """List the room's tables, or print a link that makes you the host of one.

    TABLE is a table's code or its link. The room may be open or closed.
    """
    import asyncio

    from cardtable.cli.address_note import noted_address
    from cardtable.store.interface import StoreError

    load_plugins(plugins)
    journal = open_journal(database, data, serving=False)

    async def run() -> None:
        try:
            if table is None:
                await _list_tables(journal)
            else:
                await _print_link(journal, table, public_url or noted_address(data))
        finally:
            await journal.close()

    try:
        asyncio.run(run())
    except StoreError as error:
        raise click.ClickException(str(error)) from None


async def _list_tables(journal: "Journal") -> None:
    """One line for each table, with the one that was played last at the end."""
    from cardtable.server.live.entries import table_from
    from cardtable.server.tokens import is_code
    from cardtable.store.interface import StoredTable
    from cardtable.table.refusal import Refusal

    lines = []
    for code in filter(is_code, await journal.unused_since(float("inf"))):
        if not (entries := await journal.read(code)):
            continue
        try:
            table = table_from(StoredTable(entries[-1].number, entries))
        except Refusal as refusal:
            lines.append((0.0, f"{code}  {refusal}"))
            continue
        since = table.state.since
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(since)) if since else "not started"
        names = ", ".join(person.name for person in table.people) or "nobody"
        lines.append((since or float("inf"), f"{code}  {when:16}  {table.game.name}: {names}"))
    for _, line in sorted(lines):
        click.echo(line)
    advice = "For a host's link, add a table's code to this command."
    click.echo(advice if lines else "This room has no tables.", err=True)


async def _print_link(journal: "Journal", table: str, url: str | None) -> None:
    from cardtable.server import passes
    from cardtable.server.tokens import is_code

    code = table.partition("#")[0].partition("?")[0].strip("/ ").rpartition("/")[2].lower()
    if not is_code(code) or not await journal.read(code):
        raise click.ClickException("this room has no such table: leave it out to list them")
    if url is None:
        raise click.ClickException("the room's address is not noted here: give it as --public-url")
    click.echo(f"{url}/t/{code}#pass={await passes.issue(journal, 'host', code)}")
    minutes = passes.PASS_SECONDS // 60
    click.echo(f"It works once, within {minutes} minutes, and ends the old host's link.", err=True)
