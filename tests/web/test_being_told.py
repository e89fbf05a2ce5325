"""What happens to a player's seat, chips or hand is said on their own screen."""

from playwright.sync_api import expect

from tests.room import until
from tests.web.test_hosting import lobby
from tests.web.test_night import choose, guest_page, night, play_until
from tests.web.test_room import button, expect_own_seat, heads_up, sit


def test_link_to_another_seat_asks_first_and_loses_neither(server, new_page):
    table, page = lobby(server, new_page)
    expect_own_seat(page, "Ada")
    for answer, name in [("Stay as", "Ada"), ("Play as", "Bo")]:
        page.goto(f"{table.link}#seat={table.tokens[1]}")
        page.get_by_role("button", name=answer).click()
        expect_own_seat(page, name)
    page.reload()
    choose(page)
    page.get_by_role("button", name="Play as").click()
    expect_own_seat(page, "Ada")


def test_removed_player_is_told_so_and_then_that_the_table_was_deleted(server, new_page):
    table, link = heads_up(server)
    page = new_page()
    page.goto(link)
    expect(page.locator(".log")).to_contain_text("Hand 1")
    table.command(table.host, "remove", seat=0)
    expect(page.get_by_text("The host removed you from the table.")).to_be_visible()
    button(page, "Just watch").click()
    choose(page)
    table.request("DELETE", "", table.host).raise_for_status()
    expect(page.get_by_role("heading")).to_have_text(["This table has been deleted"])
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("This table has been deleted")


def test_joiner_hears_that_their_chips_wait_and_what_the_host_answers(server, new_page):
    table = server.table(seats=2, turnSeconds=0, pace=0, stack=4, blinds=[2, 4], rebuys="off")
    table.join("Ada")
    table.join("Bo")
    table.start()
    broke = play_until(table, lambda view: view["status"] == "waiting")["stacks"].index(0)
    table.command(table.tokens[broke], "leave")
    host, page = new_page(), new_page()
    host.goto(f"{table.link}#seat={table.tokens[1 - broke]}&host={table.host}")
    page.goto(table.link)
    sit(page, "Cy")
    expect(page.get_by_text("once the host approves your chips")).to_be_visible()
    button(host, "Refuse").click()
    expect(page.locator(".banner")).to_have_text("The host refused your request for chips")
    button(page, "Ask for 4 chips").click()
    hands = table.view()["hand"]
    button(host, "Approve").click()
    until(lambda: table.view()["hand"] > hands)
    expect(page.get_by_text("The host refused your request")).to_be_hidden()


def test_player_who_was_offline_hears_how_their_hand_ended(server, new_page):
    table, _ = night(server, new_page)
    page = guest_page(table, new_page)
    page.goto("about:blank")
    won = table.view()["toAct"] == 0
    table.act("fold")
    until(lambda: table.view()["hand"] == 2)
    page.goto(table.link)
    banner = page.locator(".banner.missed")
    expect(banner).to_contain_text("Hand 1 ended while you were away.")
    expect(banner).to_contain_text("You won 1." if won else "You lost 1.")
    button(page, "Replay").click()
    expect(page.get_by_role("dialog")).to_contain_text("Hand 1")


def test_latecomer_at_a_match_waits_for_the_deal_unless_the_host_lets_them_in(server, new_page):
    table = server.table("hokm", seats=4)
    token = table.join("Ada")
    table.start(fill="casual")
    host, page = new_page(), new_page()
    host.goto(f"{table.link}#seat={token}&host={table.host}")
    page.goto(table.link)
    expect(page.locator(".view form")).to_contain_text("at the next deal")
    sit(page, "Cy")
    expect(page.locator(".banner")).to_contain_text("next deal")
    button(host, "Let in now").click()
    expect(page.locator(".banner")).to_be_hidden()
    assert table.view()["seats"][1]["name"] == "Cy"
