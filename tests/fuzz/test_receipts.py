"""Receipts of real hands, damaged: `cardtable verify` passes or refuses each, in words."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.core.cards import FRESH_DECK
from cardtable.history import receipts
from tests.fuzz.mutations import examples, mutated_json, rounds, trying
from tests.fuzz.test_files import exit_status
from tests.room import until

GAMES = {"holdem": 2, "stud": 2, "badugi": 2, "hokm": 3, "pasur": 2}


@pytest.fixture(scope="module", params=GAMES)
def receipt(server, request):
    """What seat 0 is sent for one hand. The deck is the room's own, so it differs between runs."""
    game = request.param
    shown = {"revealSeed": True} if game in ("holdem", "badugi") else {}
    table = server.table(game, seats=GAMES[game], turnSeconds=0, pace=5, **shown)
    tokens = [table.join(f"Player {seat}") for seat in range(GAMES[game])]
    made = {"format": "cardtable-receipt", "version": 1, "table": table.code, "seat": 0}
    made |= {"nonce": None, "secret": None}
    with table.socket(tokens[0], proofs=True) as socket:
        made["promised"] = socket.receive()["proof"]["next"]
    table.start()
    while (view := until(lambda: (view := table.view())["hand"] and view))["payoffs"] is None:
        legal = table.view(tokens[view["toAct"]])["legal"]
        table.act(next((action for action in legal if action in ("check", "call")), legal[-1]))
    with table.socket(tokens[0], proofs=True) as socket:
        message = socket.receive()
    message["proof"].pop("next", None)
    first = [event["type"] for event in message["events"]].index("hand") + 1
    made |= message["proof"] | {"events": message["events"][first:]}
    assert receipts.verify(receipts.parse(json.dumps(made))).opened
    return made


def test_a_mutated_receipt_passes_or_is_refused(receipt, tmp_path):
    path, statuses = tmp_path / "receipt.json", set()
    for chance in rounds(f"{receipt['deal']['game']} receipts", 80):
        path.write_bytes(data := mutated_json(chance, receipt))
        with trying(data):
            statuses.add(exit_status("verify", path))
    assert 1 in statuses


@examples(20)
@given(st.integers(0, 51), st.sampled_from(["card", "position", "event", "index"]), st.integers(0))
def test_no_opening_can_be_changed(receipt, which, key, number):
    openings = [dict(opening) for opening in receipt["openings"]]
    opening = openings[which % len(openings)]
    choices = map(str, FRESH_DECK) if key == "card" else [*range(52), 2**53]
    others = [value for value in choices if value != opening[key]]
    opening[key] = others[number % len(others)]
    with pytest.raises(receipts.ReceiptError):
        receipts.verify(receipts.parse(json.dumps(receipt | {"openings": openings})))
