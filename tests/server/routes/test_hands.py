import os
import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.history.hands import TO_SHOWDOWN, WALK, phh
from tests.room import until

CARD = re.compile(r"[2-9TJQKA][cdhs]")


@pytest.fixture
def played(server):
    """A table whose first hand is over: seats 2 and 0 folded. It rests for 15 s."""
    table = server.table(seats=3, turnSeconds=0, pace=5)
    for name in ("Ada", 'B"o', "=Cy"):
        table.join(name)
    table.start()
    table.cards = {seat: table.view(token)["cards"] for seat, token in table.tokens.items()}
    table.act("fold")
    table.act("fold")
    return table


def cards_in(response):
    quoted = re.findall(r"""["'](?:d dh p\d |p\d sm )?((?:[2-9TJQKA][cdhs])+)["']""", response.text)
    shown = re.findall(r"shows (\w+) after", response.text)
    return set(CARD.findall("".join(quoted + shown)))


@pytest.mark.parametrize("path", ["/hands", "/hands/1", "/hands/1/export", "/hands/export"])
def test_a_kept_hand_holds_only_what_its_viewer_saw(played, path):
    assert cards_in(played.request("GET", path)) == set()
    assert cards_in(played.request("GET", path, played.host)) == set()
    assert cards_in(played.request("GET", path, played.tokens[0])) == set(played.cards[0])
    played.command(played.tokens[2], "reveal")
    if path != "/hands":
        assert cards_in(played.request("GET", path)) == set(played.cards[2])


def test_a_seats_next_holder_is_not_shown_its_old_hands(played):
    played.command(played.tokens[0], "leave")
    assert cards_in(played.request("GET", "/hands/1", played.join("Di"))) == set()


def test_a_replay_is_the_view_that_the_table_ended_with(played):
    replay = played.request("GET", "/hands/1", played.tokens[1]).json()
    assert replay["view"].items() <= played.view(played.tokens[1]).items()
    assert played.request("GET", "/hands/2").json()["error"]["code"] == "unknown-hand"


def test_an_export_opens_again_with_the_same_result(server, played):
    export = played.request("GET", "/hands/export", played.tokens[1])
    (hand,) = server.http.post("/api/replay?name=a.phhs", content=export.content).json()["hands"]
    assert (hand["seats"], hand["view"]["stacks"]) == (["Ada", 'B"o', "=Cy"], [199, 201, 200])


@pytest.mark.parametrize(("form", "name"), [("pokerstars", "hands.txt"), ("ohh", "hands.ohh")])
def test_an_export_for_a_tracker_holds_only_what_its_viewer_saw(server, played, form, name):
    export = played.request("GET", f"/hands/export?format={form}", played.tokens[0])
    assert name in export.headers["Content-Disposition"]
    assert set(re.findall(rf"\b{CARD.pattern}\b", export.text)) == set(played.cards[0])
    (hand,) = server.http.post("/api/replay", content=export.content).json()["hands"]
    assert (hand["view"]["payoffs"], hand["seat"]) == ([-1, 1, 0], 0)
    unseated = played.request("GET", f"/hands/1/export?format={form}")
    assert not re.findall(rf"\b{CARD.pattern}\b", unseated.text)


def test_a_file_that_is_too_large_is_refused(server):
    assert server.http.post("/api/replay", content=b"#" * 5_000_001).status_code == 413


def test_the_ledger_is_also_a_spreadsheet(played):
    nets = [account["net"] for account in played.request("GET", "/ledger").json()["accounts"]]
    assert nets == [1, 0, -1]
    lines = played.request("GET", "/ledger.csv").content.decode("utf-8-sig").splitlines()
    assert lines[1:3] == ['"B""o",200,201,1', '"\'=Cy",200,200,0']


@pytest.mark.parametrize(("game", "stages"), [("holdem", [0, 3, 4]), ("stud", [3, 4, 5, 6])])
def test_an_all_in_has_equities_for_each_street_and_a_hand_in_play_has_none(server, game, stages):
    table = server.table(game, seats=2, limit="no", turnSeconds=0, pace=5)
    tokens = [table.join(name) for name in "ab"]
    table.start()
    assert table.request("GET", "/equity").json()["stages"] == []
    while (seat := table.view()["toAct"]) is not None:
        table.act(table.view(tokens[seat])["legal"][-1])
    found = table.request("GET", "/equity").json()["stages"]
    assert [stage["dealt"] for stage in found] == stages
    assert all(sum(stage["shares"]) == pytest.approx(1) for stage in found)


def test_chat_reaches_everyone_and_a_latecomer(played):
    played.command(played.tokens[0], "chat", text="<b>سلام</b>")
    line = {"type": "chat", "seat": 0, "detail": "Ada", "text": "<b>سلام</b>"}
    with played.socket() as socket:
        assert socket.receive()["events"][-1] == line
        played.command(played.host, "chat", text="hush")
        assert until(lambda: socket.receive()["events"]) == [{"type": "chat", "text": "hush"}]
    assert played.post("/commands", {"type": "chat", "text": " "}, played.host).status_code == 422


@pytest.mark.parametrize("number", ["0", "x", "²", "9" * 5000], ids=lambda text: text[:4])
def test_whatever_numbers_no_hand_is_an_unknown_hand(played, number):
    for path in (f"/hands/{number}", f"/hands/{number}/export"):
        assert played.request("GET", path).json()["error"]["code"] == "unknown-hand"


def play_hands(table, count):
    """Check or call through that many hands, and end the game."""
    table.start()
    for left in reversed(range(count)):
        until(lambda: table.view()["toAct"] is not None)
        hand = table.view()["hand"]
        if not left:
            table.command(table.host, "end")
        while (view := table.view())["hand"] == hand and view["toAct"] is not None:
            legal = table.view(table.tokens[view["toAct"]])["legal"]
            table.act(next((calm for calm in ("check", "call") if calm in legal), legal[0]))


def heads_up(server, hands):
    table = server.table(seats=2, turnSeconds=0, pace=0)
    table.join("Ada"), table.join("Bo")
    play_hands(table, hands)
    return table


def change_hand(table, hand, change):
    with closing(sqlite3.connect(table.server.data / "cardtable.sqlite3")) as db, db:
        db.execute(f"{change} WHERE code = ? AND hand = ?", (table.code, hand))


def reopened(table, path):
    export = table.request("GET", path).raise_for_status()
    return table.server.http.post("/api/replay", content=export.content).json()["hands"]


def test_every_family_is_exported_and_each_hand_keeps_its_number(server):
    table = heads_up(server, 4)
    table.command(table.host, "switch", game="pasur", seats=2, turnSeconds=0)
    play_hands(table, 1)
    for query, numbers in (("?format=phh", [1, 2, 3, 4]), ("?format=jsonl", [5]), ("", [5])):
        assert [hand["number"] for hand in reopened(table, f"/hands/export{query}")] == numbers
    assert [(h["hand"], h["number"]) for h in reopened(table, "/hands/3/export")] == [(1, 3)]
    assert table.request("GET", "/hands/export?format=csv").status_code == 422


def test_a_hand_that_the_others_mucked_to_keeps_its_name(server):
    text = phh(f"{TO_SHOWDOWN}, p1 sm -, p2 sm")
    (hand,) = server.http.post("/api/replay", content=text).json()["hands"]
    (award,) = hand["view"]["awards"]
    assert len(award["holding"]["cards"]) == 5
    assert hand["events"][-1]["detail"] == award["holding"]["category"]


@pytest.mark.parametrize(
    "damage",
    ["substr(record, 1, 99)", "CAST(x'ff' AS TEXT)", "7", "replace(record, '\"cards\"', '\"c\"')"],
    ids=["cut", "no-text", "number", "renamed-key"],
)
def test_a_damaged_hand_is_named_and_the_rest_are_given(server, damage):
    table = heads_up(server, 3)
    change_hand(table, 3, f"UPDATE hands SET record = {damage}")
    listed = table.request("GET", "/hands").json()
    assert ([hand["hand"] for hand in listed["hands"]], listed["damaged"]) == ([2, 1], [3])
    for path in ("/hands/3", "/hands/3/export"):
        assert table.request("GET", path).json()["error"]["code"] == "damaged-hand"
    assert table.request("GET", "/hands/export").headers["Damaged-Hands"] == "3"
    assert [hand["number"] for hand in reopened(table, "/hands/export")] == [1, 2]


def test_a_files_later_hands_come_on_request(server):
    text = "".join(f"[{number}]\n{phh(WALK)}\n" for number in range(1, 204))
    first, rest = (
        server.http.post(f"/api/replay?skip={skip}", content=text).json() for skip in (0, 200)
    )
    assert (len(first["hands"]), first["more"], rest["more"]) == (200, True, False)
    assert [hand["hand"] for hand in rest["hands"]] == [201, 202, 203]
    assert server.http.post("/api/replay?skip=-1", content=text).status_code == 422


def test_a_stuck_upload_holds_up_no_bot_and_no_hint(start_server):
    server = start_server()
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children")
    assert not children.read_text()
    server.http.post("/api/replay", content=phh(WALK)).raise_for_status()
    reader = int(children.read_text())
    os.kill(reader, signal.SIGSTOP)
    try:
        table = server.table(seats=2, turnSeconds=0, pace=0)
        token = table.join("Ada")
        table.add_bot()
        table.start()
        until(lambda: table.view(token)["legal"])
        assert table.request("GET", "/hint", token).status_code == 200
    finally:
        os.kill(reader, signal.SIGCONT)
