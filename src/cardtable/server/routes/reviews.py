"""The routes that give the expert's opinion of a finished hand, at a table or in a file."""

from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.bots.review import opinion
from cardtable.core.actions import Action
from cardtable.games.poker.actions import DECISIONS
from cardtable.games.poker.view import PokerView
from cardtable.history.decisions import decisions, decisions_in
from cardtable.history.page_replays import results_in
from cardtable.history.transcript import Transcript
from cardtable.server.job_process import NoAnswer
from cardtable.server.routes.context import room_of, spend
from cardtable.server.routes.exports import kept_transcript
from cardtable.server.routes.hands import asked_hand, viewer_in
from cardtable.server.routes.limits import HINTS
from cardtable.server.routes.uploads import MOST_UNPACKED, work_on_file
from cardtable.server.wire import answer
from cardtable.table.kept_hand import KeptHand
from cardtable.table.refusal import Refusal


class ReviewQuery(Struct):
    seat: Annotated[int, Meta(ge=0, le=9)]
    name: str = "file"
    skip: Annotated[int, Meta(ge=0, le=MOST_UNPACKED)] = 0


def _opinions(made: Iterable[tuple[PokerView, Action]]) -> list[dict[str, Any]]:
    """`after` is how many decisions, of any seat, came before."""
    return [
        msgspec.to_builtins(opinion(view, taken))
        | {"after": sum(event.type in DECISIONS for event in view.events)}
        for view, taken in made
    ]


def _of_kept_hand(hand: Transcript) -> list[dict[str, Any]]:
    return _opinions(decisions_in(hand.game, hand.stakes, hand.events, hand.hero or 0))


def _of_file(data: bytes, name: str, skip: int, seat: int) -> list[dict[str, Any]]:
    result = next(islice(results_in(data, name, MOST_UNPACKED), skip, None), None)
    if not (result and result.played):
        raise ValueError(f"{name}: hand {skip + 1} is no poker hand that replays")
    return _opinions(decisions(result.played, seat))


async def review_hand(request: Request) -> Response:
    player = await viewer_in(request)

    def seen(record: KeptHand) -> Transcript | None:
        return kept_transcript(record, player(record)) if record.family == "poker" else None

    hand = await asked_hand(request, seen)
    if hand is None or hand.hero is None:
        return answer({"decisions": []})
    spend(request, HINTS)
    try:
        return answer({"decisions": await room_of(request).jobs.call(_of_kept_hand, hand)})
    except NoAnswer:
        raise Refusal("try-again", "the bot could not think that through: try again") from None


async def review_file(request: Request) -> Response:
    query = msgspec.convert(dict(request.query_params), ReviewQuery, strict=False)
    made = await work_on_file(request, _of_file, query.name[:200], query.skip, query.seat)
    return answer({"decisions": made})


ROUTES = [
    Route("/api/tables/{code}/hands/{number}/review", review_hand),
    Route("/api/replay/review", review_file, methods=["POST"]),
]
