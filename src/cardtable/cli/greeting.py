"""What `cardtable serve` prints once the room is open."""

from pathlib import Path

import click
import segno

from cardtable.cli.address_note import note_address
from cardtable.server.process.network import lan_addresses
from cardtable.server.room import Address


class Greeting:
    """The addresses of a room on a port. Invitations point at `address`."""

    def __init__(
        self, port: int, public_url: str | None, data: Path, *, lan: bool, tunnel: bool
    ) -> None:
        self._lan, self._data = lan, data
        self._local = f"http://127.0.0.1:{port}"
        self._nearby = [f"http://{ip}:{port}" for ip in lan_addresses()] if lan else []
        if public_url:
            self.address = Address(public_url, "public", tunnel)
        elif self._nearby:
            self.address = Address(self._nearby[0], "lan")
        else:
            self.address = Address(self._local, "computer")

    def show(self, store: str, table: tuple[str, str] | None) -> None:
        """`table` is the link and the host's token of a table that a scene opened."""
        address = self.address
        note_address(self._data, address.url)
        click.echo(f"The card room is open at {click.style(self._local, bold=True)}")
        if address.reach != "computer":
            _invite(address)
        elif self._lan:
            click.echo("This computer is on no network, so only it can join.", err=True)
        else:
            click.echo("Only this computer can join. Add --lan to let your Wi-Fi in.", err=True)
        if others := [url for url in self._nearby if url != address.url]:
            click.echo(f"This computer is also at {', '.join(others)}", err=True)
        click.echo(f"Tables are kept in {store}. Ctrl-C closes the room.", err=True)
        if table:
            link, token = table
            click.echo(f"The scene's table is at {link}")
            click.echo(f"Its host starts it from {link}#host={token}")


def show_move(address: Address, data: Path) -> None:
    note_address(data, address.url)
    click.echo("The room has a new address. Send your friends their table's new link.")
    _invite(address)
    click.echo("A host who is locked out gets back in with `cardtable host-link`.", err=True)


def _invite(address: Address) -> None:
    who = "Anyone" if address.reach == "public" else "Friends on this Wi-Fi"
    click.echo(f"{who} can join at {click.style(address.url, bold=True)}")
    segno.make_qr(address.url).terminal(compact=True, border=2)
