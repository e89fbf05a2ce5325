"""A tournament as its tables and its club show it, and the sit-and-go's clock and prizes."""

import re

from playwright.sync_api import expect

from tests.club import RemoteClub
from tests.room import RemoteTable, until
from tests.tournament_room import RemoteTournament
from tests.web.test_club import memory, rows
from tests.web.test_room import button

LONG_LEVEL = [{"blinds": [5, 10], "seconds": 600}]


def seat_of(tournament, name):
    token = tournament.tokens[name]
    return until(lambda: (you := tournament.view(token)["you"])["seat"] is not None and you)


def sit(page, tournament, name):
    table = seat_of(tournament, name)["table"]
    page.goto(f"{tournament.server.url}/t/{table}#seat={tournament.tokens[name]}")
    expect(page.locator(".felt-screen")).to_be_visible()
    return table


def act(table, token, *wanted):
    """Make the first of the `wanted` moves that is legal, at its largest, if it is their turn."""
    view = table.request("GET", "", token).json()
    if legal := view.get("legal"):
        move = next(move for word in wanted for move in legal[::-1] if move.startswith(word))
        table.post("/actions", {"turn": view["turn"], "action": move}, token)


def fold_round(tournament):
    for token in tournament.tokens.values():
        if code := tournament.view(token)["you"]["table"]:
            act(tournament.table(code), token, "fold", "check")


def test_a_page_follows_its_player_whether_it_is_open_or_comes_back(server, new_page):
    tournament = RemoteTournament(server, seats=3, turnSeconds=0, levels=LONG_LEVEL, buyIn=10)
    tournament.enter("Ada", "Bo", "Cy", "Di").start()
    pages = {name: new_page() for name in tournament.tokens}
    began = {name: sit(page, tournament, name) for name, page in pages.items()}
    ada = pages["Ada"]
    expect(ada.locator(".upcoming")).to_contain_text(re.compile(r"Table \d.*Level 1\d+:\d\d"))
    expect(button(ada, "Invite")).to_have_count(0)

    numbers = {name: seat_of(tournament, name)["player"] for name in pages}
    first = tournament.view()["tables"][0]["code"]
    out, _ = (name for name in pages if began[name] == first)
    awake, asleep = (name for name in pages if began[name] != first)
    pages[asleep].goto("about:blank")
    tournament.command("remove", player=numbers[out])
    until(lambda: fold_round(tournament) or len(tournament.view()["tables"]) == 1, 30)
    final = seat_of(tournament, awake)["table"]
    assert final != began[awake]

    pages[asleep].goto(f"{server.url}/t/{began[asleep]}")
    for page in pages[awake], pages[asleep]:
        page.wait_for_url(f"**/t/{final}")
        expect(page.locator(".standing")).to_contain_text(["You have reached the final table"])
        expect(page.locator(".watching")).to_be_hidden()

    page = pages[out]
    expect(page.locator(".end-screen .standing")).to_contain_text("You finished in place 4")
    expect(button(page.locator(".end-screen"), "Watch a table")).to_be_visible()
    page.goto(f"{server.url}/t/{began[awake]}")
    expect(page.get_by_text("This table has broken up")).to_be_visible()


def test_a_player_who_is_out_can_watch_and_come_back_in(server, new_page):
    settings = {"seats": 3, "turnSeconds": 0, "levels": LONG_LEVEL, "lateLevels": 1, "reentries": 1}
    tournament = RemoteTournament(server, **settings).enter("Ada", "Bo", "Cy").start()
    table = tournament.table(seat_of(tournament, "Ada")["table"])

    def busted():
        for name in pages:
            act(table, tournament.tokens[name], "raise", "call", "check")
        act(table, tournament.tokens["Cy"], "fold", "check")
        return [each["name"] for each in tournament.view()["players"] if not each["stack"]]

    pages = {name: new_page() for name in ("Ada", "Bo")}
    for name, page in pages.items():
        sit(page, tournament, name)
    (name,) = until(busted, 30)
    page = pages[name]
    button(page, "Watch a table").click()
    expect(page.get_by_role("link", name="Table 1")).to_be_visible()
    button(page, "Close").click()
    button(page, "Re-enter").click()
    button(page.locator("dialog"), "Re-enter").click()
    expect(page.locator(".watching")).to_be_hidden()
    expect(page.locator(".standing")).to_have_count(0)
    assert tournament.view()["entries"] == 4


def test_a_sit_and_go_has_a_clock_and_prizes(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("More settings").click()
    page.get_by_label("Sit-and-go tournament").check()
    page.get_by_role("combobox", name="The blinds rise").select_option("time")
    page.get_by_label("Minutes in a level").fill("7")
    page.get_by_label("Cost to enter").fill("50")
    payouts = page.get_by_label("Payouts")
    payouts.fill("70 20")
    payouts.press("Enter")
    expect(page.get_by_text("The payouts add up to 90")).to_be_visible()
    payouts.fill("70%, 30%")
    payouts.press("Enter")
    page.wait_for_url("**/t/*")
    ((code, held),) = memory(page)["tables"].items()
    table = RemoteTable(server, {"code": code, "link": page.url, **held})
    table.join("Bo")
    table.start()
    expect(page.locator(".upcoming")).to_contain_text(
        re.compile(r"Level 1[67]:\d\d.*2/4.*Prizes 70 / 30")
    )

    table.command(table.tokens[1], "leave")
    until(lambda: act(table, held["token"], "check", "call") or table.view()["status"] == "ended")
    expect(page.locator(".places li")).to_have_text(["1Ada70", "2Bo30"])
    button(page, "Settle up").click()
    expect(page.locator(".settle-up li")).to_have_text(re.compile("Bo.*Ada.*20"))


def test_a_club_plans_enters_and_counts_a_tournament(server, new_page):
    club, page = RemoteClub(server, "Ada", "Bo"), new_page()
    page.goto(server.url)
    kept = {"clubs": {club.code: {"token": club.tokens["Ada"]}}}
    page.evaluate("(kept) => localStorage['cardtable:/'] = JSON.stringify(kept)", kept)
    page.goto(f"{server.url}/c/{club.code}")
    button(page, "Plan a tournament").click()
    page.locator("dialog").get_by_label("Buy-in").fill("25")
    page.locator("dialog form > .primary").click()
    page.wait_for_url("**/tournament/*")
    page.goto(f"{server.url}/c/{club.code}")
    button(page, "Enter").click()
    page.wait_for_url("**/tournament/*")

    ((code, held),) = memory(page)["tournaments"].items()

    def post(path, body, token):
        headers = {"Authorization": f"Bearer {token}"}
        url = f"/api/tournaments/{code}{path}"
        return server.http.post(url, json=body, headers=headers).raise_for_status().json()

    bo = post("/entries", {}, club.tokens["Bo"])["token"]
    post("/start", {}, held["hostToken"])
    page.wait_for_url("**/t/*")
    expect(page.locator(".upcoming")).to_contain_text("Level 1")
    table = RemoteTable(server, {"code": page.url.split("/")[-1], "link": None, **held})
    post("/commands", {"type": "leave"}, bo)
    until(lambda: act(table, held["token"], "check", "call") or club.get("")["nights"], 30)
    expect(page.locator(".places li")).to_have_text(["1Ada50", "2Bo"])

    page.goto(f"{server.url}/c/{club.code}")
    expect(page.locator(".club-nights .settle-up li")).to_have_text(re.compile("Bo.*Ada.*25"))
    standings = rows(page.locator("[data-standings=tournaments]"))
    assert standings == {"Ada": ["1", "1", "+25"], "Bo": ["1", "0", "\u221225"]}
    button(page.locator(".club-standings"), "Ada").click()
    expect(page.locator("dialog")).to_contain_text(re.compile("Tournament winnings.*25"))
