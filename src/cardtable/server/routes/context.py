"""What every route asks of a request: its room, its table, its caller and its allowance."""

from starlette.requests import Request

from cardtable.server.live.table import LiveTable
from cardtable.server.room import Room
from cardtable.server.routes.limits import Limits, Rate
from cardtable.server.tokens import digest
from cardtable.table.commands import holder
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal


def room_of(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


def limits_of(request: Request) -> Limits:
    limits: Limits = request.app.state.limits
    return limits


def spend(request: Request, rate: Rate) -> None:
    """Count one against the request's address."""
    limits = limits_of(request)
    limits.spend(rate, limits.address(request.scope))


def bearer(request: Request) -> str:
    """The token that the request carries; empty if it has none."""
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def table_of(request: Request) -> LiveTable:
    """The request's table, with all that any node had acknowledged when it was first asked for."""
    if not hasattr(request.state, "live"):
        request.state.live = await room_of(request).table(request.path_params["code"])
    live: LiveTable = request.state.live
    return live


async def caller(request: Request, live: LiveTable) -> str:
    """The digest of the request's token, which must be one of this table's."""
    if not (token := bearer(request)):
        raise Refusal("no-token", "that needs a token: send `Authorization: Bearer …`")
    hashed = digest(token)
    if player := holder(live.table, hashed):
        await live.hear_from(player)
    return hashed


async def viewer(request: Request, live: LiveTable) -> tuple[Player | None, bool]:
    """The request's player, if it has one, and whether it is from the host."""
    if "authorization" not in request.headers:
        return None, False
    token = await caller(request, live)
    return live.table.person(token), token == live.table.state.host
