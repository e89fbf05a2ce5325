"""The routes that look back: finished hands and their exports."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cardtable.games import GAMES
from cardtable.server.routes.context import club_visitor, room_of, spend, table_of, viewer
from cardtable.server.routes.exports import FORMATS, exported, file_name, format_of, holds
from cardtable.server.routes.limits import EXPORTS
from cardtable.server.wire import answer, download_headers
from cardtable.table.kept_hand import KeptHand, decode_kept_hand
from cardtable.table.refusal import Refusal

T = TypeVar("T")

PAGE = 50
_MOST_NAMED = 100
_BLOCK = 2**20

log = logging.getLogger(__name__)


class HandsQuery(Struct, forbid_unknown_fields=True):
    before: Annotated[int, Meta(ge=1, le=2**31)] = 2**31


def _opened(records: Mapping[int, bytes], use: Callable[[KeptHand], T]) -> dict[int, T]:
    """What `use` makes of each hand. A damaged one is left out."""
    found = {}
    for number, record in records.items():
        try:
            hand = decode_kept_hand(record)
            if hand.hand != number or not hand.view.keys() >= {"cards", "board", "payoffs"}:
                raise LookupError
            found[number] = use(hand)
        # Damage that leaves the JSON whole can fail in any way. The message may quote a card.
        except Exception as error:
            log.error("a stored hand, number %d, is damaged: %s", number, type(error).__name__)
    return found


async def _latest(request: Request, last: int) -> tuple[dict[int, bytes], bool]:
    """A page of records up to hand `last`, and whether there are older ones."""
    code, journal = (await table_of(request)).code, room_of(request).journal
    # Void hands leave gaps among the numbers.
    numbers = await journal.hand_numbers(code, last, PAGE + 1)
    records = await journal.records(code, min(numbers[:PAGE]), numbers[0]) if numbers else {}
    return records, len(numbers) > PAGE


async def viewer_in(request: Request) -> Callable[[KeptHand], int | None]:
    """Finds the request's player in a hand. A member is each player that they have been here."""
    live = await table_of(request)
    player, _ = await viewer(request, live)
    visitor, club = club_visitor(request), live.table.state.club
    member = visitor.id if visitor else player and player.member

    def player_id(record: KeptHand) -> int | None:
        if not (club and member):
            return player.id if player else None
        ids = (
            own.player for own in record.seats.values() if club.members.get(own.player) == member
        )
        return None if club.hides(member, record.hand) else next(ids, None)

    return player_id


async def asked_hand(request: Request, use: Callable[[KeptHand], T]) -> T:
    # Starlette's own `int` convertor crashes on a number of thousands of digits.
    text = request.path_params["number"]
    number = int(text) if text.isdecimal() and len(text) < 10 else 0
    state, journal = (await table_of(request)).table.state, room_of(request).journal
    records = await journal.records(state.code, number, number) if number <= state.hands else {}
    if not records:
        raise Refusal("unknown-hand", "no finished hand has that number")
    if not (found := _opened(records, use)):
        raise Refusal("damaged-hand", f"hand {number} is damaged in the room's database")
    return found[number]


async def list_hands(request: Request) -> Response:
    state, player = (await table_of(request)).table.state, await viewer_in(request)
    page = msgspec.convert(dict(request.query_params), HandsQuery, strict=False)

    def summary(record: KeptHand) -> dict[str, Any]:
        replay = record.replay(player(record))
        heading = {key: replay[key] for key in ("hand", "game", "at", "seats", "seat")}
        if "chip" in replay:
            heading["chip"] = replay["chip"]
        return heading | {key: replay["view"][key] for key in ("cards", "payoffs")}

    finished = state.hands - (state.deal is not None and not state.deal.over)
    records, more = await _latest(request, min(page.before - 1, finished))
    hands = _opened(records, summary)
    damaged = sorted(records.keys() - hands.keys())
    return answer({"hands": list(hands.values())[::-1], "damaged": damaged, "more": more})


async def show_hand(request: Request) -> Response:
    player = await viewer_in(request)
    return answer(await asked_hand(request, lambda record: record.replay(player(record))))


async def export_hand(request: Request) -> Response:
    spend(request, EXPORTS)
    player, asked = await viewer_in(request), _asked_format(request)

    def file(record: KeptHand) -> tuple[str | None, str]:
        form = asked or format_of(record.family)
        return exported(record, player(record), form, many=False), file_name(form, record.hand)

    text, name = await asked_hand(request, file)
    if text is None:
        raise Refusal("bad-request", f"the format {asked} cannot hold a hand of that game")
    return Response(text, 200, download_headers(name), "text/plain")


def _asked_format(request: Request) -> str | None:
    form = request.query_params.get("format")
    if form is not None and (form not in FORMATS or "family" in request.query_params):
        raise Refusal("bad-request", f"format must be one of {', '.join(FORMATS)}, with no family")
    return form


async def _asked_file(request: Request) -> tuple[str, str | None]:
    """The format of an export of many hands, and the one family that it is kept to, if any."""
    table, query = (await table_of(request)).table, request.query_params
    if form := _asked_format(request):
        return form, None
    records, _ = await _latest(request, table.state.hands)
    played = [table.game.family, *_opened(records, lambda record: record.family).values()]
    family = query.get("family", played[-1])
    if family not in (families := sorted({game.family for game in GAMES.values()})):
        raise Refusal("bad-request", f"family must be one of {', '.join(families)}")
    return format_of(family), family


async def export_hands(request: Request) -> Response:
    spend(request, EXPORTS)
    state, player = (await table_of(request)).table.state, await viewer_in(request)
    form, family = await _asked_file(request)

    left_out: list[int] = []

    def text(record: KeptHand) -> bytes:
        if not holds(form, record.family) or family not in (None, record.family):
            return b""
        if (found := exported(record, player(record), form, many=True)) is None:
            left_out.append(record.hand)
        return (found or "").encode()

    # The file is made before it is sent, so that its headers can name what it lacks.
    damaged: list[int] = []
    with ExitStack() as unsent:
        file = unsent.enter_context(SpooledTemporaryFile(_BLOCK))
        for first in range(1, state.hands + 1, PAGE):
            records = await room_of(request).journal.records(state.code, first, first + PAGE - 1)
            texts = await asyncio.to_thread(_opened, records, text)
            file.writelines(texts.values())
            damaged += sorted(records.keys() - texts.keys())
        unsent.pop_all()

    def blocks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            while block := file.read(_BLOCK):
                yield block

    headers = download_headers(file_name(form))
    for header, numbers in ("Damaged-Hands", damaged), ("Left-Out-Hands", left_out):
        if numbers:
            headers[header] = ", ".join(map(str, numbers[:_MOST_NAMED]))
    return StreamingResponse(blocks(), 200, headers, "text/plain")


ROUTES = [
    Route("/api/tables/{code}/hands", list_hands),
    Route("/api/tables/{code}/hands/export", export_hands),
    Route("/api/tables/{code}/hands/{number}", show_hand),
    Route("/api/tables/{code}/hands/{number}/export", export_hand),
]
