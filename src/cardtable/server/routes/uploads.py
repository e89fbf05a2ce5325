"""The routes that read a hand history which somebody has sent. Nothing of it is kept."""

from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.history import page_replays
from cardtable.history.converting import FORMATS
from cardtable.server.job_process import NoAnswer
from cardtable.server.routes.context import room_of, spend
from cardtable.server.routes.exports import file_name
from cardtable.server.routes.limits import FILES
from cardtable.server.wire import answer, download_headers, read_bytes
from cardtable.table.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_FILE = 5_000_000
MOST_UNPACKED = 10 * 2**20
MOST_REPLAYS = 200
_BODY_SECONDS = 90


class FileQuery(Struct):
    name: str = "file"
    skip: Annotated[int, Meta(ge=0, le=MOST_UNPACKED)] = 0
    most: Annotated[int, Meta(ge=1, le=MOST_REPLAYS)] = MOST_REPLAYS
    format: str = "phh"


def _query(request: Request) -> FileQuery:
    query = msgspec.convert(dict(request.query_params), FileQuery, strict=False)
    query.name = query.name[:200]
    return query


async def work_on_file(
    request: Request, work: Callable[Concatenate[bytes, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Give the request's body to `work`, in the process that is kept for uploads."""
    spend(request, FILES)
    data = await read_bytes(request, LARGEST_FILE, _BODY_SECONDS)
    try:
        return await room_of(request).uploads.call(work, data, *args, **kwargs)
    except ValueError as error:
        raise Refusal("bad-file", str(error)) from None
    except NoAnswer:
        raise Refusal("try-again", "that file took too long to replay") from None


async def replay_file(request: Request) -> Response:
    query = _query(request)
    hands = await work_on_file(
        request, page_replays.replays, query.name, query.most + 1, query.skip, MOST_UNPACKED
    )
    return answer({"hands": hands[: query.most], "more": len(hands) > query.most})


async def add_up_file(request: Request) -> Response:
    name = _query(request).name
    return answer(await work_on_file(request, page_replays.figures, name, MOST_UNPACKED))


async def convert_file(request: Request) -> Response:
    query = _query(request)
    if (form := query.format) not in FORMATS:
        raise Refusal("bad-request", f"format must be one of {', '.join(FORMATS)}")
    text, left_out = await work_on_file(
        request, page_replays.converted, query.name, form, MOST_UNPACKED
    )
    headers = download_headers(file_name(form))
    if left_out:
        headers["Left-Out-Hands"] = ", ".join(map(str, left_out[:100]))
    return Response(text.encode(errors="replace"), 200, headers, "text/plain")


ROUTES = [
    Route("/api/replay", replay_file, methods=["POST"]),
    Route("/api/replay/stats", add_up_file, methods=["POST"]),
    Route("/api/replay/export", convert_file, methods=["POST"]),
]
