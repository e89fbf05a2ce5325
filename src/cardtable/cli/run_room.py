"""Running the room that `cardtable serve` was asked for, in this process or in workers."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from msgspec import Struct

from cardtable.cli.greeting import show_move
from cardtable.cli.plugins import load_plugins
from cardtable.cli.storage import open_journal
from cardtable.server.process.run import RoomProcess
from cardtable.server.process.supervisor import supervise
from cardtable.server.process.tunnel import NoTunnel, Tunnel
from cardtable.server.process.worker import CannotStart
from cardtable.server.room import Address, Room


class Setup(Struct, frozen=True, kw_only=True):
    """All that a process needs to be one of the room's nodes."""

    address: Address
    data: Path
    database: str | None
    password: str | None
    origins: tuple[str, ...]
    keep_days: int | None
    plugins: tuple[Path, ...]


def open_tunnel(port: int) -> tuple[Tunnel, str]:
    """A tunnel that ends with the command, and its first address."""
    # Until the room takes this signal over, it would end the process and leave the tunnel.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        tunnel = Tunnel(port)
        click.get_current_context().call_on_close(tunnel.close)
        click.echo("Asking Cloudflare for an address…", err=True)
        return tunnel, tunnel.open()
    except NoTunnel as error:
        raise click.ClickException(str(error)) from None


def run_alone(
    setup: Setup, listener: socket.socket, greet: Callable[[], None], tunnel: Tunnel | None
) -> None:
    _log_with_times()
    process = _open(setup)

    def moved(url: str) -> None:
        process.room.move(Address(url, "public", tunnel=True))
        show_move(process.room.address, setup.data)

    def ready() -> None:
        greet()
        if tunnel:
            tunnel.follow(moved, process.is_closing)

    process.run([listener], ready)


def run_workers(
    count: int, setup: Setup, listener: socket.socket, greet: Callable[[], None]
) -> None:
    _log_with_times()
    # Open the database once here, so that a bad one is reported before any worker starts.
    asyncio.run(open_journal(setup.database, setup.data).close())
    try:
        supervise(count, partial(_open_in_worker, setup), listener, greet)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None


def _open(setup: Setup) -> RoomProcess:
    journal = open_journal(setup.database, setup.data)
    room = Room(journal, setup.address, setup.data / "telemetry.jsonl", keep_days=setup.keep_days)
    return RoomProcess(room, setup.password, setup.origins)


def _open_in_worker(setup: Setup) -> RoomProcess:
    _log_with_times()
    try:
        load_plugins(setup.plugins)
        return _open(setup)
    except click.ClickException as error:
        raise CannotStart(error.message) from None


def _log_with_times() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
