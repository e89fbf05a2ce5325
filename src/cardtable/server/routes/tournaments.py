"""The routes of a tournament."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club import members
from cardtable.server.routes.context import (
    bearer,
    check_password,
    clubs_of,
    limits_of,
    room_of,
    spend,
    tournaments_of,
)
from cardtable.server.routes.limits import COMMANDS, TABLES
from cardtable.server.tokens import digest, new_token
from cardtable.server.tournaments.registry import LiveTournament
from cardtable.server.wire import answer, qr_code, read_body
from cardtable.table.club_link import club_id
from cardtable.table.commands import Caller
from cardtable.table.poker.levels import suggest_levels
from cardtable.table.poker.prizes import usual_payouts
from cardtable.table.poker.settings import BuyIn
from cardtable.table.refusal import Refusal
from cardtable.tournament import entries, lobby
from cardtable.tournament.commands import ReissueEntry, check_host, run_command
from cardtable.tournament.reports import LEASE_SECONDS
from cardtable.tournament.settings import MOST_PLAYERS


class EntryRequest(Struct, forbid_unknown_fields=True):
    name: str | None = None
    bot: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] = 1


class StructureQuery(Struct, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
    stack: BuyIn = 10_000
    minutes: Annotated[float, Meta(ge=1, le=1440)] = 120


async def _admitted(request: Request) -> tuple[LiveTournament, members.Visitor | None]:
    """The request's tournament, and whose token of its club the request carries, if it does."""
    live = await tournaments_of(request).tournament(request.path_params["code"])
    token, state = digest(bearer(request)), live.state
    club = (await clubs_of(request).club(state.club)).state if state.club else None
    if club and state.rules and state.rules.version < club.rules_version:
        await live.run(lambda draft, _: entries.follow_club(draft, club.rules))
    if token == live.state.host or entries.entrant_of(live.state, token):
        return live, None
    if club is None and bearer(request):
        raise Refusal("bad-token", "this tournament does not know that token")
    if club is None or (club.guests and not bearer(request)):
        return live, None
    with suppress(Refusal):
        return live, members.visitor(club, token)
    message = "this is a club's tournament: send the token of a member or an entrant"
    raise Refusal("bad-token" if bearer(request) else "no-token", message, club=club_id(club.code))


def _token(request: Request) -> str:
    if not (token := bearer(request)):
        raise Refusal("no-token", "that needs a token: send `Authorization: Bearer …`")
    return digest(token)


async def suggest_structure(request: Request) -> Response:
    query = msgspec.convert(dict(request.query_params), StructureQuery, strict=False)
    levels = suggest_levels(query.players, query.stack, 60 * query.minutes)
    return answer({"levels": levels, "payouts": usual_payouts(query.players)})


async def open_tournament(request: Request) -> Response:
    check_password(request)
    settings, tournaments = await read_body(request, dict[str, Any]), tournaments_of(request)
    spend(request, TABLES)
    code, token = await tournaments.open(settings)
    return answer({"code": code, "link": tournaments.link(code), "hostToken": token}, 201)


async def show_or_delete_tournament(request: Request) -> Response:
    live, _ = await _admitted(request)
    state, token = live.state, digest(bearer(request))
    if request.method == "DELETE":
        check_host(state, _token(request))
        await tournaments_of(request).delete(state.code)
        return answer({})
    now, shown = room_of(request).node.now(), live.lobby
    own: dict[str, Any] = {
        "link": tournaments_of(request).link(state.code),
        "now": now,
        "secondsLeft": lobby.seconds_left(state, now, most_since_beat=LEASE_SECONDS),
        "host": token == state.host,
    }
    if entrant := entries.entrant_of(state, token):
        own["you"] = lobby.own_fields(state, entrant) | {"seat": await live.seat_of(entrant)}
    return answer(shown | own)


async def show_qr_code(request: Request) -> Response:
    tournaments = tournaments_of(request)
    live = await tournaments.tournament(request.path_params["code"])
    return qr_code(tournaments.link(live.state.code))


async def enter(request: Request) -> Response:
    live, visitor = await _admitted(request)
    body, member = await read_body(request, EntryRequest), visitor.member if visitor else None
    if (body.name is None) == (body.bot is None) and not (member and body.bot is None):
        raise Refusal("bad-request", "give either a `name` or a `bot`")
    if (level := body.bot) is not None:
        check_host(live.state, _token(request))
        await live.run(lambda state, now: entries.enter_bots(state, level, body.count, now))
        return answer({"token": None}, 201)
    token, name = new_token(), body.name or ""
    if member:
        entrant = await live.run(
            lambda state, now: entries.enter_member(
                state, member.id, member.name, digest(token), now
            )
        )
    elif live.state.rules and not live.state.rules.guests:
        raise Refusal("no-member", "only members enter this tournament: send a member's token")
    else:
        entrant = await live.run(lambda state, now: entries.enter(state, name, digest(token), now))
    return answer({"player": entrant.id, "token": token}, 201)


async def start(request: Request) -> Response:
    live, _ = await _admitted(request)
    check_host(live.state, _token(request))
    await tournaments_of(request).begin(live)
    return answer({})


async def command(request: Request) -> Response:
    live, _ = await _admitted(request)
    token, fresh = _token(request), new_token()
    limits_of(request).spend(COMMANDS, token)
    body = await read_body(request, dict[str, Any])
    asked = await live.run(
        lambda state, now: run_command(state, body, Caller(token, digest(fresh), now))
    )
    if not isinstance(asked, ReissueEntry):
        return answer({})
    link = tournaments_of(request).link(live.state.code)
    return answer({"token": fresh, "link": f"{link}#seat={fresh}"})


ROUTES = [
    Route("/api/structure", suggest_structure),
    Route("/api/tournaments", open_tournament, methods=["POST"]),
    Route("/api/tournaments/{code}", show_or_delete_tournament, methods=["GET", "DELETE"]),
    Route("/api/tournaments/{code}/commands", command, methods=["POST"]),
    Route("/api/tournaments/{code}/entries", enter, methods=["POST"]),
    Route("/api/tournaments/{code}/qr.svg", show_qr_code),
    Route("/api/tournaments/{code}/start", start, methods=["POST"]),
]
