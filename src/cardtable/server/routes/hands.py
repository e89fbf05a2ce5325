"""The routes that look back: finished hands and their exports."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cardtable.games import GAMES
from cardtable.history.page_replays import replays
from cardtable.server.job_process import NoAnswer
from cardtable.server.routes.context import room_of, spend, table_of, viewer
from cardtable.server.routes.exports import exported, file_name
from cardtable.server.routes.limits import EXPORTS, FILES
from cardtable.server.wire import answer, download_headers, read_bytes
from cardtable.table.kept_hand import KeptHand, decode_kept_hand
from cardtable.table.refusal import Refusal

PAGE = 50
LARGEST_FILE = 256_000
MOST_REPLAYS = 200


class HandsQuery(Struct, forbid_unknown_fields=True):
    before: Annotated[int, Meta(ge=1, le=2**31)] = 2**31


async def _records(request: Request, first: int, last: int) -> list[KeptHand]:
    code = (await table_of(request)).code
    return list(map(decode_kept_hand, await room_of(request).journal.records(code, first, last)))


async def _player_id(request: Request) -> int | None:
    player, _ = await viewer(request, await table_of(request))
    return player.id if player else None


async def _asked_record(request: Request) -> KeptHand:
    # Starlette's own `int` convertor crashes on a number of thousands of digits.
    text = request.path_params["number"]
    number = int(text) if text.isdecimal() and len(text) < 10 else 0
    hands = (await table_of(request)).table.state.hands
    if 0 < number <= hands and (found := await _records(request, number, number)):
        return found[0]
    raise Refusal("unknown-hand", "no finished hand has that number")


async def list_hands(request: Request) -> Response:
    state, player = (await table_of(request)).table.state, await _player_id(request)
    page = msgspec.convert(dict(request.query_params), HandsQuery, strict=False)
    finished = state.hands - (state.deal is not None and not state.deal.over)
    last = min(page.before - 1, finished)
    hands = []
    for record in reversed(await _records(request, last - PAGE + 1, last)):
        replay = record.replay(player)
        summary = {key: replay[key] for key in ("hand", "game", "at", "seats", "seat")}
        hands.append(summary | {key: replay["view"][key] for key in ("cards", "payoffs")})
    return answer({"hands": hands})


async def show_hand(request: Request) -> Response:
    player = await _player_id(request)
    return answer((await _asked_record(request)).replay(player))


async def export_hand(request: Request) -> Response:
    spend(request, EXPORTS)
    player, record = await _player_id(request), await _asked_record(request)
    headers = download_headers(file_name(record.family, record.hand))
    return Response(exported([record], player, many=False), 200, headers, "text/plain")


async def export_hands(request: Request) -> Response:
    spend(request, EXPORTS)
    table, player = (await table_of(request)).table, await _player_id(request)

    latest = await _records(request, table.state.hands - 1, table.state.hands)
    family = request.query_params.get("family", (latest[-1] if latest else table.game).family)
    if family not in (families := sorted({game.family for game in GAMES.values()})):
        raise Refusal("bad-request", f"family must be one of {', '.join(families)}")

    async def pages() -> AsyncIterator[str]:
        for first in range(1, table.state.hands + 1, PAGE):
            records = await _records(request, first, first + PAGE - 1)
            alike = [record for record in records if record.family == family]
            yield await asyncio.to_thread(exported, alike, player, many=True)

    return StreamingResponse(pages(), 200, download_headers(file_name(family)), "text/plain")


async def replay_file(request: Request) -> Response:
    spend(request, FILES)
    data, name = await read_bytes(request, LARGEST_FILE), request.query_params.get("name", "file")
    try:
        hands = await room_of(request).jobs.call(replays, data, name[:200], MOST_REPLAYS)
    except ValueError as error:
        raise Refusal("bad-file", str(error)) from None
    except NoAnswer:
        raise Refusal("try-again", "that file took too long to replay") from None
    return answer({"hands": hands})


ROUTES = [
    Route("/api/tables/{code}/hands", list_hands),
    Route("/api/tables/{code}/hands/export", export_hands),
    Route("/api/tables/{code}/hands/{number}", show_hand),
    Route("/api/tables/{code}/hands/{number}/export", export_hand),
    Route("/api/replay", replay_file, methods=["POST"]),
]
