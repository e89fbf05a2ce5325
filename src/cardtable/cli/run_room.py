"""Running the room that `cardtable serve` was asked for, in this process or in workers."""

import asyncio
import logging
import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from msgspec import Struct

from cardtable.cli.plugins import load_plugins
from cardtable.cli.storage import open_journal
from cardtable.server.process.run import RoomProcess
from cardtable.server.process.supervisor import supervise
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


def run_alone(setup: Setup, listener: socket.socket, greet: Callable[[], None]) -> None:
    _log_with_times()
    _open(setup).run([listener], greet)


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
