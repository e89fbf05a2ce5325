"""What a member does for themselves, and how a club changes hands."""

from playwright.sync_api import expect

from tests.club import PIN, RemoteClub
from tests.web.legibility import faults
from tests.web.test_club import play_out, rows
from tests.web.test_club_admin import as_member, downloaded, shows, sign_in, tap


def test_a_member_changes_their_pin_signs_out_and_is_refused(server, new_page):
    club = RemoteClub(server, "Ada", "Bo")
    page = as_member(new_page((750, 342)), club, "Bo")
    page.goto(f"{server.url}/c/{club.code}")
    tap(page, "Bo", "Change PIN")
    page.locator("[name=pin]").fill("13579x")
    page.locator("[name=pin]").press("Enter")
    shows(page, "Your PIN is changed")
    tap(page, "Sign out")
    shows(page, "You stay a member")
    tap(page, "Sign out")
    page.locator("[data-way=member]").click()
    sign_in(page, "Bo", PIN)
    shows(page, "No member has that name and PIN")
    tap(page, "Ask the owner")
    expect(page.locator(".claim-code")).to_be_visible()
    club.command("answer", request=club.get("")["requests"][0]["request"], ok=False)
    expect(page.get_by_text("Your request was refused")).to_be_visible(timeout=15_000)
    sign_in(page, "Bo", "13579x")
    shows(page, "Open tables")


def test_standings_show_cents_and_pasur_and_the_club_is_handed_over(server, new_page):
    club = RemoteClub(server, "Ada", "Bo")
    cash = club.table("holdem", "Ada", "Bo", chip="0.25")
    cash.start()
    club.finish(cash)
    pasur = club.table("pasur", "Ada", "Bo", seats=2, target=11)
    pasur.start()
    play_out(pasur)
    page = as_member(new_page((750, 342)), club, "Ada")
    page.goto(f"{server.url}/c/{club.code}")
    shows(page, "Standings")
    nets = [net for _, net in rows(page.locator("[data-standings=poker]")).values()]
    assert nets == ["+0.25", "\u22120.25"]
    matches = rows(page.locator("[data-standings=pasur]")).values()
    assert sorted(row[:2] for row in matches) == [["1", "0"], ["1", "1"]]
    assert not faults(page)

    tap(page, "Run the club")
    assert "-0.25" in downloaded(page, page.get_by_text("Sheet (CSV)"))
    tap(page, "Members")
    for step, roles in (
        ("Make an admin", ["AdaOwner", "BoAdmin"]),
        ("Make a plain member", ["AdaOwner", "Bo"]),
        ("Hand over the club", ["AdaAdmin", "BoOwner"]),
    ):
        tap(page, "Bo", step, step)
        expect(page.locator(".admin-row")).to_have_text(roles)
    tap(page, "Close")
    expect(page.get_by_role("button", name="Delete the club")).to_have_count(0)


def test_a_room_with_a_password_asks_for_it_to_make_a_club_and_no_more(start_server, new_page):
    server, page = start_server("--password", "open sesame"), new_page()
    page.goto(server.url)
    tap(page, "Start a club")
    page.get_by_label("The club's name").fill("Friday")
    page.locator("dialog [type=password]").fill("wrong")
    tap(page, "Make the club")
    expect(page.locator("dialog .fault").locator("visible=true")).to_contain_text("password")
    page.locator("dialog [type=password]").fill("open sesame")
    tap(page, "Make the club")
    expect(page.locator("h1")).to_have_text("Friday")
    sign_in(page, "Ada")
    tap(page, "New table")
    page.locator("dialog form [type=submit], dialog form .button.primary").last.click()
    page.wait_for_url("**/t/*")
