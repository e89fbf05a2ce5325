"""Each hand's share of the pot, street by street, once an all-in has turned the cards up.

It reads the spectator's view alone, so it knows nothing of folded cards.
"""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.core.cards import Card
from cardtable.games.poker import PokerHand
from cardtable.games.poker.equity import work_out
from cardtable.games.poker.view import PokerView
from cardtable.server.job_process import NoAnswer
from cardtable.server.routes.context import room_of, table_of
from cardtable.server.wire import answer
from cardtable.table.poker.settings import is_flop_game, is_stud

SAMPLES = 2500


def all_in_stages(view: PokerView) -> list[dict[str, Any]]:
    """The shares at each point between the showing of the hands and the last card."""
    first = next((n for n, event in enumerate(view.events) if event.type == "show"), None)
    if first is None:
        return []
    hands = {
        seat: [card for card in cards if card]
        for seat, cards in enumerate(view.hands)
        if view.in_hand[seat] and cards and None not in cards
    }
    if len(hands) < 2:
        return []
    before = view.events[:first]
    if is_flop_game(view.game):
        dealt = sum(len(event.cards) for event in before if event.type == "board")
        sizes = [size for size in (0, 3, 4) if dealt <= size <= len(view.board)]
        return [_stage(view, size, hands, view.board[:size], []) for size in sizes]
    if not is_stud(view.game):
        return []
    folded = [e for e in before if e.type == "deal" and e.seat not in hands]
    dead = [card for event in folded for card in event.cards if card]
    last = len(next(iter(hands.values()))) + len(view.board)
    return [
        _stage(view, size, {seat: cards[:size] for seat, cards in hands.items()}, (), dead)
        for size in range(len(view.events[first].cards), last)
    ]


def _stage(
    view: PokerView,
    dealt: int,
    hands: dict[int, list[Card]],
    board: tuple[Card, ...],
    dead: list[Card],
) -> dict[str, Any]:
    found = work_out(
        list(hands.values()), board, game=view.game, dead=dead, samples=SAMPLES, seed=0
    )
    shares = dict(zip(hands, found.shares, strict=True))
    return {"dealt": dealt, "shares": [shares.get(seat) for seat in range(len(view.hands))]}


async def show_equity(request: Request) -> Response:
    live = await table_of(request)
    hand, state = live.table.hand, live.table.state

    async def stages() -> list[dict[str, Any]]:
        if isinstance(hand, PokerHand):
            with suppress(NoAnswer, ValueError):
                return await room_of(request).jobs.call(all_in_stages, hand.view(None))
        return []

    # Everyone at the table asks at once, and one answer serves them all.
    if live.odds is None or live.odds[0] != state.turn:
        live.odds = state.turn, asyncio.create_task(stages())
    return answer({"hand": state.hands, "stages": await asyncio.shield(live.odds[1])})


ROUTES = [Route("/api/tables/{code}/equity", show_equity)]
