"""`cardtable host-link` and `owner-link`: give whoever runs the room a table or a club."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardtable.cli.plugins import load_plugins, plugin_option
from cardtable.cli.serve import checked_url
from cardtable.cli.storage import data_option, database_option, open_journal

if TYPE_CHECKING:
    from cardtable.store.interface import Journal

_url_option = click.option(
    "--public-url",
    metavar="URL",
    callback=checked_url,
    help="Begin the link with this.  [default: the room's latest address]",
)


@click.command("host-link")
@click.argument("table", required=False)
@data_option
@database_option
@_url_option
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
    load_plugins(plugins)

    async def run(journal: "Journal") -> None:
        if table is None:
            await _list_tables(journal)
            return
        code = await _stored_code(journal, table, "table", key=str)
        await _print_link(journal, "host", code, f"{_address(public_url, data)}/t")

    _with_journal(run, database, data)


@click.command("owner-link")
@click.argument("club", required=False)
@data_option
@database_option
@_url_option
def owner_link(club: str | None, data: Path, database: str | None, public_url: str | None) -> None:
    """List the room's clubs, or print a link that makes you the owner of one.

    CLUB is a club's code or its link. The room may be open or closed.
    """
    from cardtable.server.clubs import CLUBS

    async def run(journal: "Journal") -> None:
        if club is None:
            await _list_clubs(journal)
            return
        code = await _stored_code(journal, club, "club", key=CLUBS.key)
        await _print_link(journal, "owner", code, f"{_address(public_url, data)}/c")

    _with_journal(run, database, data)


def _with_journal(
    work: Callable[["Journal"], Awaitable[None]], database: str | None, data: Path
) -> None:
    import asyncio

    from cardtable.store.interface import StoreError

    journal = open_journal(database, data, serving=False)

    async def run() -> None:
        try:
            await work(journal)
        finally:
            await journal.close()

    try:
        asyncio.run(run())
    except StoreError as error:
        raise click.ClickException(str(error)) from None


async def _list_tables(journal: "Journal") -> None:
    """One line for each table, with the one that was played last at the end."""
    from cardtable.server.live.entries import table_from
    from cardtable.store.interface import StoredTable
    from cardtable.table.codes import is_code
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


async def _list_clubs(journal: "Journal") -> None:
    from cardtable.server.clubs import CLUBS
    from cardtable.server.live.document import Document
    from cardtable.table.refusal import Refusal

    keys, prefix = await journal.unused_since(float("inf")), CLUBS.key("")
    codes = sorted(key.removeprefix(prefix) for key in keys if key.startswith(prefix))
    for code in codes:
        try:
            club = await Document(journal, CLUBS, code).read()
        except Refusal as refusal:
            click.echo(f"{code}  {refusal}")
            continue
        names = ", ".join(member.name for member in club.members if not member.removed)
        click.echo(f"{code}  {club.name}: {names or 'nobody'}")
    advice = "For an owner's link, add a club's code to this command."
    click.echo(advice if codes else "This room has no clubs.", err=True)


async def _stored_code(journal: "Journal", given: str, word: str, key: Callable[[str], str]) -> str:
    """The code in what was typed, which may be a whole link."""
    from cardtable.table.codes import is_code

    code = given.partition("#")[0].partition("?")[0].strip("/ ").rpartition("/")[2].lower()
    if not is_code(code) or not await journal.read(key(code)):
        raise click.ClickException(f"this room has no such {word}: leave it out to list them")
    return code


def _address(public_url: str | None, data: Path) -> str:
    from cardtable.cli.address_note import noted_address

    if url := public_url or noted_address(data):
        return url
    raise click.ClickException("the room's address is not noted here: give it as --public-url")


async def _print_link(journal: "Journal", role: str, code: str, pages: str) -> None:
    from cardtable.server import passes

    click.echo(f"{pages}/{code}#pass={await passes.issue(journal, role, code)}")
    lasts = f"It works once, within {passes.PASS_SECONDS // 60} minutes"
    click.echo(f"{lasts}, and ends the old {role}'s link.", err=True)
