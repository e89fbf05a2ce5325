"""The routes by which a club brings in its nights from Poker Now, and looks back at them."""

from decimal import Decimal
from functools import partial
from typing import Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.club import imports, members
from cardtable.club.imports import Imports, KeptNight, LogHand
from cardtable.server.clubs import CLUBS, IMPORTS
from cardtable.server.live.document import Document
from cardtable.server.routes.clubs import visit
from cardtable.server.routes.context import room_of, spend
from cardtable.server.routes.limits import EXPORTS
from cardtable.server.routes.uploads import MOST_UNPACKED, work_on_file
from cardtable.server.wire import answer, download_headers
from cardtable.table.refusal import Refusal


class ImportQuery(Struct, forbid_unknown_fields=True):
    name: str = "file"
    members: str | None = None
    unit: Literal["1", "0.1", "0.01"] = "1"


def _matches(text: str) -> dict[str, int]:
    try:
        return msgspec.json.decode(text, type=dict[str, int])
    except (msgspec.DecodeError, RecursionError):
        message = "members must match players' keys to members' ids, as in {\"aB3x\": 2}"
        raise Refusal("bad-request", message) from None


def _record(state: Imports, hands: list[LogHand]) -> tuple[int, bytes] | None:
    return (state.last.number, imports.kept(hands)) if state.last else None


async def import_log(request: Request) -> Response:
    """Without `members`, it only tells what the log holds."""
    club, visitor = await visit(request)
    visitor.check_role("owner")
    query = msgspec.convert(dict(request.query_params), ImportQuery)
    asked = _matches("{}" if query.members is None else query.members)
    matched = {key: members.numbered(club.state, member) for key, member in asked.items()}
    log = await work_on_file(request, imports.read_log, query.name[:200], MOST_UNPACKED)
    document = Document(room_of(request).journal, IMPORTS, club.state.code)
    await document.create(Imports(CLUBS.key(club.state.code)))
    if query.members is None:
        return answer(imports.preview(log, club.state, await document.read()))
    if strangers := matched.keys() - {share.key for hand in log.hands for share in hand.shares}:
        raise Refusal("bad-request", f"the log has no player with the key {min(strangers)!r:.40}")
    added = []
    for night in imports.nights_in(log.hands):
        add = partial(imports.add_night, night=night, members=matched, unit=Decimal(query.unit))
        added.append(len(await document.run(add, _record)))
    return answer({"hands": sum(added), "nights": sum(map(bool, added)), "unread": log.unread})


async def export_night(request: Request) -> Response:
    club, _ = await visit(request)
    spend(request, EXPORTS)
    text = request.path_params["number"]
    number = int(text) if text.isdecimal() and len(text) < 9 else 0
    records = await room_of(request).journal.records(IMPORTS.key(club.state.code), number, number)
    if not records:
        raise Refusal("unknown-hand", "the club has no imported hands under that number")
    try:
        night = msgspec.json.decode(records[number], type=KeptNight)
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("damaged-hand", "those hands are damaged in the room's database") from None
    return Response(night.text, 200, download_headers(f"night-{number}.txt"), "text/plain")


ROUTES = [
    Route("/api/clubs/{club}/imports", import_log, methods=["POST"]),
    Route("/api/clubs/{club}/imports/{number}", export_night),
]
