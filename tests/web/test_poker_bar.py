"""The poker bar does what it says, in a real browser against a real room."""

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import await_controls, sit
from tests.web.test_variants import deal, press

IN_BLINDS = """localStorage.setItem("cardtable:preferences", '{"bigBlinds": true}')"""
# Notes whether the button was ever on offer while another hand's cards were on their way.
WATCH_REVEAL = """() => {
  window.outlived = false;
  new MutationObserver(() => {
    const offered = document.querySelector(".bar-news").textContent.includes("Show cards");
    if (offered && !document.querySelector(".result")) outlived = true;
  }).observe(document.querySelector(".poker"), { subtree: true, childList: true });
}"""


def news(page):
    return page.locator(".bar-news p")


def test_check_fold_outlasts_a_raise_and_a_pause_and_folds(server, new_page):
    table = deal(server, "holdem", 3)
    seat = (table.view()["toAct"] + 2) % 3
    page = sit(new_page, table, seat)
    plan = page.get_by_role("button", name="Check/fold")
    plan.click()
    table.act("raise 6")
    expect(page.locator(".advance")).to_contain_text("Call 4")
    expect(plan).to_have_attribute("aria-pressed", "true")
    table.command(table.host, "pause", on=True)
    expect(news(page)).to_be_empty()
    table.command(table.host, "pause", on=False)
    table.act("call")
    until(lambda: not table.view()["inHand"][seat])
    assert not table.view()["seats"][seat]["sittingOut"]


def test_sitting_out_of_a_tournament_says_what_becomes_of_hands_and_blinds(server, new_page):
    table = deal(server, "holdem", 3, tournament=True, pace=0.05)
    seat = (table.view()["toAct"] + 1) % 3
    page = sit(new_page, table, seat)
    expect(news(page)).to_contain_text("Waiting for")
    table.command(table.tokens[seat], "sit-out")
    expect(news(page)).to_have_text("You sit out next deal, but still pay blinds")
    table.act("raise 6")
    press(table, page, "Fold")
    table.act("fold")
    until(lambda: table.view()["hand"] == 2)
    expect(news(page)).to_have_text("Sitting out: you fold, but still pay blinds")


@pytest.mark.parametrize(("language", "typed"), [("en", "3.25"), ("fa", "۳٫۲۵")])
def test_the_raise_field_takes_big_blinds(server, new_page, language, typed):
    table = deal(server, "holdem", 2, blinds=[150, 300], stack=10_001, language=language)
    page = new_page(reduced_motion="reduce")
    page.add_init_script(IN_BLINDS)
    page.goto(f"{table.link}#seat={table.tokens[table.view()['toAct']]}")
    await_controls(page, table)
    field, button = page.locator(".sizing .field"), page.locator(".slots .raise")
    expect(field).to_have_value({"en": "2", "fa": "۲"}[language])
    if language == "en":
        labels = {"2,5": "Raise to 2.5 BB", "3.": "Raise to 3 BB", "33.34": "All-in 33.34 BB"}
        refused = ["", ".", "1.9", "600", "2,500", "2.5.1", "-3", "1e1"]
        for text, label in (labels | dict.fromkeys(refused, "Raise to 2\u201333.34")).items():
            field.fill(text)
            assert button.text_content().translate({0x2068: None, 0x2069: None}) == label, text
    field.fill(typed)
    field.press("Enter")
    until(lambda: max(table.view()["bets"]) == 975)


def test_show_cards_names_its_hand_and_goes_with_it(server, new_page):
    table = deal(server, "holdem", 2, pace=0.6)
    page = sit(new_page, table, 0, motion="no-preference")
    expect(page.locator(".near .playing-card")).to_have_count(2)
    page.evaluate(WATCH_REVEAL)
    show = page.get_by_role("button", name="Show cards")
    table.act("fold")
    expect(show).to_be_visible()
    table.command(table.tokens[1], "reveal")
    expect(page.locator(".log [data-type=reveal]")).to_have_count(1)
    expect(show).to_be_visible()
    until(lambda: table.view()["hand"] == 2)
    expect(show).to_be_hidden()
    assert not page.evaluate("outlived")

    table.act("fold")
    with page.expect_request(lambda request: "reveal" in (request.post_data or "")) as sent:
        show.click()
    assert sent.value.post_data_json == {"type": "reveal", "hand": 2}


def test_a_newcomer_whose_chips_need_approval_is_not_said_to_have_lost_any(server, new_page):
    table = deal(server, "holdem", 2, stack=4, blinds=[2, 4], rebuys="off", pace=0)
    while (view := table.view())["status"] != "waiting":
        if view["toAct"] is not None:
            table.act("call")
    seat = view["stacks"].index(0)
    table.command(table.tokens[seat], "leave")
    table.join("Cy")
    page = sit(new_page, table, seat)
    expect(news(page)).to_have_text("Waiting for the host to approve your chips")
    table.command(table.host, "approve", seat=seat, ok=False)
    expect(news(page)).to_have_text("You need chips to play")
    page.get_by_role("button", name="Ask for 4 chips").click()
    until(lambda: table.view()["seats"][seat]["asksRebuy"])


def test_a_limit_tournament_tells_its_next_stakes_as_it_tells_these(server, new_page):
    page = sit(new_page, deal(server, "holdem", 2, tournament=True, limit="fixed"), 0)
    expect(page.locator(".top-bar")).to_contain_text("Limit 2/4")
    expect(page.locator(".upcoming")).to_contain_text("Limit 4/8")
