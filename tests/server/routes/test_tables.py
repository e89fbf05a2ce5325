import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.room import until


@pytest.fixture
def table(server):
    table = server.table(seats=3, turnSeconds=0)
    for name in "abc":
        table.join(name)
    table.start()
    return table


def refusal(response):
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]


def test_a_seat_sees_its_own_cards_and_nobody_sees_any_other(table):
    for token in (*table.tokens.values(), table.host, None):
        response = table.request("GET", "", token)
        cards = response.json()["cards"]
        assert len(cards) == (2 if token in table.tokens.values() else 0)
        assert set(re.findall(r'"([2-9TJQKA][cdhs])"', response.text)) == set(cards)


def test_an_action_is_refused_in_the_contracts_order_and_changes_nothing(server, table):
    before = table.view()
    turn, mine, other = before["turn"], table.tokens[2], table.tokens[0]
    stranger = server.table().join("x")
    for token, at, action, expected in [
        (None, turn - 1, "dance", (401, "no-token")),
        (stranger, turn - 1, "dance", (401, "bad-token")),
        (table.host, turn - 1, "dance", (403, "no-seat")),
        (other, turn + 1, "dance", (409, "stale-turn")),
        (other, turn, "dance", (403, "not-your-turn")),
        (mine, turn, "dance", (422, "illegal-action")),
        (mine, turn, "raise 3", (422, "illegal-action")),
        (mine, str(turn), "call", (422, "bad-request")),
        (mine, turn, None, (422, "bad-request")),
    ]:
        assert refusal(table.post("/actions", {"turn": at, "action": action}, token)) == expected
    assert table.view() == before


def test_an_action_sent_many_times_at_once_is_played_once(table):
    body = {"turn": table.view()["turn"], "action": "raise 10"}
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(lambda _: table.post("/actions", body, table.tokens[2]), range(6))
    assert {response.status_code for response in sent} == {200}
    assert (table.view()["turn"], table.view()["bets"]) == (body["turn"] + 1, [1, 2, 10])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad-json")),
        (b'{"game": "\xff"}', (400, "bad-json")),
        (b"[" * 9000, (400, "bad-json")),
        (b"[]", (422, "bad-request")),
        (b"", (422, "bad-request")),
        (b'{"game": []}', (422, "bad-request")),
        (b'{"game": "holdem", "seets": 6}', (422, "bad-request")),
        (b" " * 20_000, (413, "too-large")),
    ],
    ids=range(8),
)
def test_a_malformed_body_is_refused(server, body, expected):
    assert refusal(server.http.post("/api/tables", content=body)) == expected


def test_unknown_tables_and_routes_have_errors_of_the_same_shape(server):
    assert refusal(server.http.get("/api/tables/nope")) == (404, "unknown-table")
    assert refusal(server.http.get("/api/nope")) == (404, "not-found")
    assert refusal(server.http.get("/api/room/")) == (404, "not-found")
    assert refusal(server.http.get("/api/tables")) == (405, "bad-method")
    assert refusal(server.http.get("/api/layout?npcCount=-1")) == (422, "bad-request")


def test_only_the_host_starts_and_seats_bots(server):
    table = server.table(seats=2)
    token = table.join("a")
    assert refusal(table.post("/start", {})) == (401, "no-token")
    assert refusal(table.post("/start", {}, token)) == (403, "host-only")
    assert refusal(table.post("/seats", {"bot": "casual"}, token)) == (403, "host-only")
    assert refusal(table.post("/seats", {"bot": "wise"}, table.host)) == (422, "bad-request")
    assert refusal(table.post("/start", {}, table.host)) == (409, "too-few-players")
    table.join("b")
    assert refusal(table.post("/seats", {"name": "c"})) == (409, "table-full")


def test_opening_the_link_takes_no_seat(server):
    table = server.table()
    assert "<html" in server.http.get(table.link).text
    assert table.view()["seats"] == [None] * 6


def test_hands_follow_each_other_with_bots(server):
    table = server.table(pace=0)
    token = table.join("a")
    table.start(fill="casual")

    def played():
        view = table.view(token)
        if view["legal"]:
            table.act("fold")
        return view["hand"] >= 5

    assert until(played)


def test_the_clock_moves_for_a_silent_seat(server):
    table = server.table(seats=2, turnSeconds=0.2)
    table.join("a")
    table.join("b")
    table.start()
    until(lambda: table.view()["seats"][1]["sittingOut"])
    assert table.view()["stacks"] == [201, 199]


def test_the_room_reports_its_figures(server, table):
    assert re.search(r"^cardtable_tables [1-9]", server.http.get("/metrics").text, re.MULTILINE)


def test_a_table_without_a_game_is_refused_by_the_missing_key(server):
    error = server.http.post("/api/tables", json={"seats": 6}).json()["error"]
    assert error["message"].startswith("`game` is missing: choose from holdem")


@pytest.mark.parametrize("path", ["/static/js/main.js", "/api/nope"])
def test_a_socket_on_any_other_route_is_turned_away_without_a_fault(server, path):
    with pytest.raises(InvalidStatus) as refused:
        connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None)
    assert refused.value.response.status_code == 403
