"""The routes by which a club plans a tournament, and lists those that it has."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club.state import Club
from cardtable.server.clubs import LiveClub
from cardtable.server.routes.clubs import visit
from cardtable.server.routes.context import spend, tournaments_of
from cardtable.server.routes.limits import TABLES
from cardtable.server.tokens import digest, new_token
from cardtable.server.tournaments.registry import LiveTournament
from cardtable.server.wire import answer, read_body
from cardtable.table.refusal import Refusal
from cardtable.tournament.entries import follow_club
from cardtable.tournament.state import Tournament

MOST_TOURNAMENTS = 10

_LISTED = ("code", "status", "settings", "level", "entryOpen", "entries", "remaining", "pool")


async def _unfinished(request: Request, club: LiveClub) -> list[LiveTournament]:
    """One that has ended is among the club's nights, and leaves this list."""
    listed, found = list(club.state.tournaments), []
    for code in club.state.tournaments:
        try:
            found.append(await tournaments_of(request).tournament(code))
        except Refusal as refusal:
            # One that this node cannot read is still the club's.
            if refusal.code != "unknown-tournament":
                listed.remove(code)
    found = [live for live in found if live.state.status != "ended"]

    def unlist(state: Club, _: float) -> None:
        state.tournaments = [code for code in state.tournaments if code not in gone]

    if gone := set(listed) - {live.state.code for live in found}:
        await club.run(unlist)
    return found


async def list_or_plan(request: Request) -> Response:
    club, visitor = await visit(request)
    unfinished, tournaments = await _unfinished(request, club), tournaments_of(request)
    if request.method != "POST":
        listed = [{key: live.lobby[key] for key in _LISTED} for live in unfinished]
        return answer({"tournaments": listed})
    settings = await read_body(request, dict[str, Any])
    if len(unfinished) >= MOST_TOURNAMENTS:
        message = f"a club has at most {MOST_TOURNAMENTS} unfinished tournaments: delete one"
        raise Refusal("club-full", message, most=MOST_TOURNAMENTS)
    spend(request, TABLES)
    code, token = await tournaments.open(settings, club.state, visitor.id)
    await club.run(lambda state, _: state.tournaments.append(code))
    return answer({"code": code, "link": tournaments.link(code), "hostToken": token}, 201)


async def become_host(request: Request) -> Response:
    club, visitor = await visit(request)
    live, token = await tournaments_of(request).tournament(request.path_params["code"]), new_token()
    if live.state.club != club.state.code:
        raise Refusal("unknown-tournament", "this club has no tournament with that code")
    if visitor.id is None or visitor.id != live.state.hosted_by:
        visitor.check_role("admin")

    def take_over(state: Tournament, _: float) -> None:
        follow_club(state, club.state.rules)
        state.host, state.hosted_by = digest(token), visitor.id

    await live.run(take_over)
    return answer({"hostToken": token})


ROUTES = [
    Route("/api/clubs/{club}/tournaments", list_or_plan, methods=["GET", "POST"]),
    Route("/api/clubs/{club}/tournaments/{code}/host", become_host, methods=["POST"]),
]
