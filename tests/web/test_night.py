"""A whole poker night through the page: settings, the host's controls, the ledger and the chat."""

import csv
import re

from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults
from tests.web.test_room import button, seen

COUNT_NUDGES = """
window.nudges = { notes: 0, buzzes: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { nudges.notes++; start.call(this, at); };
Navigator.prototype.vibrate = () => nudges.buzzes++;
"""


def night(server, new_page, guest="Bo", **settings):
    """A running table for two, and the page of Ada, who is its host."""
    table = server.table(**{"seats": 2, "turnSeconds": 0, "pace": 0} | settings)
    token = table.join("Ada")
    table.join(guest)
    table.start()
    page = new_page(reduced_motion="reduce")
    page.goto(f"{table.link}#seat={token}&host={table.host}")
    expect(page.locator(".log")).to_contain_text("Hand 1")
    return table, page


def guest_page(table, new_page, screen="phone"):
    page = new_page(screen, reduced_motion="reduce")
    page.goto(f"{table.link}#seat={table.tokens[1]}")
    expect(page.locator(".log")).to_contain_text("Hand")
    return page


def choose(page, *names):
    for name in ("Menu", *names):
        button(page, name).click()


def play_until(table, done):
    """Everyone checks and calls. With stacks of a few blinds, someone is soon out."""

    def step():
        view = table.view()
        if done(view):
            return view
        if view["toAct"] is not None:
            legal = table.view(table.tokens[view["toAct"]])["legal"]
            table.act("call" if "call" in legal else "check")
        return None

    return until(step, seconds=30)


def test_tournament_is_set_up_and_played_to_its_final_places(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Buy-in", exact=True).fill("4")
    page.get_by_label("Seats").select_option("3")
    page.get_by_text("More settings").click()
    page.get_by_label("Sit-and-go").check()
    page.get_by_label("Hands before the blinds rise").fill("1")
    button(page, "Start a table").click()
    button(page, "Menu").wait_for()
    page.evaluate(
        """async () => {
          const { command } = await cardtable.load("js/room/net/api.js");
          const { recall } = await cardtable.load("js/room/memory.js");
          const code = location.pathname.split("/").pop();
          await command(code, { type: "settings", pace: 0 }, recall(code).hostToken);
        }"""
    )
    button(page, "Start the game").click()
    places = page.get_by_role("list", name="Final places")
    stay = page.get_by_role("button", name=re.compile(r"^(Call|Check)\W*(\d|all|$)", re.I))

    def play():
        stay.evaluate_all("buttons => buttons.find((button) => !button.disabled)?.click()")
        return places.is_visible()

    until(play, seconds=40)
    finishers = seen(server, page.url)["tournament"]["places"]
    assert [finisher["place"] for finisher in finishers] == [1, 2, 3]
    expect(places.locator("bdi")).to_have_text([finisher["name"] for finisher in finishers])
    assert serious_faults(page) == []
    hands = seen(server, page.url)["hand"]
    button(page, "New tournament").click()
    until(lambda: seen(server, page.url)["hand"] > hands)


def test_tournament_shows_its_level_and_turns_latecomers_away(server, new_page):
    table, page = night(server, new_page, seats=3, tournament=True)
    expect(page.locator(".upcoming")).to_contain_text(re.compile(r"Level 1.*Blinds 2/4"))
    late = new_page()
    late.goto(table.link)
    expect(late.get_by_text("This tournament has begun")).to_be_visible()
    expect(button(late, "Take a seat")).to_be_hidden()


def test_horse_is_fixed_limit_for_at_most_eight_and_says_what_comes_next(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Seats").select_option("10")
    page.get_by_text("More settings").click()
    expect(page.locator("[name=game] optgroup option")).to_have_count(14)
    mix = page.get_by_role("combobox", name="Mix")
    mix.select_option("Dealer's choice")
    page.get_by_role("checkbox", name="Omaha", exact=True).uncheck()
    button(page, "Start a table").click()
    expect(page.get_by_text("at least two games")).to_be_visible()
    mix.select_option("HORSE")
    button(page, "Start a table").click()
    button(page, "Start the game").click()
    expect(page.locator(".upcoming")).to_contain_text(re.compile(r"HORSE.*Omaha hi-lo"))
    expect(page.locator(".top-bar")).to_contain_text("Limit 2/4")
    wanted = {"seats": 8, "limit": "fixed", "games": ["holdem", "omaha8", "razz", "stud", "stud8"]}
    assert wanted.items() <= seen(server, page.url)["settings"].items()


def test_host_pauses_locks_changes_the_game_ends_and_plays_on(server, new_page):
    table, page = night(server, new_page, seats=3)
    choose(page, "Pause")
    expect(page.locator(".banner")).to_contain_text("paused")
    assert table.view()["status"] == "paused"
    page.locator(".banner").get_by_role("button", name="Resume").click()
    expect(page.locator(".banner")).to_be_hidden()

    choose(page)
    page.get_by_role("switch", name="Lock the table").check()
    late = new_page()
    late.goto(table.link)
    expect(late.get_by_text("locked this table")).to_be_visible()
    button(page, "Game and settings").click()
    page.get_by_label("Big blind", exact=True).fill("6")
    page.locator("[name=game]").select_option("Omaha")
    button(page, "Save for the next hand").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.locator(".top-bar")).to_contain_text(re.compile("hold'em.*No limit 1/2"))
    table.act("fold")
    expect(page.locator(".top-bar")).to_contain_text(re.compile("Omaha.*Pot limit 1/6"))

    choose(page, "End the game", "End it")
    expect(page.locator(".banner")).to_contain_text("last hand")
    table.act("fold")
    expect(page.locator(".end-screen").get_by_role("row")).to_have_count(3)
    page.locator(".end-screen").get_by_role("button", name="Play on").click()
    expect(page.locator(".top-bar")).to_contain_text("Hand 3")
    expect(page.locator(".end-screen")).to_be_hidden()


def test_end_screen_leaves_time_to_read_the_result_of_a_long_run_out(server, new_page):
    table, page = night(server, new_page, runTwice=True)
    table.command(table.host, "end")
    for action in ("raise 200", "call", "run-twice", "run-twice"):
        table.act(action)
    expect(page.locator(".result").first).to_be_visible()
    page.wait_for_timeout(1000)
    assert page.locator(".end-screen").is_hidden()
    expect(page.locator(".end-screen")).to_be_visible()


def test_host_refuses_and_then_approves_a_rebuy(server, new_page):
    table, page = night(server, new_page, stack=4, blinds=[2, 4], rebuys="ask")
    broke = play_until(table, lambda view: view["status"] == "waiting")["stacks"].index(0)
    for answer, line in [("Refuse", "refuses"), ("Approve", "buys in for 4")]:
        table.command(table.tokens[broke], "rebuy")
        expect(page.locator(".request")).to_contain_text("asks to buy in for 4")
        button(page, answer).click()
        expect(page.locator(".log")).to_contain_text(line)
        expect(page.locator(".request")).to_be_hidden()
    accounts = table.request("GET", "/ledger").json()["accounts"]
    assert {line["seat"]: line["bought"] for line in accounts} == {broke: 8, 1 - broke: 4}


def test_sold_chips_reach_the_ledger_and_a_formula_stays_text_in_its_csv(server, new_page):
    table, page = night(server, new_page, guest="=1+1")
    choose(page, "Players")
    page.get_by_role("button", name="More for").last.click()
    page.get_by_label("Chips to sell").fill("50")
    button(page, "Sell chips").click()
    expect(page.get_by_text("at the next deal.")).to_be_visible()
    button(page, "Close").click()
    choose(page, "Ledger")
    won = table.view()["toAct"] == 0
    table.act("fold")
    cells = page.get_by_role("row", name="=1+1").get_by_role("cell")
    expect(cells).to_have_text(["250", "251", "+1"] if won else ["250", "249", "\u22121"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert "'=1+1" in [row[0] for row in rows]


def test_chat_stays_text_marks_unread_lines_and_survives_a_reload(server, new_page):
    table, ada = night(server, new_page)
    bo, said = guest_page(table, new_page, "desktop"), "<img src=x> <b>{name}</b> سلام"
    bo.get_by_label("Your message").fill(said)
    bo.keyboard.press("Enter")
    button(ada, "Chat, with new messages").click()
    expect(ada.locator(".chat li p[dir=auto]")).to_have_text([said])
    ada.get_by_label("Your message").fill("fold, call or raise?")
    button(ada, "Send").click()
    assert serious_faults(ada) == []
    bo.reload()
    expect(bo.locator(".chat li bdi")).to_have_text(["Bo", "Ada"])
    expect(bo.locator(".chat img, .chat b")).to_have_count(0)
    assert table.view()["hand"] == 1


def test_role_of_host_is_passed_there_and_back_and_costs_nobody_a_seat(server, new_page):
    table, ada = night(server, new_page)
    bo = guest_page(table, new_page)
    for old, new, row in [(ada, bo, 1), (bo, ada, 0)]:
        choose(old, "Players")
        old.locator(".roster li").nth(row).get_by_role("button", name="More for").click()
        button(old, "Make host").click()
        button(old, "Pass it on").click()
        expect(new.get_by_text("You are now the host")).to_be_visible()
        expect(old.get_by_role("dialog")).to_have_count(0)
        old.reload()
        choose(old)
        expect(button(old, "Sit out")).to_be_visible()
        expect(button(old, "Pause")).to_be_hidden()
        button(old, "Close").click()
    ada.reload()
    choose(ada, "Pause")
    expect(bo.locator(".banner")).to_have_text("The game is paused")


def test_private_link_moves_the_seat_and_the_role_to_another_device(server, new_page):
    table, old = night(server, new_page)
    choose(old, "Move to another device")
    expect(old.get_by_text("Keep it to yourself")).to_be_visible()
    new = new_page("desktop")
    new.goto(old.get_by_label("Your private link").input_value())
    choose(new, "Pause")
    choose(new, "Sit out")
    until(lambda: table.view()["seats"][0]["sittingOut"])
    assert (new.url, table.view()["status"]) == (table.link, "paused")


def test_turn_chimes_and_buzzes_until_that_is_switched_off(server, new_page):
    table, page = night(server, new_page)
    if table.view()["toAct"] == 0:
        table.act("raise 4")
    page.add_init_script(COUNT_NUDGES)
    page.reload()
    choose(page, "Preferences")
    table.act("raise 10")
    expect(page).to_have_title(re.compile("^Your turn"))
    assert page.evaluate("nudges") == {"notes": 2, "buzzes": 1}
    for name in ("Sound", "Vibration"):
        page.get_by_role("switch", name=name).uncheck()
    table.act("raise 20")
    page.reload()
    choose(page, "Preferences")
    table.act("raise 40")
    expect(page).to_have_title(re.compile("^Your turn"))
    assert page.evaluate("nudges") == {"notes": 0, "buzzes": 0}
