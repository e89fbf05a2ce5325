"""The routes for somebody who has lost a token: a guest's claim, and the operator's passes."""

from secrets import randbelow

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club import members
from cardtable.server import passes
from cardtable.server.routes.club_members import club_of
from cardtable.server.routes.context import bearer, room_of, spend, table_of
from cardtable.server.routes.limits import CLAIMS
from cardtable.server.tokens import digest, new_token
from cardtable.server.wire import answer, read_body
from cardtable.table import claims
from cardtable.table.refusal import Refusal


class ClaimRequest(Struct, forbid_unknown_fields=True):
    player: int


def _secret(request: Request, what: str) -> str:
    if not (secret := bearer(request)):
        raise Refusal("no-token", f"that needs {what}: send `Authorization: Bearer …`")
    return secret


async def claim_seat(request: Request) -> Response:
    live = await table_of(request)
    body = await read_body(request, ClaimRequest)
    spend(request, CLAIMS)
    token, chance = new_token(), randbelow(claims.CODES)
    claim = await live.run(
        lambda table, now: claims.ask(table, body.player, digest(token), chance, now)
    )
    return answer({"token": token, "code": claim.code, "seconds": claims.CLAIM_SECONDS}, 201)


async def show_or_withdraw_claim(request: Request) -> Response:
    # A club's table would turn the claim's token away, as it does any that it does not know.
    live = await room_of(request).table(request.path_params["code"])
    token = digest(_secret(request, "the claim's token"))
    if request.method == "DELETE":
        await live.run(lambda table, _: claims.withdraw(table, token))
    return answer({"status": claims.status(live.table, token, live.node.now())})


async def redeem_host_pass(request: Request) -> Response:
    live, token = await room_of(request).table(request.path_params["code"]), new_token()
    await passes.redeem(room_of(request).journal, _secret(request, "a pass"), "host", live.code)
    await live.run(lambda table, _: claims.replace_host_token(table, digest(token)))
    return answer({"hostToken": token})


async def redeem_owner_pass(request: Request) -> Response:
    live, token, secret = await club_of(request), new_token(), _secret(request, "a pass")
    await passes.redeem(room_of(request).journal, secret, "owner", live.state.code)
    await live.run(lambda club, now: members.replace_owner_token(club, digest(token), now))
    return answer({"ownerToken": token})


ROUTES = [
    Route("/api/tables/{code}/claims", claim_seat, methods=["POST"]),
    Route("/api/tables/{code}/claim", show_or_withdraw_claim, methods=["GET", "DELETE"]),
    Route("/api/tables/{code}/host", redeem_host_pass, methods=["POST"]),
    Route("/api/clubs/{club}/owner", redeem_owner_pass, methods=["POST"]),
]
