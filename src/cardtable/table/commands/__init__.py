"""What a seat or the host may ask of a table, besides playing."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from cardtable.table.commands import host, poker, seat
from cardtable.table.commands.call import Call, Command, check_host, holder, seat_of

__all__ = ["Call", "check_host", "holder", "read_command", "seat_of"]

_ANY = reduce(or_, (*seat.COMMANDS, *host.COMMANDS, *poker.COMMANDS))


def read_command(body: Mapping[str, Any]) -> Command:
    """Check a request's body. Raises `msgspec.ValidationError`."""
    if body.get("type") == "settings":
        return host.ChangeSettings({key: value for key, value in body.items() if key != "type"})
    command: Command = msgspec.convert(body, _ANY)
    return command
