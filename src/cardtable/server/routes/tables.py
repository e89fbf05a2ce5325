"""The routes of a table."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.server.live.bot_moves import hint
from cardtable.server.live.table import LiveTable
from cardtable.server.routes.context import (
    bearer,
    caller,
    check_password,
    club_visitor,
    limits_of,
    room_of,
    spend,
    table_of,
    viewer,
)
from cardtable.server.routes.limits import CHAT, COMMANDS, HINTS, TABLES
from cardtable.server.tokens import digest, new_seed, new_token
from cardtable.server.wire import answer, qr_code, read_body
from cardtable.table import members, play, seating
from cardtable.table.commands import Caller, check_host, nonces, read_command, seat_of
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table


class SeatRequest(Struct, rename="camel", forbid_unknown_fields=True):
    name: str | None = None
    bot: str | None = None
    seat: int | None = None
    former_token: str = ""
    buy_in: int | None = None


class Start(Struct, forbid_unknown_fields=True):
    fill: str | None = None


class Decision(Struct):
    turn: int
    action: str

    async def play(self, live: LiveTable, token: str) -> None:
        await live.run(
            lambda table, now: play.decide(
                table, seat_of(table, token), self.turn, self.action, now
            )
        )


async def open_table(request: Request) -> Response:
    check_password(request)
    room, settings = room_of(request), await read_body(request, dict[str, Any])
    spend(request, TABLES)
    code, token = await room.open_table(settings)
    return answer({"code": code, "link": room.link(code), "hostToken": token}, 201)


async def show_or_delete_table(request: Request) -> Response:
    live = await table_of(request)
    if request.method == "DELETE":
        check_host(live.table, await caller(request, live))
        await room_of(request).delete(live.code)
        return answer({})
    player, host = await viewer(request, live)
    fields, _ = live.snapshot.seen_by(player, host=host, now=live.node.now())
    return answer(fields | {"link": room_of(request).link(live.code)})


async def show_qr_code(request: Request) -> Response:
    live = await table_of(request)
    return qr_code(room_of(request).link(live.code))


async def take_seat(request: Request) -> Response:
    live = await table_of(request)
    body = await read_body(request, SeatRequest)
    visitor = club_visitor(request)
    member = visitor.member if visitor else None
    if (body.name is None) == (body.bot is None) and not (member and body.bot is None):
        raise Refusal("bad-request", "give either a `name` or a `bot`")
    if (level := body.bot) is not None:
        check_host(live.table, await caller(request, live))
        bot = await live.run(lambda table, _: seating.seat_bot(table, level, body.seat))
        return answer({"seat": bot.seat, "token": None}, 201)
    token, name = new_token(), body.name or ""

    def sit(table: Table, _: float) -> Player:
        if member:
            return members.seat_member(
                table, member.id, member.name, digest(token), body.seat, body.buy_in
            )
        if table.state.club and not table.state.club.rules.guests:
            raise Refusal("no-member", "only members sit at this table: send a member's token")
        as_host = digest(bearer(request)) == table.state.host
        former = digest(body.former_token)
        return seating.seat_person(
            table,
            name,
            digest(token),
            body.seat,
            former=former,
            as_host=as_host,
            buy_in=body.buy_in,
        )

    player = await live.run(sit)
    await live.hear_from(player)
    return answer({"seat": player.seat, "token": token}, 201)


async def start(request: Request) -> Response:
    live = await table_of(request)
    check_host(live.table, await caller(request, live))
    body = await read_body(request, Start)
    await live.run(lambda table, now: play.start(table, body.fill, new_seed(), now))
    return answer({})


async def act(request: Request) -> Response:
    # The journal refuses a move on a table that lags, so most actions need not read it first.
    live = await room_of(request).table(request.path_params["code"], may_lag=True)
    if live.table.state.club:
        live = await table_of(request)
    elif not live.table.person(digest(bearer(request))):
        await live.catch_up()
    token = await caller(request, live)
    seat_of(live.table, token)
    await (await read_body(request, Decision)).play(live, token)
    return answer({})


async def show_hint(request: Request) -> Response:
    live = await table_of(request)
    token = await caller(request, live)
    table, turn = live.table, live.table.state.turn
    player = seat_of(table, token)
    if not table.gives_hints(player):
        raise Refusal("no-hint", "hints are for one person alone with the bots")
    if player is not table.to_act or table.hand is None:
        raise Refusal("not-your-turn", "it is not your turn")
    if (level := request.query_params.get("level", "strong")) not in ("strong", "expert"):
        raise Refusal("bad-request", "level must be strong or expert")
    spend(request, HINTS)
    advice = await hint(room_of(request).jobs, table.hand.view(player.seat), turn, level)
    return answer({"turn": turn, **asdict(advice)})


async def command(request: Request) -> Response:
    live = await table_of(request)
    token, fresh = await caller(request, live), new_token()
    body = await read_body(request, dict[str, Any])
    limits_of(request).spend(CHAT if body.get("type") in ("chat", "react") else COMMANDS, token)
    asked = read_command(body)

    def run(table: Table, now: float) -> str | None:
        return asked.run(table, Caller(token, digest(fresh), now))

    if isinstance(asked, nonces.COMMANDS):
        await live.run_gathered(run)
        return answer({})
    opens = await live.run(run)
    if opens is None:
        return answer({})
    # A fragment is never sent to a server, so the token stays out of logs and referrers.
    link = f"{room_of(request).link(live.code)}#{opens}={fresh}"
    return answer({"token": fresh, "link": link})


ROUTES = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{code}", show_or_delete_table, methods=["GET", "DELETE"]),
    Route("/api/tables/{code}/actions", act, methods=["POST"]),
    Route("/api/tables/{code}/commands", command, methods=["POST"]),
    Route("/api/tables/{code}/hint", show_hint),
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/start", start, methods=["POST"]),
    Route("/api/tables/{code}/qr.svg", show_qr_code),
]
