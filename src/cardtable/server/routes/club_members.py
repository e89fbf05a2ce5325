"""The routes by which a person becomes a club's member, or proves that they are one."""

import asyncio
import secrets

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club import members, views
from cardtable.club.pins import hash_pin, pin_fits
from cardtable.server.clubs import LiveClub
from cardtable.server.routes.context import bearer, clubs_of, room_of, spend, tournaments_of
from cardtable.server.routes.limits import PINS
from cardtable.server.tokens import digest, new_token
from cardtable.server.wire import answer, qr_code, read_body
from cardtable.table.refusal import Refusal


class Named(Struct, forbid_unknown_fields=True):
    name: str


class Credentials(Named):
    pin: str


async def club_of(request: Request) -> LiveClub:
    """The club that the path names, by its own code or by that of a table or tournament."""
    clubs, path = clubs_of(request), request.path_params
    if "club" in path:
        return await clubs.club(path["club"])
    if "tournament" in path:
        if code := (await tournaments_of(request).tournament(path["tournament"])).state.club:
            return await clubs.club(code)
        raise Refusal("unknown-club", "this tournament belongs to no club")
    if live := await clubs.club_of((await room_of(request).table(path["code"])).table):
        return live
    raise Refusal("unknown-club", "this table belongs to no club")


async def hashed(request: Request, pin: str) -> str:
    spend(request, PINS)
    return await asyncio.to_thread(hash_pin, pin, secrets.token_hex(16))


async def show_door(request: Request) -> Response:
    return answer(views.door((await club_of(request)).state))


async def show_qr_code(request: Request) -> Response:
    return qr_code(clubs_of(request).link((await club_of(request)).state.code))


async def join(request: Request) -> Response:
    live, body = await club_of(request), await read_body(request, Credentials)
    pin, token, given = await hashed(request, body.pin), new_token(), digest(bearer(request))
    member = await live.run(
        lambda club, now: members.join(club, body.name, pin, digest(token), given=given, now=now)
    )
    return answer({"member": member.id, "token": token}, 201)


async def sign_in(request: Request) -> Response:
    live, body = await club_of(request), await read_body(request, Credentials)
    spend(request, PINS)
    member = await live.run(lambda club, now: members.count_guess(club, body.name, now))
    if not await asyncio.to_thread(pin_fits, body.pin, member.pin):
        raise Refusal("wrong-pin", "no member has that name and PIN")
    token = new_token()
    await live.run(lambda club, _: members.sign_in(club, member, digest(token)))
    return answer({"member": member.id, "token": token, "club": views.door(live.state)})


async def ask_or_wait(request: Request) -> Response:
    live = await club_of(request)
    if request.method != "POST":
        return _request_state(live, digest(bearer(request)), room_of(request).node.now())
    body, token = await read_body(request, Named), new_token()
    spend(request, PINS)
    check = f"{secrets.randbelow(10_000):04}"
    await live.run(lambda club, now: members.ask(club, body.name, digest(token), check, now))
    return answer({"token": token, "check": check}, 201)


def _request_state(live: LiveClub, token: str, now: float) -> Response:
    if any(request.token == token for request in members.waiting(live.state, now)):
        return answer({"status": "waiting"})
    for member in live.state.members:
        if token in member.tokens:
            return answer(
                {"status": "approved", "member": member.id, "club": views.door(live.state)}
            )
    raise Refusal("bad-token", "that request was refused, or has lapsed", why="refused")


ROUTES = [
    Route("/api/clubs/{club}/door", show_door),
    Route("/api/clubs/{club}/qr.svg", show_qr_code),
    Route("/api/clubs/{club}/members", join, methods=["POST"]),
    # A member who follows a table's link on a new phone does not know the club's code.
    *(
        route
        for owner in ("/api/clubs/{club}", "/api/tables/{code}", "/api/tournaments/{tournament}")
        for route in (
            Route(f"{owner}/sign-in", sign_in, methods=["POST"]),
            Route(f"{owner}/requests", ask_or_wait, methods=["GET", "POST"]),
        )
    ),
]
