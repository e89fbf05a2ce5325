"""What every route asks of a request: its room, its table, its caller and its allowance."""

from secrets import compare_digest
from urllib.parse import unquote

from starlette.requests import Request

from cardtable.club.members import Visitor
from cardtable.server.clubs import Clubs
from cardtable.server.live.table import LiveTable
from cardtable.server.room import Room
from cardtable.server.routes.club_door import Admission, admit
from cardtable.server.routes.limits import PASSWORDS, Limits, Rate
from cardtable.server.tokens import digest
from cardtable.server.tournaments.registry import Tournaments
from cardtable.table.commands import holder
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal


def room_of(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


def clubs_of(request: Request) -> Clubs:
    clubs: Clubs = request.app.state.clubs
    return clubs


def tournaments_of(request: Request) -> Tournaments:
    tournaments: Tournaments = request.app.state.tournaments
    return tournaments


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
    """The request's table, with all that any node had acknowledged when it was first asked for.

    At a club's table, it refuses whoever the club does not let in.
    """
    if not hasattr(request.state, "live"):
        found = await room_of(request).table(request.path_params["code"])
        token = digest(bearer(request)) if bearer(request) else None
        request.state.admission = await admit(clubs_of(request), found, token)
        request.state.live = found
    live: LiveTable = request.state.live
    return live


def club_visitor(request: Request) -> Visitor | None:
    """After `table_of`: whose token of the table's club the request carries, if it does."""
    admission: Admission | None = getattr(request.state, "admission", None)
    return admission.visitor if admission else None


def check_password(request: Request) -> None:
    """Refuse to make a table or a club without the room's password, if it has one."""
    if (wanted := request.app.state.password) is None:
        return
    if not (given := unquote(bearer(request))):
        raise Refusal("bad-password", "making a table or a club here needs the room's password")
    limits = limits_of(request)
    limits.guess(PASSWORDS, limits.address(request.scope), given)
    if not compare_digest(digest(given), wanted):
        raise Refusal("bad-password", "that is not the room's password")


async def caller(request: Request, live: LiveTable) -> str:
    """The digest of the request's token, which must be one of this table's."""
    if not (token := bearer(request)):
        raise Refusal("no-token", "that needs a token: send `Authorization: Bearer …`")
    if club_visitor(request):
        raise Refusal("no-seat", "a member's token holds no seat: take one first")
    hashed = digest(token)
    if player := holder(live.table, hashed):
        await live.hear_from(player)
    return hashed


async def viewer(request: Request, live: LiveTable) -> tuple[Player | None, bool]:
    """The request's player, if it has one, and whether it is from the host."""
    if "authorization" not in request.headers or club_visitor(request):
        return None, False
    token = await caller(request, live)
    return live.table.person(token), token == live.table.state.host
