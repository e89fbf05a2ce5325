"""Tables that were stored in format 1. The file holds what that version showed of each."""

import json
from pathlib import Path

import msgspec
import pytest

from cardtable.server.wire import encode
from tests.table.driver import Driver

STORED = json.loads((Path(__file__).parents[1] / "data/journals/facts-1.json").read_text())


def opened(name):
    table = Driver()
    table.journal = [json.dumps(fact) for fact in STORED[name]["facts"]]
    table.table = table.restored()
    return table


@pytest.mark.parametrize("name", STORED)
def test_the_ledger_and_the_score_are_as_they_were(name):
    table = opened(name)
    state, view = table.table.state, json.loads(encode(table.view()))
    ledger = state.ledger if "match" in view else state.contest.ledger(state.players)
    assert msgspec.to_builtins(ledger) == STORED[name]["ledger"]
    view.get("match", {}).pop("hands", None)
    assert not (view.get("tournament") or {}).pop("prizes", None)
    assert view | STORED[name]["shown"] == view


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("cash game in play", []),
        ("ended cash game", ["cash"]),
        ("match after a cash game", ["cash", "match"]),
        ("won tournament", ["tournament"]),
    ],
)
def test_what_had_ended_becomes_a_result_once(name, kinds):
    table = opened(name)
    for _ in range(2):
        table.command("host", "chat", text="hello")
        table.table = table.restored()
    assert [result.kind for result in table.results] == kinds


def test_a_cash_game_from_before_ends_with_its_whole_ledger():
    table = opened("cash game in play")
    table.command("host", "end")
    table.fold_out()
    ledger = {line["name"]: line["net"] for line in STORED["ended cash game"]["ledger"]}
    assert {player.name: player.net for player in table.results[0].players} == ledger
