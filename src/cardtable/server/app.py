"""The room as an ASGI application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from cardtable.server.clubs import Clubs
from cardtable.server.room import Room
from cardtable.server.routes import (
    claims,
    club_imports,
    club_members,
    club_tournaments,
    clubs,
    hands,
    odds,
    pages,
    results,
    reviews,
    tables,
    tournaments,
    uploads,
)
from cardtable.server.routes.guards import Guard, origin_of
from cardtable.server.routes.limits import Limits
from cardtable.server.routes.sockets import serve_socket
from cardtable.server.tokens import digest
from cardtable.server.tournaments.registry import Tournaments
from cardtable.server.wire import as_refusal, refusal_answer
from cardtable.store.interface import StoreError
from cardtable.table.refusal import Refusal


def create_app(room: Room, password: str | None = None, origins: Sequence[str] = ()) -> Starlette:
    """The application starts and closes the room. With a `password`, making a table needs it.

    Pages from `origins` may use the routes and the socket.
    """
    origins = [origin_of(url) for url in origins]
    limits = Limits(public=room.address.reach == "public")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await room.start()
        app.state.tournaments.start()
        yield
        await app.state.tournaments.close()
        await room.close()

    # Starlette answers for a bare `Exception` and then raises it again, so that it is logged.
    errors = (Refusal, StoreError, msgspec.ValidationError, ClientDisconnect, Exception)
    app = Starlette(
        routes=[
            *tables.ROUTES,
            WebSocketRoute("/api/tables/{code}/socket", serve_socket),
            *claims.ROUTES,
            *clubs.ROUTES,
            *club_tournaments.ROUTES,
            *club_members.ROUTES,
            *club_imports.ROUTES,
            *uploads.ROUTES,
            *reviews.ROUTES,
            *tournaments.ROUTES,
            *hands.ROUTES,
            *odds.ROUTES,
            *results.ROUTES,
            *pages.ROUTES,
        ],
        middleware=[
            *([_sharing_with(origins)] if origins else []),
            Middleware(Guard, lambda: room.address.url, limits, origins),
            Middleware(GZipMiddleware, compresslevel=6, minimum_size=2000),
        ],
        exception_handlers={HTTPException: _no_such_route} | dict.fromkeys(errors, _refuse),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.room = room
    app.state.clubs = Clubs(room)
    app.state.tournaments = Tournaments(room, app.state.clubs)
    app.state.limits = limits
    app.state.password = digest(password) if password else None
    return app


def _sharing_with(origins: Sequence[str]) -> Middleware:
    """It goes outside the guard, so that those pages can read the guard's refusals too."""
    return Middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["Content-Disposition", "Retry-After"],
    )


async def _refuse(_: Request, error: Exception) -> Response:
    return refusal_answer(as_refusal(error))


async def _no_such_route(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 405:
        response = refusal_answer(Refusal("bad-method", f"this route takes no {request.method}"))
        response.headers.update(error.headers or {})
        return response
    return refusal_answer(Refusal("not-found", "there is no such route"))
