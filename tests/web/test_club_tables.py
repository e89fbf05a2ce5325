"""At a club's table every route needs a token, so each of the page's requests must carry one."""

from playwright.sync_api import expect

from tests.club import RemoteClub
from tests.room import until
from tests.web.test_cash_game import assert_proved, choose
from tests.web.test_club_admin import as_member, tap


def take_seat(new_page, club, table):
    """Ada's page, and the requests of it that were refused."""
    page, refused = as_member(new_page((750, 342)), club, "Ada"), []
    page.goto(f"{club.server.url}/t/{table.code}")
    tap(page, "Back to my seat")
    page.on("response", lambda answer: answer.status == 401 and refused.append(answer.url))
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    [held] = page.evaluate("Object.values(JSON.parse(localStorage['cardtable:/']).tables)")
    table.tokens[0], table.host = held["token"], held.get("hostToken", table.host)
    return page, refused


def test_an_all_in_has_its_odds_receipt_and_replay(server, new_page, tmp_path):
    club = RemoteClub(server, "Ada", "Bo")
    table = club.table("holdem", "Ada", "Bo", seats=2, chip="0.25", pace=1)
    page, refused = take_seat(new_page, club, table)
    table.start()
    seat = until(lambda: (view := table.view())["toAct"] is not None and view)["toAct"]
    expect(page.locator(".seat-figure")).to_have_count(2)
    with page.expect_response(lambda answer: "/equity" in answer.url, timeout=15_000) as odds:
        table.act(table.view(table.tokens[seat])["legal"][-1])
        table.act("call")
    assert odds.value.ok
    table.command(table.host, "pause")
    expect(page.locator(".felt-board [data-card]")).to_have_count(5, timeout=20_000)
    assert_proved(page, tmp_path)
    page.keyboard.press("Escape")
    choose(page, "Past hands")
    page.locator(".hand-row").last.click()
    expect(page.locator(".replay .seat-figure")).to_have_count(2)
    assert not refused


def test_hokm_is_dealt_to_a_member(server, new_page):
    club = RemoteClub(server, "Ada", "Bo", "Cy", "Di")
    table = club.table("hokm", *club.tokens)
    page, refused = take_seat(new_page, club, table)
    table.start()
    seat = until(lambda: (view := table.view())["toAct"] is not None and view)["toAct"]
    table.act(table.view(table.tokens[seat])["legal"][0])
    for card in until(lambda: len(held := table.view(table.tokens[0])["cards"]) == 13 and held):
        expect(page.locator(f"[data-card='{card}']").first).to_be_visible(timeout=10_000)
    assert not refused
