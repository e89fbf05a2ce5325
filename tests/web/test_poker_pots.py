"""Chips on their way to the pot, and results that wait for the cards, in a real browser."""

from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import sit
from tests.web.test_fair import verify
from tests.web.test_replay import call, plain, stacks, walk
from tests.web.test_variants import deal, play_until

# Notes the side pots beside each size of board, and whatever tells a result before the river.
WATCH = """() => {
  window.sides = {};
  window.told = new Set();
  const telling = `.result, .won, .seat-tag[data-tone=away], .bar-news button, .banner,
    .log :is([data-type=win], [data-type=busted])`;
  new MutationObserver(() => {
    const dealt = document.querySelectorAll(".felt-board .playing-card").length;
    sides[dealt] = document.querySelector(".side-pots")?.textContent ?? sides[dealt];
    for (const part of dealt < 5 ? document.querySelectorAll(telling) : [])
      if (part.checkVisibility()) told.add(part.textContent);
  }).observe(document.body, { subtree: true, childList: true });
}"""


def test_a_run_out_shows_its_side_pots(server, new_page):
    table = deal(server, "holdem", 3, pace=0.05)
    while table.view()["hand"] == 1:
        table.act("fold")
        table.act("fold")
        until(lambda: table.view()["hand"] == 2)
    table.command(table.host, "end")
    page = sit(new_page, table, 0)
    expect(page.locator(".near .playing-card")).to_have_count(2)
    page.evaluate(WATCH)
    while (seat := table.view()["toAct"]) is not None:
        legal = table.view(table.tokens[seat])["legal"]
        table.act(legal[-1] if legal[-1].startswith("raise") else "call")
    expect(page.locator(".result")).to_be_visible()
    sides = page.evaluate("sides")
    shown = [(sides[dealt] or "").translate({0x2068: None, 0x2069: None}) for dealt in "0345"]
    assert shown == ["Main 597 · Side 2"] * 4


def test_nobody_is_out_before_a_hand_that_the_blinds_play_is_dealt(server, new_page):
    while True:
        table = server.table(seats=2, stack=4, blinds=[4, 4], tournament=True, pace=5)
        table.join("Ada")
        table.join("Bo")
        page = sit(new_page, table, 0, "desktop")
        expect(page.locator(".frame")).to_have_attribute("data-place", "lobby")
        page.evaluate(WATCH)
        table.start()
        # A split pot puts nobody out.
        if len(until(lambda table=table: table.view().get("awards"))) == 1:
            break
    expect(page.locator(".log [data-type=busted]").first).to_be_attached()
    expect(page.locator(".result")).to_be_visible()
    assert page.evaluate("[...told]") == []


def test_the_host_is_not_told_of_too_few_players_before_the_river(server, new_page):
    while True:
        table = deal(server, "holdem", 2)
        table.command(table.host, "pass-host", seat=0)
        page = sit(new_page, table, 0)
        expect(page.locator(".near .playing-card")).to_have_count(2)
        page.evaluate(WATCH)
        table.act("raise 200")
        table.act("call")
        if table.view()["stacks"][0] == 400:
            break
        page.close()
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".banner")).to_be_visible()
    assert page.evaluate("[...told]") == []


def test_a_dead_blind_goes_to_the_pot_in_play_in_the_receipt_and_in_the_replay(
    server, new_page, tmp_path
):
    table = deal(server, "holdem", 6, pace=0.05)
    page = sit(new_page, table, 1, "desktop")
    expect(page.locator(".near .playing-card")).to_have_count(2)
    table.command(table.tokens[1], "sit-out")
    for hand in (1, 2, 3):
        if hand == 3:
            table.command(table.tokens[1], "sit-in")
            page.evaluate("""() => {
              const figure = document.querySelector(".near .seat-figure");
              window.figures = [];
              new MutationObserver(() => figures.push(figure.textContent))
                .observe(figure, { childList: true });
            }""")
        for _ in range(sum(table.view()["inHand"]) - 1):
            table.act("fold")
        until(lambda hand=hand: table.view()["hand"] > hand)
    view = table.view()
    left = view["stacks"][1]
    assert (view["pot"], view["bets"][1]) == (1, 0)
    expect(page.locator(".log [data-type=dead-blind]")).to_contain_text("missed small blind")
    expect(page.locator(".pot b")).to_have_text("1")
    expect(page.locator(".felt-spot[data-seat='1']")).to_be_empty()
    assert min(map(int, page.evaluate("figures"))) == left

    table.command(table.host, "end")
    play_until(table)
    expect(page.locator(".end-screen")).to_be_visible()
    page.get_by_role("button", name="deck unchanged").click()
    assert verify(page, "Save the receipt of hand 4", tmp_path).returncode == 0
    assert "dead-blind" in (tmp_path / "receipt.json").read_text()
    page.keyboard.press("Escape")

    call(page, "replay/history", "openHistory", {"code": table.code, "token": table.tokens[1]})
    page.get_by_role("button", name="Hand 4 ").click()
    expect(page.locator(".replay-words")).to_have_text("Before the deal")
    assert stacks(page)[1] == str(left + 1)
    step = next(walk(page))
    assert "missed small blind" in plain(step.locator(".replay-words"))
    assert (stacks(page)[1], step.locator(".pot b").inner_text()) == (str(left), "1")
    expect(step.locator(".bet")).to_have_count(0)
