"""Who won what: a table's results, and its ledger."""

import logging
from decimal import Decimal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable.server.routes.context import room_of, spend, table_of
from cardtable.server.routes.limits import EXPORTS
from cardtable.server.wire import answer, download_headers
from cardtable.table.poker.cash_game import CashGame
from cardtable.table.poker.ledger import Account, transfers
from cardtable.table.results import decode_results
from cardtable.table.spreadsheet import as_csv

log = logging.getLogger(__name__)


async def list_results(request: Request) -> Response:
    state = (await table_of(request)).table.state
    found = {result.number: result for result in state.unstored}
    for body in await room_of(request).journal.results(state.code):
        try:
            found |= {result.number: result for result in decode_results(body)}
        except (msgspec.DecodeError, UnicodeError) as error:
            log.error("a stored result is damaged: %s", error)
    damaged = [number for number in range(1, state.results + 1) if number not in found]
    results = [found[number].without_stats() for number in sorted(found)]
    owed = {
        result.number: transfers([(each.name, each.won) for each in result.players])
        for result in results
        if result.kind == "cash" or any(each.cost for each in result.players)
    }
    return answer({"results": results, "damaged": damaged} | ({"transfers": owed} if owed else {}))


async def _ledger(request: Request) -> tuple[list[Account], str]:
    """The accounts, and what one of their chips is worth."""
    state = (await table_of(request)).table.state
    if isinstance(state.contest, CashGame):
        return state.contest.ledger(state.players), state.contest.settings.chip
    return state.ledger, state.ledger_chip


async def show_ledger(request: Request) -> Response:
    accounts, chip = await _ledger(request)
    nets = [(account.name, account.net) for account in accounts]
    return answer({"accounts": accounts, "transfers": transfers(nets), "chip": chip})


async def export_ledger(request: Request) -> Response:
    spend(request, EXPORTS)
    accounts, chip = await _ledger(request)
    rows = [
        [a.name, *(Decimal(chip) * chips for chips in (a.bought, a.stack, a.net))] for a in accounts
    ]
    sheet = as_csv(("name", "bought", "stack", "net"), rows)
    return Response(sheet, 200, download_headers("ledger.csv"), "text/csv")


ROUTES = [
    Route("/api/tables/{code}/results", list_results),
    Route("/api/tables/{code}/ledger", show_ledger),
    Route("/api/tables/{code}/ledger.csv", export_ledger),
]
