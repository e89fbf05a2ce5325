"""Running a club from its page, and playing at a club's table."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.cli.test_host_link import cardtable
from tests.club import PIN, RemoteClub
from tests.history.rooms.logs import poker_now
from tests.room import until
from tests.server.routes.test_club_imports import HIDDEN, SHOWN, nets
from tests.web.legibility import faults


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).last.click()


def shows(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def sign_in(page, name, pin=PIN):
    page.get_by_label("Your name").last.fill(name)
    page.locator("[name=pin]").fill(pin)
    page.locator("[name=pin]").press("Enter")


def as_member(page, club, name):
    held = {"id": club.get("")["id"], "token": club.tokens[name]}
    memory = json.dumps(json.dumps({"clubs": {club.code: held}}))
    page.add_init_script(f"localStorage['cardtable:/'] ??= {memory}")
    return page


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return Path(download.value.path()).read_text("utf-8-sig")


def test_the_owner_runs_the_club_and_deletes_it(server, new_page):
    club = RemoteClub(server, "Ada", "Bo", "Cy")
    asked = club.post("/requests", {"name": "Cy"}).json()
    page = as_member(new_page(), club, "Ada")
    page.goto(f"{server.url}/c/{club.code}")
    tap(page, "Run the club")
    expect(page.locator(".admin-request strong")).to_have_text(asked["check"])
    assert not faults(page)
    tap(page, "Same code")
    expect(page.locator(".admin-request")).to_have_count(0)
    assert club.get("", asked["token"])["you"]["member"] == 3

    def saved():
        expect(page.locator("dialog form")).to_have_count(0)

    page.get_by_label("Take new members").uncheck()
    page.get_by_label("Let guests in").check()
    tap(page, "New season", "Start the season")
    saved()
    tap(page, "Plan the next night")
    page.get_by_label("A note").fill("At Bo's")
    tap(page, "Save")
    saved()
    tap(page, "Usual tables", "Add a usual table")
    page.get_by_label("What to call it").fill("Family")
    tap(page, "Hokm", "Save")
    saved()
    tap(page, "Close", "Members", "Bo", "Rename")
    page.get_by_label("New name").fill("cy")
    tap(page, "Rename")
    shows(page, "Another member has that name")
    page.get_by_label("New name").fill("<b>Bob")
    tap(page, "Rename")
    saved()
    tap(page, "<b>Bob", "Make an admin", "Make an admin")
    tap(page, "Cy", "Remove from the club", "Remove from the club")
    expect(page.locator(".admin-row")).to_have_text(["AdaOwner", "<b>BobAdmin", "CyRemoved"])
    tap(page, "Close")
    now = club.get("")
    assert (now["open"], now["guests"], now["plan"]["note"]) == (False, True, "At Bo's")
    assert (now["seasons"][-1]["name"], now["usual"][0]["settings"]["game"]) == ("Season 2", "hokm")
    assert json.loads(downloaded(page, page.get_by_text("Data (JSON)")))["version"] == 1

    tap(page, "Delete the club", "Delete it for good")
    shows(page, "That is not the club's name")
    shows(page, "3 members")
    page.get_by_label("to confirm").fill("friday")
    tap(page, "Delete it for good")
    shows(page, "has been deleted")
    assert club.request("GET", "/door").status_code == 404


def test_a_member_signs_in_at_the_table_is_reset_and_is_removed(server, new_page):
    club = RemoteClub(server, "Ada", "Bo", "Cy")
    table = club.table("holdem", "Ada", "Cy", seats=3)
    ada, bo = as_member(new_page(), club, "Ada"), new_page()
    bo.goto(f"{server.url}/t/{table.code}")
    shows(bo, "This is a club's table")
    assert not faults(bo)
    sign_in(bo, "Bo")
    tap(bo, "Sit down as")
    expect(bo.locator(".invite .qr svg")).to_be_visible()
    table.start()
    ada.goto(bo.url)
    tap(ada, "Back to my seat")
    tap(ada, "Menu")
    tap(ada, "Ledger")
    assert "Bo" in downloaded(ada, ada.locator("dialog a[download]"))
    shows(ada.locator(".ledger"), "Cy")
    tap(ada, "Close", "Menu")
    shows(ada, "Delete")  # The host's controls came with her seat.
    tap(ada, "The club", "Run the club", "Members", "Bo", "Reset the PIN")
    ada.locator("[name=pin]").fill("13579x")
    tap(ada, "Reset the PIN")
    expect(ada.locator(".log")).to_contain_text("waits for them to sign in")

    shows(bo, "You were signed out")
    sign_in(bo, "Bo", "13579x")
    tap(bo, "Back to my seat")
    shows(bo, "your cards are hidden until the next deal")
    expect(bo.get_by_role("button", name="Check/fold", disabled=False)).to_have_count(0)
    club.command("remove", member=2)
    shows(bo, "You have been removed from this club")

    ada.reload()
    tap(ada, "Back to the club")
    expect(ada).to_have_url(f"{server.url}/c/{club.code}")


def test_a_guest_sits_or_watches_only_while_the_club_lets_guests_in(server, new_page):
    club = RemoteClub(server, "Ada")
    club.command("settings", guests=True)
    table = club.table("holdem", "Ada")
    page = new_page()
    page.goto(f"{server.url}/t/{table.code}")
    tap(page, "Just watch")
    shows(page, "Waiting for the host")
    club.command("settings", guests=False)
    shows(page, "This is a club's table")

    club.command("settings", guests=True)
    page.reload()
    tap(page, "Take a seat")
    page.get_by_label("Your name").first.fill("Gus")
    tap(page, "Take a seat")
    until(lambda: table.view()["seats"][1])
    expect(page.locator("dialog")).to_have_count(0)
    club.command("settings", guests=False)
    page.reload()
    shows(page, "Gus")


def test_the_operators_link_makes_a_member_the_owner_once(server, new_page):
    club = RemoteClub(server, "Ada", "Bo")
    made = cardtable("owner-link", club.code, "--data", server.data, "--public-url", server.url)
    page = new_page()
    page.goto(made.stdout.strip())
    page.get_by_label("I am").select_option(label="Bo")
    page.locator("[name=pin]").fill("13579x")
    tap(page, "Become the owner")
    shows(page, "Run the club")
    members = club.get("", club.tokens["Ada"])["members"]
    assert [member["role"] for member in members] == ["admin", "owner"]
    page.goto("about:blank")
    page.goto(made.stdout.strip())
    shows(page, "This link did not work")


def test_the_owner_imports_a_log_and_a_member_replays_its_night(server, new_page):
    club = RemoteClub(server, "Ada", "Bo")
    page = as_member(new_page(), club, "Ada")
    page.goto(f"{server.url}/c/{club.code}")

    def choose(text):
        tap(page, "Import from Poker Now")
        with page.expect_file_chooser() as chooser:
            tap(page, "Choose a log")
        chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()})

    tap(page, "Run the club")
    choose(poker_now(HIDDEN, SHOWN))
    players = page.locator(".import-players select")
    players.nth(0).select_option(label="Ada")
    players.nth(1).select_option(label="Bo")
    assert not faults(page)
    players.nth(1).locator("xpath=ancestor::form").get_by_role("button", name="Import").click()
    shows(page, "hands were imported")
    assert nets(club) == {"Ada": -10, "Bo": 110}
    choose(poker_now(HIDDEN))
    shows(page, "already has every hand")
    page.reload()
    page.locator(".club-nights details > .stack > button").click()
    expect(page.locator(".hand-row")).to_have_count(2)
