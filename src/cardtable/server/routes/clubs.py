"""The routes of a club, for those who hold one of its tokens."""

import asyncio
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club import exports, members, views
from cardtable.club.commands import Order, ResetPin, SetPin, read_club_command
from cardtable.club.standings import Standings
from cardtable.club.state import Club
from cardtable.server.clubs import LiveClub
from cardtable.server.live.table import LiveTable
from cardtable.server.routes.club_members import Named, club_of, hashed
from cardtable.server.routes.context import (
    bearer,
    check_password,
    clubs_of,
    limits_of,
    room_of,
    spend,
)
from cardtable.server.routes.limits import CLUBS, COMMANDS, EXPORTS, TABLES
from cardtable.server.tokens import digest, new_token
from cardtable.server.wire import answer, download_headers, encode, read_body
from cardtable.table.members import take_over
from cardtable.table.refusal import Refusal


class PastQuery(Struct, forbid_unknown_fields=True):
    season: int | None = None
    before: Annotated[int, Meta(ge=1)] | None = None


async def visit(request: Request) -> tuple[LiveClub, members.Visitor]:
    """The request's club, and who in it is asking."""
    live = await club_of(request)
    if not (token := bearer(request)):
        raise Refusal("no-token", "that needs a member's token: send `Authorization: Bearer …`")
    return live, members.visitor(live.state, digest(token))


def _query(request: Request) -> PastQuery:
    return msgspec.convert(dict(request.query_params), PastQuery, strict=False)


async def _standings(live: LiveClub, season: int | None) -> Standings:
    return await (await live.past()).standings(*views.season_times(live.state, season))


def _listing(live: LiveTable) -> dict[str, Any]:
    table = live.snapshot.shared
    seats = [
        seat and {key: seat[key] for key in ("name", "bot", "member")} for seat in table["seats"]
    ]
    keys = ("code", "game", "family", "settings", "status", "hand")
    return {key: table[key] for key in keys} | {"seats": seats}


async def found_club(request: Request) -> Response:
    check_password(request)
    body, clubs = await read_body(request, Named), clubs_of(request)
    spend(request, CLUBS)
    code, token = await clubs.found(body.name)
    return answer({"code": code, "link": clubs.link(code), "ownerToken": token}, 201)


async def show_or_delete_club(request: Request) -> Response:
    live, visitor = await visit(request)
    if request.method == "DELETE":
        visitor.check_role("owner")
        await live.delete()
        return answer({})
    tables, past, club = await live.tables(), await live.past(), live.state
    standings = await past.standings(*views.season_times(club, len(club.seasons)))
    return answer(
        views.front_page(club, visitor, room_of(request).node.now())
        | views.nights_page(past.nights, None)
        | {
            "link": clubs_of(request).link(club.code),
            "tables": list(map(_listing, tables)),
            "standings": views.standings_table(club, standings),
            "damaged": past.damaged,
        }
    )


async def show_standings(request: Request) -> Response:
    live, _ = await visit(request)
    standings = await _standings(live, _query(request).season)
    return answer(views.standings_table(live.state, standings))


async def list_nights(request: Request) -> Response:
    live, _ = await visit(request)
    return answer(views.nights_page((await live.past()).nights, _query(request).before))


async def show_member(request: Request) -> Response:
    live, _ = await visit(request)
    text = request.path_params["member"]
    member = members.numbered(live.state, int(text) if text.isdecimal() and len(text) < 9 else 0)
    return answer(views.member_page(member, await _standings(live, _query(request).season)))


async def export_club(request: Request) -> Response:
    live, visitor = await visit(request)
    visitor.check_role("admin")
    spend(request, EXPORTS)
    club, nights = live.state, (await live.past()).nights
    if request.url.path.endswith(".csv"):
        sheet = await asyncio.to_thread(exports.as_sheet, club, nights)
        return Response(sheet, 200, download_headers("club.csv"), "text/csv")
    data = encode(exports.as_data(club, nights))
    return Response(data, 200, download_headers("club.json"), "application/json")


async def export_plan(request: Request) -> Response:
    club = (await visit(request))[0].state
    if club.plan is None:
        raise Refusal("not-found", "no night is planned")
    link, now = clubs_of(request).link(club.code), room_of(request).node.now()
    calendar = await asyncio.to_thread(exports.as_calendar, club, club.plan, link, now)
    return Response(calendar, 200, download_headers("night.ics"), "text/calendar")


async def command(request: Request) -> Response:
    live, _ = await visit(request)
    token = digest(bearer(request))
    limits_of(request).spend(COMMANDS, token)
    asked = read_club_command(await read_body(request, dict[str, Any]))
    pin = await hashed(request, asked.pin) if isinstance(asked, ResetPin | SetPin) else ""

    def run(club: Club, now: float) -> None:
        asked.run(club, Order(members.visitor(club, token), token, now, pin))

    await live.run(run)
    return answer({})


async def open_table(request: Request) -> Response:
    live, visitor = await visit(request)
    settings = await read_body(request, dict[str, Any])
    spend(request, TABLES)
    code, token = await live.open_table(settings, visitor.id)
    return answer({"code": code, "link": room_of(request).link(code), "hostToken": token}, 201)


async def become_host(request: Request) -> Response:
    live, visitor = await visit(request)
    table, token = await room_of(request).table(request.path_params["code"]), new_token()
    link = table.table.state.club
    if link is None or link.code != live.state.code or table.table.state.contest.plays_unwatched:
        raise Refusal("unknown-table", "this club has no table with that code")
    if visitor.id is None or visitor.id != link.hosted_by:
        visitor.check_role("admin")
    await table.run(lambda draft, _: take_over(draft, visitor.id, digest(token)))
    return answer({"hostToken": token})


ROUTES = [
    Route("/api/clubs", found_club, methods=["POST"]),
    Route("/api/clubs/{club}", show_or_delete_club, methods=["GET", "DELETE"]),
    Route("/api/clubs/{club}/commands", command, methods=["POST"]),
    Route("/api/clubs/{club}/export.csv", export_club),
    Route("/api/clubs/{club}/export.json", export_club),
    Route("/api/clubs/{club}/night.ics", export_plan),
    Route("/api/clubs/{club}/members/{member}", show_member),
    Route("/api/clubs/{club}/nights", list_nights),
    Route("/api/clubs/{club}/standings", show_standings),
    Route("/api/clubs/{club}/tables", open_table, methods=["POST"]),
    Route("/api/clubs/{club}/tables/{code}/host", become_host, methods=["POST"]),
]
