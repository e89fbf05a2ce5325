"""Matches in the room: choosing a game and a partner, dropping out, the end, and switching."""

import json
import re

from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults
from tests.web.felt import UNWATCHED

TOKEN = "code => JSON.parse(localStorage['cardtable:/']).tables[code].token"
# Once the page asks: lifts the card, picks what it takes, and plays it. The screens' own tests use
# real taps and keys, which over a hundred turns in four pages would take minutes.
PLAY = """([verb, card, , ...taken]) => {
  const find = (selector) => document.querySelector(selector);
  const held = find(verb === "trump" ? ".suit" : `.hand-card[data-card="${card}"]:not(.dimmed)`);
  const asking = find(".hokm-line.yours, .pasur-prompt.asking");
  if (!held || !asking || find(".stage[aria-busy=true]")) return false;
  held.click();
  for (const one of taken) find(`.pool-card[data-card="${one}"][aria-pressed=false]`)?.click();
  if (verb === "play") held.click();
  return true;
}"""
TOPS = "all => Object.fromEntries(all.map((one) => [one.title, one.getBoundingClientRect().top]))"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def arrive(new_page, table, name, screen="phone", locale="en-GB"):
    page = new_page(screen, locale=locale, reduced_motion="reduce")
    page.goto(table.link)
    page.locator("[name=name]").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".frame")).not_to_have_attribute("data-place", "door")
    return page


def host(new_page, table, name):
    page = new_page("desktop", reduced_motion="reduce")
    page.goto(f"{table.link}#seat={table.join(name)}&host={table.host}")
    return page


def play_on(table, pages, turns=1000):
    """Each person takes their first legal action on their own page."""
    for _ in range(turns):
        view = until(lambda: (v := table.view()) and settled(v) and v)
        if view["status"] == "ended":
            return view
        seat = view["seats"][view["toAct"]]
        page = pages[seat["name"]]
        action = table.view(page.evaluate(TOKEN, table.code))["legal"][0]
        page.wait_for_function(PLAY, arg=action.split(), polling=20)
        until(lambda view=view: table.view()["turn"] > view["turn"])
    return None


def settled(view):
    """Whether play has ended, or waits for a person."""
    if view["toAct"] is None:
        return view["status"] == "ended"
    return not view["seats"][view["toAct"]]["covered"]


def check_partners_sit_opposite(table, pages):
    seats = table.view()["seats"]
    for name, page in pages.items():
        side = next(seat["side"] for seat in seats if seat["name"] == name)
        partner = next(s["name"] for s in seats if s["side"] == side and s["name"] != name)
        expect(page.locator(".seat-plate")).to_have_count(4)
        tops = page.locator(".seat-plate").evaluate_all(TOPS)
        order = sorted(tops, key=tops.get)
        assert (order[0], order[-1]) == (partner, name)


def check_results(view, pages):
    for seat in view["seats"]:
        page, won = pages[seat["name"]], seat["side"] == view["match"]["winner"]
        persian = page.locator("html").get_attribute("lang") == "fa"
        headline = page.locator(".end-screen .headline")
        expect(headline).to_be_visible()
        assert (headline.inner_text() == ("شما بردید!" if persian else "You won!")) == won
        ours = page.locator(".end-screen tfoot td").first.inner_text()
        assert int(ours) == view["match"]["scores"][seat["side"]]


def test_four_people_play_hokm_then_pasur_in_two_languages_and_one_drops(server, new_page):
    table = server.table("hokm", target=1, pace=0)
    ada = host(new_page, table, "Ada")
    pages = {"Ada": ada, "Bo": arrive(new_page, table, "Bo", "desktop")}
    for name in ("مینا", "کیان"):
        pages[name] = arrive(new_page, table, name, locale="fa-IR")
        expect(pages[name].locator("html")).to_have_attribute("dir", "rtl")
    pages["Bo"].get_by_role("button", name=re.compile("Swap seats with .مینا")).click()
    expect(ada.locator(".team.mine .roster-name bdi")).to_have_text(["Ada", "Bo"])
    for page in pages.values():
        page.evaluate(UNWATCHED)
    button(ada, "Start the game").click()
    play_on(table, pages, turns=3)
    check_partners_sit_opposite(table, pages)

    away = pages["کیان"]
    away.goto("about:blank")
    expect(ada.locator(".banner")).to_contain_text(re.compile("کیان. dropped"))
    button(ada, "Let a bot play").click()
    expect(pages["Bo"].locator(".seat-tag", has_text="Bot plays")).to_be_visible()
    play_on(table, pages, turns=5)
    away.goto(table.link)
    away.evaluate(UNWATCHED)
    expect(pages["Bo"].locator(".log")).to_contain_text(re.compile("کیان. is back"))
    check_results(play_on(table, pages), pages)

    button(ada, "Play another game").click()
    button(ada, "Pasur").click()
    ada.get_by_text("More settings").click()
    ada.get_by_label("Points to win").fill("1")
    button(ada, "Switch the table").click()
    expect(away.locator(".top-title h1")).to_have_text("چهاربرگ")
    expect(ada.locator(".log li")).to_have_count(0)
    button(ada, "Start the game").click()
    check_partners_sit_opposite(table, pages)
    check_results(play_on(table, pages), pages)
    assert not away.locator("[class*=hokm]").count()
    assert not serious_faults(away)
    with ada.expect_download() as download:
        button(ada, "Download the hands").click()
    lines = download.value.path().read_text().splitlines()
    assert {json.loads(line)["game"] for line in lines} == {"hokm", "pasur"}


def test_a_game_chosen_at_home_has_its_own_seats_house_options_and_no_clock(server, new_page):
    page = new_page()
    page.goto(server.url)
    button(page, "Pasur").click()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("More settings").click()
    page.get_by_label("Surs cancel").uncheck()
    page.get_by_label("No surs from a score of").clear()
    page.get_by_label("Table's language").select_option("fa")
    page.get_by_label("Points to win").fill("10001")
    button(page, "Start a table").click()
    expect(page.locator(".panel .fault")).to_contain_text("10,000 at most")
    assert not serious_faults(page)
    page.get_by_label("Points to win").fill("31")
    button(page, "Start a table").click()
    expect(page.locator(".top-title h1")).to_have_text("چهاربرگ")
    settings = server.http.get(f"/api/tables/{page.url.split('/')[-1]}").json()["settings"]
    wanted = {"seats": 2, "turnSeconds": 0, "target": 31, "sursCancel": False, "surLimit": None}
    assert settings.items() >= wanted.items()

    page.locator(".to-menu").click()
    button(page, "English").click()
    expect(page.locator(".upcoming")).to_contain_text("Surs cancel")


def test_a_latecomer_is_let_into_a_bots_seat_and_takes_it_back_from_a_cover(server, new_page):
    table = server.table("holdem", seats=6, pace=5)
    ada = host(new_page, table, "Ada")
    button(ada, "Play another game").click()
    button(ada, "Hokm").click()
    button(ada, "Switch the table").click()
    expect(ada.locator(".team")).to_have_count(2)
    assert not serious_faults(ada)
    button(ada, "Start the game").click()
    until(lambda: table.view()["hand"])
    bo = arrive(new_page, table, "Bo")
    button(ada, "Let in now").click()
    expect(bo.locator(".score-bar")).to_contain_text("We")
    seat = [seat["name"] for seat in table.view()["seats"]].index("Bo")
    table.command(table.host, "cover", seat=seat)
    button(bo, "I'm back").click()
    until(lambda: not table.view()["seats"][seat]["covered"])
