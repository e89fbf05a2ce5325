"""A club's pages, as its members use them."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.club import PIN, MembersTable, RemoteClub
from tests.room import until
from tests.web.legibility import faults, resize
from tests.web.test_room import button

HOSTILE = '<img src=x onerror="throw 1">'
NAMES = ADA, BO, CY, DARA = "Ada", "Bo", HOSTILE, "دارا"


def enter(page, name, pin=PIN):
    page.locator("[name=name]").fill(name)
    page.locator("[name=pin]").fill(pin)
    page.locator("[name=pin]").press("Enter")


def memory(page):
    return page.evaluate("JSON.parse(localStorage['cardtable:/'])")


def play_out(table):
    """Everyone checks or calls, or else makes their first legal move, until the game has ended."""
    while (view := table.view())["status"] != "ended":
        if view["toAct"] is not None:
            legal = table.view(table.tokens[view["toAct"]])["legal"]
            table.act(next((move for move in legal if move in ("check", "call")), legal[0]))


def poker_night(club, table, hands=2):
    table.start()
    while until(lambda: (view := table.view())["toAct"] is not None and view)["hand"] < hands:
        legal = table.view(table.tokens[table.view()["toAct"]])["legal"]
        table.act("check" if "check" in legal else "call")
    table.command(table.host, "end")
    play_out(table)
    return results(club, table)


def hokm_night(club):
    table = club.table("hokm", *NAMES, target=1)
    table.start()
    play_out(table)
    return results(club, table)


def results(club, table):
    (result,) = table.request("GET", "/results", club.owner).json()["results"]
    return result


def rows(scope):
    """The cells of a table on the page, by the name that each row starts with."""
    cells = scope.locator("tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    plain = [[re.sub("[\u2066-\u2069]", "", cell) for cell in row] for row in cells]
    return {name: figures for name, *figures in plain}


def number(text):
    return int(text.replace("\u2212", "-").replace(",", ""))


def test_two_nights_with_a_restart_and_a_new_address_add_up(start_server, new_page):
    server = start_server()
    club = RemoteClub(server, *NAMES)
    first = poker_night(club, club.table("holdem", *NAMES)), hokm_night(club)

    server.stop()
    address = f"http://moved.localhost:{server.port}"
    server.command += ["--public-url", address]
    server.start()

    pages = {name: new_page() for name in NAMES}
    for name, page in pages.items():
        page.goto(f"{address}/c/{club.code}")
        button(page, "I am a member").click()
        if name != DARA:
            enter(page, name.upper())
        else:
            page.locator("[name=name]").fill(name)
            button(page, "Ask the owner").click()
            check = page.locator(".claim-code").inner_text()
            (request,) = club.get("")["requests"]
            assert request["check"] == check
            club.command("answer", request=request["request"], ok=True)
        expect(page.locator(".club-banner p")).to_contain_text(
            f"You are \u2068{name}", timeout=15_000
        )
        club.tokens[name] = memory(page)["clubs"][club.code]["token"]

    ada, bo = pages[ADA], pages[BO]
    club.command("usual", name="Our game", settings={"game": "holdem", "pace": 0, "turnSeconds": 0})
    ada.reload()
    button(ada, "New table").click()
    button(ada, "Our game").click()
    ada.wait_for_url("**/t/*")
    bo.reload()
    button(bo, "Join").click()
    bo.wait_for_url(ada.url)
    ((code, held),) = memory(ada)["tables"].items()
    table = MembersTable(server, {"code": code, "link": ada.url, **held})
    for page in (ada, bo):
        token = memory(page)["tables"][code]["token"]
        table.tokens[table.view(token)["you"]["seat"]] = token
        page.goto(address)
    second = poker_night(club, table), hokm_night(club)

    ada.get_by_role("link", name="Friday").click()
    nights = ada.locator(".club-nights details")
    expect(nights).to_have_count(4)
    nets, hands, wins, on_page = Counter(), Counter(), Counter(), Counter()
    for cash, match in (first, second):
        for player in cash["players"]:
            nets[player["name"]] += player["net"]
            hands[player["name"]] += player["hands"]
        wins.update(each["name"] for each in match["players"] if each["side"] == match["winner"])
    for night in nights.filter(has_text="hold'em").all():
        on_page.update(
            {name: number(row[-1]) for name, row in rows(night.locator(".ledger")).items()}
        )
    poker = rows(ada.locator("[data-standings=poker]"))
    assert {name: number(net) for name, (_, net) in poker.items()} == dict(nets) == dict(on_page)
    assert {name: number(dealt) for name, (dealt, _) in poker.items()} == dict(hands)
    assert hands[ADA] > hands[CY] > 0
    hokm = rows(ada.locator("[data-standings=hokm]"))
    assert {name: row[:2] for name, row in hokm.items()} == {n: ["2", str(wins[n])] for n in NAMES}
    partners = rows(ada.locator("[data-standings=hokm-partners]"))
    assert partners.keys() == {f"{ADA} and {CY}", f"{BO} and {DARA}"}
    assert partners[f"{ADA} and {CY}"][:2] == ["2", str(wins[ADA])]
    expect(ada.locator("img[src=x]")).to_have_count(0)

    nights.last.locator("summary").click()
    button(nights.last, "Replay the hands").click()
    expect(ada.locator(".hand-row")).to_have_count(first[0]["lastHand"])
    expect(ada.locator(".hand-row").first.locator("[role=img]")).to_have_count(2)


def test_a_club_is_made_from_the_home_page_and_its_door_says_why_it_refuses(start_server, new_page):
    server = start_server()
    owner, friend = new_page(), new_page()
    owner.goto(server.url)
    button(owner, "Start a club").click()
    owner.get_by_label("The club's name").fill(HOSTILE)
    button(owner, "Make the club").click()
    expect(owner.locator("h1")).to_have_text(HOSTILE)
    enter(owner, ADA)
    button(owner, "Invite").click()
    owner.wait_for_function("() => document.querySelector('.invite img').naturalWidth > 0")
    ((code, held),) = memory(owner)["clubs"].items()

    def command(kind, **fields):
        headers = {"Authorization": f"Bearer {held['token']}"}
        path = f"/api/clubs/{code}/commands"
        server.http.post(path, json={"type": kind, **fields}, headers=headers).raise_for_status()

    def refused(name, pin, why):
        enter(friend, name, pin)
        expect(friend.locator(".fault").first).to_contain_text(why)

    friend.goto(owner.get_by_label("Link to this club", exact=True).input_value())
    refused(BO, "123", "A PIN has 6")
    refused("ada", PIN, "A member has that name")
    enter(friend, BO)
    expect(button(friend, "Invite")).to_be_visible()
    expect(button(friend, "Run the club")).to_have_count(0)

    command("remove", member=2)
    command("settings", open=False)
    friend.reload()
    expect(friend.locator(".callout")).to_contain_text("You have been removed")
    refused(BO, PIN, "You have been removed")
    for _ in range(5):
        refused(ADA, "000000", "No member has that name and PIN")
    refused(ADA, PIN, "Too many tries. Wait 10 minutes")
    button(friend, "I am new here").click()
    expect(friend.get_by_text("takes no new members")).to_be_visible()
    friend.goto(f"{server.url}/c/nowhere")
    expect(friend.locator("h1")).to_have_text("There is no club here")


@pytest.fixture(scope="module")
def busy_club(server):
    club = RemoteClub(server, *NAMES)
    hokm_night(club)
    for names in (NAMES, NAMES[:3]):
        poker_night(club, club.table("holdem", *names))
    club.command("plan", at=4_000_000_000, note=HOSTILE)
    club.command("rename", member=2, name="Bo Bo")
    club.command("season", name="Spring")
    club.table("pasur", CY)
    return club


@pytest.mark.parametrize("locale", ["en", "fa"])
def test_the_screens_can_be_read_on_a_phone(busy_club, new_page, locale):
    page, club = new_page(locale=locale), busy_club
    logged = []
    page.on("console", lambda line: logged.append(line.text))

    def look(name, selector):
        expect(page.locator(selector).first).to_be_visible()
        page.evaluate("Promise.all(document.getAnimations().map((one) => one.finished))")
        assert not faults(page), name

    page.goto(f"{club.server.url}/c/{club.code}")
    look("join", "[name=pin]")
    page.locator("[data-way=member]").click()
    look("sign-in", ".sign-in")
    page.locator("[name=name]").fill(DARA)
    page.locator(".sign-in form + form button").click()
    look("waiting", ".claim-code")
    page.locator(".claim button").click()
    enter(page, ADA)
    page.locator(".club-standings select").select_option("0")
    look("front", "[data-standings=poker]")
    with page.expect_download() as saved:
        page.locator("section", has=page.locator(".club-when")).get_by_role("button").click()
    assert saved.value.path().read_text().startswith("BEGIN:VCALENDAR")
    page.locator("[data-standings=poker] button", has_text=ADA).click()
    look("member", ".club-cards")
    page.locator(".club-figures dl").last.scroll_into_view_if_needed()
    look("member-end", ".club-cards")
    page.keyboard.press("Escape")
    page.locator(".club-banner .button").first.click()
    look("invite", ".invite")
    page.keyboard.press("Escape")
    page.locator(".club-tables + button").click()
    look("new-table", "dialog .game-tabs")
    page.keyboard.press("Escape")
    resize(page, (1280, 800))
    look("wide", ".club-graph")
    resize(page, (390, 844))
    page.locator(".club-banner .icon-button").click()
    look("home", ".recent")
    page.locator(".home .button-row .button.quiet").nth(1).click()
    look("start", "dialog [name=name]")
    page.locator("dialog [name=name]").fill("Sunday")
    page.keyboard.press("Enter")
    look("owner", "[name=pin]")
    enter(page, ADA)
    look("empty", ".club-nights")
    assert not [line for line in logged if "catalogue" in line]
