"""The routes that belong to no table: the page, and what the room says of itself."""

import html
from functools import partial
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route

from cardtable.bots import LEVELS
from cardtable.core.layout import build_layout
from cardtable.games import GAMES
from cardtable.server.routes.assets import REVALIDATE, WEB, Assets, page_html, send_bundle
from cardtable.server.routes.context import room_of
from cardtable.server.routes.guards import is_from_this_computer
from cardtable.server.wire import answer
from cardtable.table.match import camel
from cardtable.table.refusal import Refusal


class LayoutQuery(Struct, rename="camel", forbid_unknown_fields=True):
    cards_per_player: int = 2
    river_size: int = 5
    npc_count: int = 3


async def show_page(path: str, request: Request) -> Response:
    prefix = request.scope.get("root_path") or urlsplit(room_of(request).address.url).path
    page = await run_in_threadpool(page_html)
    codes = {name: quote(code, safe="") for name, code in request.path_params.items()}
    page = page.replace("{here}", path.format(**codes)[1:] or "./")
    based = page.replace('<base href="/"', f'<base href="{html.escape(prefix)}/"')
    return HTMLResponse(based, headers=REVALIDATE)


async def show_health(request: Request) -> Response:
    if await room_of(request).healthy():
        return PlainTextResponse("ok\n")
    return PlainTextResponse("the room cannot store anything: see its log\n", 503)


async def show_metrics(request: Request) -> Response:
    if room_of(request).address.tunnel and not is_from_this_computer(request.scope):
        raise Refusal("not-found", "under --share, only the room's own computer gets its metrics")
    try:
        figures = await run_in_threadpool(generate_latest, room_of(request).metrics)
    except OSError:
        return PlainTextResponse("the room is closing\n", 503)
    return Response(figures, media_type=CONTENT_TYPE_LATEST)


async def show_room(request: Request) -> Response:
    games = [
        {
            "id": game.id,
            "name": game.name,
            "family": game.family,
            "minSeats": game.players[0],
            "maxSeats": game.players[-1],
            "riverSize": game.river_size,
            "usualSeats": game.usual_players or game.players[-1],
            "house": {camel(name): default for name, default in game.house.items()},
            "about": game.about,
        }
        for game in GAMES.values()
    ]
    reach, password = room_of(request).address.reach, request.app.state.password is not None
    return answer({"reach": reach, "password": password, "bots": LEVELS, "games": games})


async def show_layout(request: Request) -> Response:
    counts = msgspec.convert(dict(request.query_params), LayoutQuery, strict=False)
    try:
        return answer(build_layout(**msgspec.structs.asdict(counts), jitter=False))
    except ValueError as error:
        raise Refusal("bad-request", str(error)) from None


async def reload_old_page(request: Request) -> Response:
    """A page that asks for a single module is of a version without bundles, such as 0.1.0."""
    # The script never finishes, so the page that asked for it shows no error while it reloads.
    script = "location.reload();\nawait new Promise(() => {});\n"
    return Response(script, headers=REVALIDATE, media_type="text/javascript")


_FILES = Assets(directory=WEB)


async def send_shuffle(request: Request) -> Response:
    return await _FILES.get_response("js/shuffle.js", request.scope)


_PAGES = ("/", "/t/{code}", "/c/{club}", "/tournament/{code}", "/tournament/{code}/clock")
ROUTES = [
    *(Route(path, partial(show_page, path)) for path in _PAGES),
    Route("/healthz", show_health),
    Route("/metrics", show_metrics),
    Route("/api/room", show_room),
    Route("/api/layout", show_layout),
    Route("/static/bundles/{name}", send_bundle),
    Route("/static/js/shuffle.js", send_shuffle),
    Route("/static/js/{name:path}.js", reload_old_page),
    Route("/static/strings/{name:path}.js", reload_old_page),
    Mount("/static", _FILES),
]
