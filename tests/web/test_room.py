"""The room around a game, in a real browser: home, the door, the lobby, the menu and the line."""

import re

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults

BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
});
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    page.locator("form").get_by_role("button", name="Take a seat").click()


def host(page, server):
    """Make a table from the home page, and return its link."""
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    button(page, "Start a table").click()
    return page.get_by_label("Link to this table", exact=True).input_value()


def seen(server, link):
    return server.http.get(f"/api/tables/{link.rpartition('/')[2]}").json()


def people(table):
    return [seat["name"] for seat in table["seats"] if seat and not seat["bot"]]


def expect_own_seat(page, name):
    expect(page.locator(".roster li", has_text=name).locator("small")).to_have_text("You")


def heads_up(server):
    """A hand between two people that waits for ever, and Ada's link to her seat."""
    table = server.table(seats=2, turnSeconds=0)
    token = table.join("Ada")
    table.join("Bo")
    table.start()
    return table, f"{table.link}#seat={token}"


def test_one_tap_deals_a_hand_and_nothing_comes_from_another_site(server, new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    button(page, "Play against bots").click()
    expect(page.locator(".log")).to_contain_text("big blind")
    table = seen(server, page.url)
    assert table["status"] == "playing"
    assert [seat["bot"] for seat in table["seats"]] == [None] + ["casual"] * 5
    assert {url.partition(server.url)[0] for url in asked} == {""}


def test_first_load_is_under_150_kb(server, new_page):
    page, answers = new_page(), []
    page.on("response", lambda response: answers.append(response))
    page.goto(server.url, wait_until="networkidle")
    expect(button(page, "Play against bots")).to_be_visible()
    assert 10_000 < sum(len(answer.body()) for answer in answers) < 150_000


def test_stakes_are_checked_and_may_be_typed_in_persian_digits(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    for small, fault in [("1.000", "steps of 1"), ("0", "from 1 to"), ("5", "at least")]:
        page.get_by_label("Small blind").fill(small)
        button(page, "Start a table").click()
        expect(page.locator(".panel .fault")).to_contain_text(fault)
    page.get_by_label("Big blind").fill("\u06f1\u06f0")
    page.get_by_label("Buy-in", exact=True).fill("1,000")
    page.get_by_label("Seats").select_option("3")
    page.get_by_label("Turn clock").select_option("Off")
    button(page, "Start a table").click()
    expect(page.get_by_text("1 of 3 seats")).to_be_visible()
    wanted = {"blinds": [5, 10], "stack": 1000, "turnSeconds": 0}
    assert wanted.items() <= seen(server, page.url)["settings"].items()


def test_invitation_says_who_can_open_it_and_copies_without_the_clipboard_api(server, new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    link = host(page, server)
    expect(page.get_by_text("Only this computer")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("How to let friends in").click()
    expect(page.get_by_text("make run ARGS=--lan")).to_be_visible()
    button(page, "Copy").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    button(page, "Home").click()
    page.get_by_label("Your name").clear()
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(link)


def test_host_sees_friends_arrive_manages_bots_and_starts(server, new_page):
    ada, bo = new_page(), new_page()
    link = host(ada, server)
    button(ada, "Add a bot").first.click()
    ada.get_by_role("button", name="Remove").click()
    expect(ada.get_by_text("1 of 6 seats")).to_be_visible()
    ada.get_by_label("Bots take the empty seats").uncheck()
    button(ada, "Start the game").click()
    expect(ada.get_by_text("too few players")).to_be_visible()
    bo.goto(link)
    sit(bo, "Bo")
    expect(bo.get_by_text("Waiting for the host")).to_be_visible()
    expect(ada.get_by_text("2 of 6 seats")).to_be_visible()
    button(ada, "Start the game").click()
    expect(bo.locator(".top-bar")).to_contain_text("Hand 1")
    assert sum(map(bool, seen(server, link)["seats"])) == 2


def test_opening_a_link_takes_no_seat_and_a_watcher_can_sit_later(server, new_page):
    table, page = server.table(turnSeconds=0), new_page()
    table.join("Ada")
    table.start(fill="casual")
    page.goto(table.link)
    button(page, "Just watch").click()
    expect(page.locator(".log")).to_contain_text("big blind")
    assert people(table.view()) == ["Ada"]
    button(page, "Take a seat").click()
    sit(page, "Bo")
    expect(page.get_by_text("Watching")).to_be_hidden()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert "Bo" in [seat["next"] or seat["name"] for seat in table.view()["seats"]]


def test_bad_name_is_refused_in_plain_words_and_kept(server, new_page):
    table, page = server.table(), new_page()
    table.join("Ada")
    page.goto(table.link)
    faults = {" ": "Type a name", "x" * 41: "1 to 40", "a\x07b": "hidden"}
    for name, fault in faults.items():
        sit(page, name)
        expect(page.get_by_role("alert")).to_contain_text(fault)
        expect(page.get_by_label("Your name")).to_have_value(name)
    assert people(table.view()) == ["Ada"]


def test_full_table_can_be_watched_and_offers_a_seat_once_one_is_free(server, new_page):
    table, page = server.table(seats=2), new_page()
    table.join("Ada")
    token = table.join("Bo")
    page.goto(table.link)
    expect(page.get_by_text("The table is full.")).to_be_visible()
    expect(button(page, "Just watch")).to_be_visible()
    table.command(token, "leave")
    sit(page, "Cy")
    expect_own_seat(page, "Cy")


def test_unknown_table_leads_home(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/t/nowhere")
    expect(page.get_by_role("heading")).to_have_text("There is no table here")
    button(page, "Go to the home page").click()
    expect(button(page, "Play against bots")).to_be_visible()


def test_host_gives_a_seat_back_and_the_old_browser_is_told(server, new_page):
    ada, old, new = new_page(), new_page(), new_page()
    link = host(ada, server)
    old.goto(link)
    sit(old, "Bo")
    ada.locator(".roster li", has_text="Bo").get_by_role("button", name="More for").click()
    button(ada, "Give seat back").click()
    button(ada, "Make the link").click()
    new.goto(ada.get_by_label("Private link to the seat").input_value())
    expect_own_seat(new, "Bo")
    assert new.url == link
    expect(old.get_by_text("no longer holds your seat")).to_be_visible()
    expect(button(old, "Just watch")).to_be_visible()


@pytest.mark.parametrize("token", ["ended", "%E2%80%A6"])
def test_dead_seat_link_does_not_cost_the_seat_that_the_browser_holds(server, new_page, token):
    page = new_page()
    link = host(page, server)
    page.goto(f"{link}#seat={token}")
    expect(page.get_by_text("That private link no longer works")).to_be_visible()
    expect_own_seat(page, "Ada")


def test_seat_survives_a_reload_with_storage_blocked(server, new_page):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    host(page, server)
    page.reload()
    expect_own_seat(page, "Ada")
    expect(button(page, "Start the game")).to_be_visible()


def test_names_stay_text_at_the_table_in_the_log_and_on_the_home_page(server, new_page):
    name = "<img src=x> {name} $&"
    table, page = server.table(seats=2), new_page()
    page.goto(table.link)
    sit(page, name)
    expect_own_seat(page, name)
    table.start(fill="casual")
    expect(page.locator(".log")).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)
    button(page, "Home").click()
    page.get_by_role("link", name=name).click()
    expect(page.locator(".top-bar")).to_contain_text("Hand")


def test_menu_sets_the_clock_sits_out_and_asks_before_leaving(server, new_page):
    page = new_page()
    link = host(page, server)
    button(page, "Menu").click()
    button(page, "Game and settings").click()
    page.get_by_label("Turn clock").select_option("1 minute")
    button(page, "Save for the next hand").click()
    until(lambda: seen(server, link)["settings"]["turnSeconds"] == 60)
    button(page, "Menu").click()
    button(page, "Sit out").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert seen(server, link)["seats"][0]["sittingOut"]
    button(page, "Menu").click()
    expect(button(page, "Sit back in")).to_be_visible()
    button(page, "Leave the table").click()
    button(page, "Cancel").click()
    assert people(seen(server, link)) == ["Ada"]
    button(page, "Leave the table").click()
    button(page, "Leave").click()
    expect(button(page, "Play against bots")).to_be_visible()
    assert people(seen(server, link)) == []


def test_reconnecting_is_shown_and_the_log_is_neither_doubled_nor_read_out(start_server, new_page):
    room, page = start_server(), new_page("desktop")
    table, link = heads_up(room)
    page.goto(link)
    expect(page.locator(".log")).to_contain_text("big blind")
    room.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    room.start()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    table.act("call")
    expect(page.get_by_role("log").locator("p")).to_have_text([re.compile("calls")])
    expect(page.locator(".log li", has_text="big blind")).to_have_count(1)


def test_turn_is_told_in_the_tab_and_over_an_open_sheet(server, new_page):
    table, link = heads_up(server)
    if table.view()["toAct"] == 0:
        table.act("raise 4")
    page = new_page()
    page.goto(link)
    expect(page.locator(".log")).to_contain_text("big blind")
    button(page, "Menu").click()
    assert "Your turn" not in page.title()
    table.act("raise 10")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text("It is your turn")
    expect(page).to_have_title(re.compile("^Your turn"))
    table.act("raise 20")
    expect(page).not_to_have_title(re.compile("Your turn"))


def test_seated_player_is_not_offered_a_seat_before_the_socket_answers(server, new_page):
    page = new_page()
    page.route_web_socket("**/socket", lambda line: None)
    page.goto(heads_up(server)[1])
    expect(page.locator(".top-bar")).to_contain_text("Hand 1")
    expect(button(page, "Take a seat")).to_be_hidden()


def test_silent_socket_is_replaced_when_the_page_is_seen_again(server, new_page):
    page, heard, silent = new_page(), [], set()

    def relay(line):
        def pass_on(message):
            if line not in silent:
                line.send(message)
                heard.append(line)

        line.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/socket", relay)
    page.clock.install()
    host(page, server)
    until(lambda: page.evaluate("true") and heard)
    silent.update(heard)
    # With the clock held, the page cannot reach the ping that it sends unprompted after 10 s.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(4000)
    until(lambda: page.evaluate("true") and set(heard) - silent)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_axe_finds_no_serious_fault(server, new_page):
    page = new_page()

    def check(landmark):
        expect(landmark).to_be_visible()
        assert serious_faults(page) == []

    page.goto(server.url)
    check(button(page, "Play against bots"))
    table, link = heads_up(server)
    page.goto(table.link)
    check(button(page, "Just watch"))
    host(page, server)
    check(button(page, "Start the game"))
    button(page, "Menu").click()
    check(button(page, "Leave the table"))
    page.goto(link)
    button(page, "Hand log").click()
    check(page.get_by_role("dialog").get_by_text("big blind"))
