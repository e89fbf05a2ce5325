"""Poker beyond hold'em, and a poker night's controls, in a real browser against a real room."""

import re

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import FAULTS, SIZES, await_controls, cards_in, own_view, sit

# The narrowest part of any opponent's face-up card that the next card leaves in sight, in pixels.
NARROWEST = """() => Math.min(...[...document.querySelectorAll(".seat:not(.near) .slot")]
  .filter((slot) => slot.firstChild.dataset.card)
  .map((slot) => slot.getBoundingClientRect().width))"""

# Notes each board size with the percentages that were on the felt beside it.
WATCH_SHARES = """() => {
  window.shares = [];
  new MutationObserver(() => {
    const tags = [...document.querySelectorAll("[data-tone=share]")];
    const dealt = document.querySelectorAll(".felt-board .playing-card").length;
    if (tags.length) shares.push([dealt, tags.map((tag) => parseInt(tag.textContent))]);
  }).observe(document.querySelector(".poker"), { subtree: true, childList: true });
}"""


def deal(server, game, seats, **settings):
    """People at a table that waits for them, and rests long after each hand."""
    table = server.table(game, seats=seats, **{"turnSeconds": 0, "pace": 5, **settings})
    for name in ("Ada", "Bo", "Cy", "Dara", "Eli", "Flo", "Gus", "Hana", "Ivo", "Jun")[:seats]:
        table.join(name)
    table.start()
    until(lambda: table.view()["hand"])
    return table


def play_until(table, done=lambda view: False):
    """Everyone stays in as cheaply as they can, up to the end of the hand at most."""
    while table.view()["toAct"] is not None and not done(view := own_view(table)):
        table.act(next(a for a in view["legal"] if a in ("check", "call", "bring-in", "stand-pat")))
    return table.view()


def press(table, page, name):
    turn = table.view()["turn"]
    await_controls(page, table).get_by_role("button", name=re.compile(name)).click()
    until(lambda: table.view()["turn"] > turn)


def play_out(table, page, seat):
    while play_until(table, lambda view: view["toAct"] == seat)["toAct"] is not None:
        press(table, page, "Check|Call|Stand pat")
    expect(page.locator(".result")).to_be_visible()
    return table.view()


def test_a_hi_lo_showdown_shows_each_half_with_its_cards(server, new_page):
    while True:
        table = deal(server, "omaha8", 6)
        play_until(table, lambda view: view["street"] == "river")
        views = [table.view(token) for token in table.tokens.values()]
        if view := next((view for view in views if view["bestLow"]), None):
            break
    page = sit(new_page, table, view["you"]["seat"])
    expect(page.locator(".felt-note")).to_contain_text("-".join(view["bestLow"]["ranks"]))
    awards = play_out(table, page, view["you"]["seat"])["awards"]
    for half in ("high", "low"):
        won = [award for award in awards if award["half"] == half]
        shown = page.wait_for_function(
            """(half) => document.querySelector(`.result[data-half=${half}]`) && [
              document.querySelector(".result").textContent,
              [...document.querySelectorAll(".lifted")].map((card) => card.dataset.card)]""",
            arg=half,
        )
        text, lifted = shown.json_value()
        assert half.title() in text
        assert f" {sum(award['chips'] for award in won)}" in text
        assert set(lifted) == {card for award in won for card in award["holding"]["cards"]}


def test_stud_is_brought_in_and_completed_and_marks_what_others_see(server, new_page):
    table = deal(server, "stud", 2, blinds=[2, 4])
    seat = table.view()["toAct"]
    page, other = sit(new_page, table, seat), sit(new_page, table, 1 - seat, "desktop")
    expect(page.locator(".slots .raise")).to_have_text("Complete to 4")
    expect(page.locator(".felt-places > *")).to_have_count(0)
    press(table, page, "Bring in 2")
    press(table, other, "Complete to 4")
    expect(page.locator(".slots .raise")).to_have_text("Raise to 8")
    hands = play_until(table, lambda view: view["street"] == "seventh")["hands"]
    expect(page.locator(".near .playing-card")).to_have_count(7)
    exposed = page.locator(".exposed").evaluate_all("all => all.map((c) => c.dataset.card)")
    assert exposed == hands[seat][2:6]
    assert cards_in(page, ".seat:not(.near)") == ["", "", "", *hands[1 - seat][2:6]]
    play_out(table, page, seat)


def test_discards_are_picked_by_tap_and_by_key(server, new_page):
    table = deal(server, "triple-draw-27", 2)
    seat = play_until(table, lambda view: view["phase"] == "draw")["toAct"]
    page, other = sit(new_page, table, seat), sit(new_page, table, 1 - seat, "desktop")
    before = own_view(table)["cards"]
    for index in (4, 1, 0, 1):
        page.locator(".near").get_by_role("checkbox").nth(index).tap(position={"x": 12, "y": 30})
    expect(page.get_by_role("button", name="Stand pat")).to_be_disabled()
    press(table, page, "Draw 2")
    expect(other.locator(".seat:not(.near) .seat-badge")).to_have_text("Drew 2")

    theirs = own_view(table)["cards"]
    expect(other.get_by_role("button", name="Stand pat")).to_be_enabled()
    other.keyboard.type("3d")
    until(lambda: table.view()["phase"] == "bet")
    assert table.view(table.tokens[1 - seat])["cards"][:4] == theirs[:2] + theirs[3:]
    after = table.view(table.tokens[seat])["cards"]
    assert after[:3] == before[1:4]
    until(lambda: cards_in(page, ".near") == after)
    play_out(table, page, seat)


def test_a_call_in_advance_is_cancelled_by_a_raise_and_else_made(server, new_page):
    table = deal(server, "holdem", 3)
    seat = (table.view()["toAct"] + 1) % 3
    page = sit(new_page, table, seat)
    ahead = page.locator(".advance").get_by_role("button", name="Call")
    ahead.click()
    expect(ahead).to_have_attribute("aria-pressed", "true")
    switch = ahead.bounding_box()
    table.act("raise 6")
    expect(page.locator(".slots .call")).to_have_text("Call 5")
    assert switch["y"] + switch["height"] <= page.locator(".slots").bounding_box()["y"]
    press(table, page, "Call 5")

    table.act("raise 20")
    expect(ahead).to_have_text("Call 14")
    expect(ahead).to_have_attribute("aria-pressed", "false")
    ahead.click()
    table.act("call")
    until(lambda: table.view()["pot"] == 60)


def test_running_twice_shows_equities_and_then_two_boards(server, new_page):
    table = deal(server, "holdem", 2, runTwice=True)
    table.act("raise 200")
    table.act("call")
    table.act("run-twice")
    page = sit(new_page, table, table.view()["toAct"])
    expect(page.locator("[data-tone=share]")).to_have_count(2)
    page.evaluate(WATCH_SHARES)
    press(table, page, "Run twice")
    expect(page.locator(".result-part")).to_have_text("First board")
    view = table.view()
    assert cards_in(page, ".felt-board") == view["board"] + view["secondBoard"]
    assert page.evaluate(FAULTS) == []
    stages = table.request("GET", "/equity").json()["stages"]
    for dealt, shares in page.evaluate("shares"):
        known = [stage["shares"][0] * 100 for stage in stages if stage["dealt"] <= dealt]
        assert any(abs(shares[0] - share) < 5 for share in known[-2:])


def test_cards_are_shown_after_a_hand_and_the_chooser_changes_the_game(server, new_page):
    table = deal(
        server, "holdem", 2, mix="choice", games=["holdem", "razz"], handsPerGame=1, pace=1
    )
    seat = table.view()["mix"]["chooser"]
    page = sit(new_page, table, seat)
    expect(page.locator(".felt-places > *")).to_have_count(5)
    table.act("fold")
    page.get_by_role("button", name="Show cards").click()
    until(lambda: any(table.view()["hands"][seat]))
    page.get_by_role("button", name="Choose game").click()
    page.get_by_role("button", name="Razz").click()
    expect(page.locator(".felt-title b")).to_have_text("Razz")
    expect(page.locator(".near .playing-card")).to_have_count(3)
    expect(page.locator(".felt-places > *")).to_have_count(0)


@pytest.mark.parametrize(("game", "seats"), [("stud8", 8), ("omaha8", 10), ("draw5", 6)])
def test_a_full_table_is_legible_and_nothing_overlaps(server, new_page, game, seats):
    table = deal(server, game, seats, stack=20, limit="no")
    play_until(table, lambda view: view["street"] in ("sixth", "river", "first-draw"))
    play_until(table, lambda view: view["phase"] == "bet")
    table.act("raise 4")
    page = sit(new_page, table, (table.view()["toAct"] - 2) % seats)
    play_until(table, lambda view: sum(map(bool, view["bets"])) == seats - 1)

    def check():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS) == [], (width, height)
            if (width, height) == (390, 844):
                assert page.evaluate(NARROWEST) >= 15

    expect(page.locator(".slots .call")).to_be_visible()
    check()
    table.act(own_view(table)["legal"][-1])
    play_until(table)
    expect(page.locator(".result")).to_be_visible()
    check()


def test_the_bar_follows_the_time_bank_a_straddle_a_pause_and_a_rebuy_request(server, new_page):
    while True:
        table = deal(server, "holdem", 2, turnSeconds=100, straddles=True, rebuys="ask")
        table.act("raise 200")
        table.act("call")
        if 0 in (stacks := table.view()["stacks"]):
            break
    seat = stacks.index(0)
    page = sit(new_page, table, seat)
    page.get_by_role("button", name="Straddle").click()
    until(lambda: table.view()["seats"][seat]["straddles"])
    page.get_by_role("button", name="Ask for 200 chips").click()
    expect(page.locator(".bar-status")).to_contain_text("Waiting for the host")

    table = deal(server, "holdem", 2, turnSeconds=100)
    page = sit(new_page, table, table.view()["toAct"])
    page.get_by_role("button", name="time bank").click()
    until(lambda: table.view()["clock"]["left"] > 100)
    table.command(table.host, "pause", on=True)
    expect(page.locator(".slots")).to_be_hidden()
    expect(page.get_by_text("The game is paused")).to_have_count(1)
    table.command(table.host, "pause", on=False)
    press(table, page, "Call 1")


def test_pot_limit_sizes_and_preferences_show_at_once(server, new_page):
    table = deal(server, "omaha", 2)
    page = sit(new_page, table, table.view()["toAct"])
    expect(page.locator(".preset")).to_have_text(["Min", "½ pot", "Pot"])
    page.evaluate("""async () => {
      const { setPreference } = await cardtable.load("js/preferences.js");
      for (const name of ["bigBlinds", "fourColour"]) setPreference(name, true);
    }""")
    expect(page.locator(".near .seat-figure")).to_have_text("99.5 BB")
    inks = page.locator(".near .card:not(.card-back)").evaluate_all(
        "cards => cards.map((card) => getComputedStyle(card).fill)"
    )
    assert len(set(inks)) == len({card[1] for card in own_view(table)["cards"]})
    page.get_by_role("button", name="Pot", exact=True).click()
    press(table, page, "Raise to 3 BB")
    assert max(table.view()["bets"]) == 6
