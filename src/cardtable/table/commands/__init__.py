"""What a seat or the host may ask of a table, besides playing."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from cardtable.table.commands import between_matches, emoji, host, nonces, poker, seat
from cardtable.table.commands.command import Caller, Command, check_host, holder, seat_of

__all__ = ["Caller", "check_host", "holder", "read_command", "seat_of"]

_ANY = reduce(
    or_,
    (
        *seat.COMMANDS,
        *host.COMMANDS,
        *between_matches.COMMANDS,
        *poker.COMMANDS,
        *nonces.COMMANDS,
        *emoji.COMMANDS,
    ),
)


def read_command(body: Mapping[str, Any]) -> Command:
    """Check a request's body. Raises `msgspec.ValidationError`."""
    # These two carry settings beside their type, and the table checks those.
    if (kind := body.get("type")) in ("settings", "switch"):
        option = "nextHand" if kind == "settings" else "keepBots"
        settings = {key: value for key, value in body.items() if key not in ("type", option)}
        if not isinstance(chosen := body.get(option, False), bool):
            raise msgspec.ValidationError(f"{option} must be true or false")
        command = host.ChangeSettings if kind == "settings" else between_matches.Switch
        return command(settings, chosen)
    asked: Command = msgspec.convert(body, _ANY)
    return asked
