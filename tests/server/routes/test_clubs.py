"""A club through its routes: who gets in, what they see, and what its nights add up to."""

import csv
import sqlite3
from contextlib import closing

import pytest
from icalendar import Calendar

from tests.club import PIN, RemoteClub, refusal
from tests.room import until


@pytest.fixture
def club(server):
    return RemoteClub(server, "Ada", "Bo", "Cy")


def test_a_member_signs_in_by_name_and_pin_as_they_would_type_them(club):
    for name, pin in (("bo", PIN), (" BO ", "۲۴۶۸۱۰")):
        answer = club.post("/sign-in", {"name": name, "pin": pin})
        assert (answer.status_code, answer.json()["member"]) == (200, 2)
        assert club.get("", answer.json()["token"])["you"] == {"member": 2, "role": "member"}
    assert refusal(club.post("/members", {"name": "bO", "pin": PIN})) == (409, "name-taken")
    assert refusal(club.post("/members", {"name": "Di", "pin": "12345"})) == (422, "bad-pin")
    assert refusal(club.post("/sign-in", {"name": "Di", "pin": PIN})) == (401, "wrong-pin")
    assert PIN.encode() not in b"".join(f.read_bytes() for f in club.server.data.glob("*.sqlite3*"))


def test_guesses_are_limited_for_one_member_and_not_for_the_others(club):
    wrong = {"name": "Bo", "pin": "000000"}
    assert [club.post("/sign-in", wrong).status_code for _ in range(6)] == [401] * 5 + [429]
    assert refusal(club.post("/sign-in", {"name": "Bo", "pin": PIN})) == (429, "too-many")
    assert club.post("/sign-in", {"name": "Cy", "pin": PIN}).status_code == 200


def test_an_approval_ends_the_other_tokens_and_is_announced(club):
    asked = club.post("/requests", {"name": "Bo"}).json()
    assert club.get("/requests", asked["token"]) == {"status": "waiting"}
    assert club.get("", club.tokens["Cy"])["requests"] == []
    [request] = club.get("")["requests"]
    assert (request["member"], request["check"]) == (2, asked["check"])
    club.command("answer", request=request["request"])
    assert club.get("", asked["token"])["news"][0]["type"] == "approved"
    assert refusal(club.request("GET", "", club.tokens["Bo"])) == (401, "bad-token")


@pytest.mark.parametrize("game", ["holdem", "pasur"])
def test_after_a_reset_no_card_is_shown_until_the_next_deal(club, game):
    table = club.table(game, "Ada", "Bo", seats=2)
    table.start()
    held = until(lambda: table.view(table.tokens[1])["cards"])
    table.command(table.host, "pause")
    with table.socket(table.tokens[1]) as socket:
        socket.receive()
        club.command("reset-pin", member=2, pin="another")
        assert socket.receive(lambda message: "error" in message)["error"]["code"] == "bad-token"
    member = club.post("/sign-in", {"name": "Bo", "pin": "another"}).json()["token"]
    back = table.post("/seats", {}, member).json()
    seen = table.view(back["token"])
    assert (back["seat"], seen["cards"], seen["you"]["blindfolded"]) == (1, [], True)
    table.command(table.host, "pause", on=False)

    def next_deal():
        if legal := table.view(table.tokens[0])["legal"]:
            table.act(legal[0])
        return table.view(back["token"])["cards"]

    until(next_deal)
    assert table.view()["hand"] > 1
    if game == "holdem":
        for token in (member, back["token"]):
            assert not any(card in table.request("GET", "/hands/1", token).text for card in held)


def test_a_member_who_comes_back_has_one_line_and_sees_their_old_hands(club):
    table = club.table("holdem", "Ada", "Bo")
    table.start()
    held = until(lambda: table.view(table.tokens[1])["cards"])
    club.finish(table)
    table.command(table.tokens[1], "leave")
    assert table.post("/seats", {"seat": 4}, club.tokens["Bo"]).status_code == 201
    assert len(table.request("GET", "/ledger", table.host).json()["accounts"]) == 2
    replays = [table.request("GET", "/hands/1", club.tokens[name]).json() for name in ("Bo", "Cy")]
    assert [replay["view"]["cards"] for replay in replays] == [held, []]


def test_standings_are_the_sum_of_the_nights_and_outlive_a_deleted_table(club):
    tables = [club.table("holdem", "Ada", "Bo", chip=chip) for chip in ("1", "0.25")]
    for table in tables:
        table.start()
        club.finish(table)
    tables[0].request("DELETE", "", tables[0].host).raise_for_status()
    lines = {line["name"]: line for line in club.get("/standings")["members"]}
    assert [(lines[name]["net"], lines[name]["worth"]) for name in ("Ada", "Bo", "Cy")] == [
        (2, "1.25"),
        (-2, "-1.25"),
        (0, "0"),
    ]
    assert [night["table"] for night in club.get("/nights")["nights"]] == [
        t.code for t in tables[::-1]
    ]
    assert club.get("/members/1")["hands"] == 2
    club.command("season", name="Spring")
    assert {line["net"] for line in club.get("/standings?season=2")["members"]} == {0}
    assert club.get("/standings?season=1") == club.get("/standings")


def test_deleting_the_club_deletes_its_tables(club):
    table = club.table("holdem", "Ada", "Bo")
    assert refusal(club.request("DELETE", "", club.tokens["Bo"])) == (403, "owner-only")
    club.request("DELETE", "", club.tokens["Ada"]).raise_for_status()
    assert refusal(club.request("GET", "", club.owner)) == (404, "unknown-club")
    assert refusal(table.request("GET", "", table.host)) == (404, "unknown-table")


def test_names_stay_text_in_the_sheet_and_the_calendar(server):
    names = '=HYPERLINK("x","y")', '@بهار;"a",b'
    club = RemoteClub(server, *names)
    table = club.table("holdem", *names, name="+1+1", chip="0.25")
    table.start()
    club.finish(table)
    sheet = club.request("GET", "/export.csv", club.owner).content.decode("utf-8-sig")
    rows = list(csv.DictReader(sheet.splitlines()))
    assert [(row["name"], row["table"]) for row in rows] == [(f"'{n}", "'+1+1") for n in names]
    assert sorted(row["won"] for row in rows) == ["-0.25", "0.25"]

    club.command("settings", name="جمعه; a,b\r\nURL:x")
    club.command("plan", at=7e9, note="چای " * 40 + "\r\nEND:VEVENT\r\nBEGIN:VEVENT")
    page, file = club.get(""), club.request("GET", "/night.ics", club.owner).content
    [event] = Calendar.from_ical(file).walk("VEVENT")
    assert set(event) == {"UID", "DTSTAMP", "DTSTART", "DTEND", "SUMMARY", "DESCRIPTION"}
    assert (event["SUMMARY"], event.decoded("DTSTART").timestamp()) == (page["name"], 7e9)
    assert event["DESCRIPTION"] == f"{page['plan']['note']}\n{page['link']}"
    assert max(map(len, file.splitlines())) <= 75


def test_guests_come_in_only_while_the_club_lets_them(club):
    table = club.table("holdem", "Ada")
    assert refusal(table.post("/seats", {"name": "Eve"})) == (401, "no-token")
    club.command("settings", guests=True)
    assert table.post("/seats", {"name": "Eve"}).status_code == 201
    with table.socket() as socket:
        assert club.code not in str(socket.receive())
        club.command("settings", guests=False)
        assert socket.receive(lambda message: "error" in message)["error"]["code"] == "no-token"


def test_a_seat_that_the_host_reissues_shows_no_cards_and_nobody_can_claim_it(club):
    table = club.table("holdem", "Ada", "Bo")
    table.start()
    held = until(lambda: table.view(table.tokens[1])["cards"])
    table.command(table.host, "pause")
    claim = {"player": table.view()["seats"][1]["player"]}
    assert refusal(table.post("/claims", claim, club.tokens["Ada"]))[1] == "not-now"
    made = table.post("/commands", {"type": "reissue", "seat": 1}, table.host)
    table.tokens[1] = token = made.raise_for_status().json()["token"]
    assert (table.view(token)["cards"], table.view(token)["you"]["blindfolded"]) == ([], True)
    table.command(table.host, "pause", on=False)

    def next_deal():
        if legal := table.view(table.tokens[0])["legal"]:
            table.act(legal[0])
        return table.view(token)["cards"]

    until(next_deal)
    assert table.view()["hand"] > 1
    assert not any(f'"{card}"' in table.request("GET", "/hands/1", token).text for card in held)


def test_an_action_meets_the_clubs_door_like_any_other_request(club):
    table, move = club.table("holdem", "Ada", "Bo"), {"turn": 1, "action": "fold"}
    assert table.post("/actions", move).json()["error"]["details"]["club"] == club.get("")["id"]
    assert refusal(table.post("/actions", move, club.tokens["Cy"]))[1] == "no-seat"


def test_results_added_one_by_one_equal_those_read_after_a_restart(start_server):
    club = RemoteClub(start_server(), "Ada", "Bo", "Cy")
    first, second = (club.table("holdem", "Ada", name, chip="0.25") for name in ("Bo", "Cy"))

    def pages():
        return [club.get(path) for path in ("/standings", "/nights", "/members/1")]

    for table in (first, second, first):
        table.start()
        club.finish(table)
        added = pages()
    assert (added[2]["hands"], added[2]["nights"]) == (3, 2)
    totals = {str(line["member"]): float(line["worth"]) for line in added[0]["members"]}
    assert {member: line[-1] for member, line in added[0]["graph"]["worths"].items()} == totals
    club.server.stop()
    club.server.start()
    assert pages() == added


def test_a_table_that_cannot_be_read_for_a_while_stays_on_the_list(start_server):
    club = RemoteClub(start_server(), "Ada")
    table = club.table("holdem", "Ada")

    def listed_after(change):
        club.server.stop()
        with closing(sqlite3.connect(club.server.data / "cardtable.sqlite3")) as db, db:
            db.execute(
                "UPDATE entries SET format = format + ? WHERE code = ?", (change, table.code)
            )
        club.server.start()
        return [each["code"] for each in club.get("")["tables"]]

    assert listed_after(100) == []
    assert listed_after(-100) == [table.code]
