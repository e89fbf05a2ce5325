"""The host on the page: who has the role, whom a command reaches, and what a choice keeps."""

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.test_night import choose, guest_page, night
from tests.web.test_room import button, host, people, sit


def lobby(server, new_page, **settings):
    """A table that has not started, with Ada, who is its host, and Bo."""
    table = server.table(**{"seats": 3, "turnSeconds": 0} | settings)
    token = table.join("Ada")
    table.join("Bo")
    page = new_page()
    page.goto(f"{table.link}#seat={token}&host={table.host}")
    button(page, "Start the game").wait_for()
    return table, page


def levels(table):
    return [seat["bot"] for seat in table.view()["seats"] if seat and seat["bot"]]


def test_guests_see_who_the_first_host_is(server, new_page):
    guest = new_page()
    guest.goto(host(new_page(), server))
    expect(guest.locator(".roster li", has_text="Ada").locator("small")).to_have_text("Host")


def test_host_who_sits_down_later_is_marked_too(server, new_page):
    table, page = server.table(), new_page()
    page.goto(f"{table.link}#host={table.host}")
    button(page, "Take a seat").click()
    sit(page, "Ada")
    assert until(lambda: table.view()["seats"][0])["host"]


def test_host_who_leaves_passes_the_role_on(server, new_page):
    table, page = night(server, new_page)
    guest = guest_page(table, new_page)
    if table.view()["toAct"] == 1:
        table.act("call")
    choose(page, "Pause")
    choose(page, "Leave the table")
    expect(page.get_by_text("becomes the host")).to_contain_text("Bo")
    button(page, "Leave").click()
    button(guest, "Resume").click()
    button(guest, "Add players").click()
    button(guest, "Add a bot").click()
    until(lambda: table.view(table.tokens[1])["hand"] > 1)


def test_ending_a_paused_game_plays_its_hand_out_and_shows_the_end(server, new_page):
    table, page = night(server, new_page)
    choose(page, "Pause")
    choose(page, "End the game", "End it")
    expect(page.locator(".banner")).to_contain_text("This is the last hand")
    table.act("fold")
    expect(page.get_by_role("heading", name="Final results")).to_be_visible()


def test_ending_a_game_that_is_paused_between_hands_shows_the_end(server, new_page):
    table, page = night(server, new_page, pace=3)
    table.act("fold")
    choose(page, "Pause")
    choose(page, "End the game", "End it")
    expect(page.locator(".end-screen").get_by_role("columnheader", name="Hands")).to_be_visible()


@pytest.mark.parametrize(
    "presses", [["Remove"], ["More for"], ["More for", "Give seat back"], ["More for", "Make host"]]
)
def test_question_about_a_player_closes_when_they_go(server, new_page, presses):
    table, page = lobby(server, new_page)
    page.locator(".roster li", has_text="Bo").get_by_role("button", name=presses[0]).click()
    for name in presses[1:]:
        button(page, name).click()
    table.command(table.tokens[1], "leave")
    table.join("Cy")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".toast")).to_contain_text("has left the table")


def test_removal_that_is_overtaken_spares_the_next_player_in_that_seat(server, new_page):
    table, page = lobby(server, new_page)

    def overtake(route):
        table.command(table.tokens[1], "leave")
        table.join("Cy")
        route.continue_()

    page.route("**/commands", overtake)
    page.locator(".roster li", has_text="Bo").get_by_role("button", name="Remove").click()
    button(page, "Remove").click()
    expect(page.locator(".toast")).to_have_text("That player has left the table.")
    assert people(table.view()) == ["Ada", "Cy"]


def test_new_turn_clock_counts_from_the_next_hand(server, new_page):
    table, page = night(server, new_page)
    choose(page, "Game and settings")
    page.get_by_label("Turn clock").select_option("15")
    button(page, "Save for the next hand").click()
    until(lambda: table.view()["settings"]["turnSeconds"] == 15)
    assert table.view()["clock"] is None
    table.act("fold")
    assert until(lambda: table.view()["clock"])["seconds"] == 15


def test_strong_bots_stay_through_a_switch_and_fill_the_empty_seats(server, new_page):
    table, page = lobby(server, new_page)
    table.add_bot("strong")
    button(page, "Play another game").click()
    button(page, "Switch the table").click()
    expect(page.locator(".roster li")).to_have_count(6)
    assert levels(table) == ["strong"]
    button(page, "Add a bot").first.click()
    assert until(lambda: levels(table)[1:]) == ["strong"]
    button(page, "Start the game").click()
    assert until(lambda: levels(table)[2:]) == ["strong", "strong"]


def test_home_page_lists_a_hosted_table_however_many_came_after(server, new_page):
    page = new_page()
    code = host(page, server).rpartition("/")[2]
    for _ in range(3):
        other = server.table()
        page.goto(f"{other.link}#seat={other.join('Ada')}")
        page.locator(".lobby-wait").wait_for()
    page.goto(server.url)
    expect(page.locator(f".recent a[href$='{code}']")).to_be_visible()
