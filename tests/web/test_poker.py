"""The poker screen in a real browser, against a real room."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import (
    FAULTS,
    SIZES,
    await_controls,
    cards_in,
    expect_table,
    heads_up,
    own_view,
    sit,
)

# Notes each moment at which a result is on the felt while a board card is missing or still turning.
WATCH_RUN_OUT = """() => {
  const board = document.querySelector(".felt-board");
  window.boards = new Set();
  window.spoilt = false;
  new MutationObserver(() => {
    const cards = [...board.querySelectorAll(".playing-card")];
    const turning = cards.some((card) => card.getAnimations().some((a) => !a.transitionProperty));
    boards.add(cards.length);
    const result = document.querySelector(".result, .won, .winning, .bar-news button");
    if (result && (cards.length < 5 || turning)) spoilt = true;
  }).observe(document.querySelector(".poker"), { subtree: true, childList: true });
}"""


def fold(page, legal):
    page.locator(".slots .fold").click()
    if "check" in legal:
        page.get_by_role("button", name="Fold anyway").click()


def passive(view):
    return "call" if view["toCall"] else "check"


def holdings(table):
    """Each seat's stack with this round's bet."""
    view = table.view()
    return [stack + bet for stack, bet in zip(view["stacks"], view["bets"], strict=True)]


def test_three_people_and_a_bot_play_to_a_side_pot_and_one_reloads(server, new_page):
    table = server.table(seats=4, stack=100_000, turnSeconds=0, pace=0.05)
    for name in ("Ada", "Bo", "Cy"):
        table.join(name)
    table.start(fill="casual")
    screens = zip(table.tokens, ("desktop", "phone", "phone"), strict=True)
    pages = {seat: sit(new_page, table, seat, screen) for seat, screen in screens}
    desktop, phone, _ = pages.values()

    def turns():
        """Each person's turn in the hand that is open or about to be dealt."""
        view = until(lambda: (now := table.view())["toAct"] in pages and now)
        hand = view["hand"]
        while view["hand"] == hand and not view["payoffs"]:
            if view["toAct"] in pages:
                yield pages[view["toAct"]], own_view(table)
                until(lambda turn=view["turn"]: table.view()["turn"] > turn)
            view = table.view()

    # A different person folds each hand and the others bet, until no two stacks are the same.
    hands, reloaded = 0, False
    while hands < 2 or len({holdings(table)[seat] for seat in pages}) < 3:
        hands += 1
        for page, view in turns():
            if page is phone and view["board"] and not reloaded:
                page.reload()
                reloaded = True
            expect_table(page, view)
            await_controls(page, table)
            if page is list(pages.values())[-hands % 3]:
                fold(page, view["legal"])
            elif view["street"] == "flop" and not view["toCall"]:
                page.get_by_label("Raise amount").fill(str(200 * hands))
                page.locator(".slots .raise").click()
            else:
                page.locator(".slots .call").click()
        until(lambda: table.view()["toAct"] in pages)
    assert reloaded

    # With nobody left to deal to, the last showdown stays on the felt.
    for token in table.tokens.values():
        table.command(token, "sit-out")
    for page, view in turns():
        await_controls(page, table)
        raises = [action for action in view["legal"] if action.startswith("raise")]
        if len(raises) == 2:
            page.locator(".preset", has_text="All-in").click()
        page.locator(".slots .raise" if raises else ".slots .call").click()

    awards = table.view()["awards"]
    assert max(award["pot"] for award in awards) >= 1
    won = Counter()
    for award in awards:
        won[award["seat"]] += award["chips"]
    for page in pages.values():
        for seat, chips in won.items():
            expect(page.locator(f".felt-spot[data-seat='{seat}']")).to_have_text(f"+{chips:,}")
        expect(page.locator(".result")).to_contain_text(re.compile("wins|split"))
    showdowns = desktop.locator(".log section", has=desktop.locator("[data-type=show]"))
    expect(showdowns).to_have_count(hands + 1)


def test_pages_come_back_by_themselves_after_the_server_is_killed(start_server, new_page):
    server = start_server()
    table, first = heads_up(server)
    pages = {seat: sit(new_page, table, seat) for seat in table.tokens}
    for action in ("raise 6", "call", "raise 9"):
        table.act(action)
    views = {seat: table.view(token) for seat, token in table.tokens.items()}
    for seat, page in pages.items():
        expect_table(page, views[seat])

    server.kill()
    for page in pages.values():
        expect(page.locator(".reconnecting")).not_to_be_empty()
    server.start()
    for seat, page in pages.items():
        expect(page.locator(".reconnecting")).to_be_empty()
        expect_table(page, views[seat])
    assert table.view()["turn"] == views[first]["turn"]
    pages[first].get_by_role("button", name="Call 9").click()
    expect(pages[1 - first].locator(".felt-board .playing-card")).to_have_count(4)


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_nothing_overlaps_or_is_cut_off(server, new_page, seats):
    table = server.table(seats=seats, stack=500_000, blinds=[1000, 2000], turnSeconds=0, pace=0)
    for seat in range(seats):
        table.join(f"Wilhelmina Wordsworth {seat}")
    table.start()
    until(lambda: table.view()["hand"])
    # One seat drops out each orbit, so that every stack differs and seat 0 has the largest.
    while (view := own_view(table))["hand"] == 1:
        last = max(seat for seat in range(seats) if view["inHand"][seat])
        if view["toAct"] == last and view["toCall"]:
            table.act("fold")
        else:
            table.act(view["legal"][-2] if view["toAct"] < 2 else passive(view))
        until(lambda: table.view()["toAct"] is not None)
    table.command(table.host, "settings", pace=5)
    page = sit(new_page, table, 0)

    def check():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS) == [], (width, height)

    def call_round_to_viewer():
        while (view := table.view())["toAct"] != 0 or not view["board"]:
            table.act(passive(view))
        expect_table(page, own_view(table))
        await_controls(page, table)

    call_round_to_viewer()
    table.act("raise 100000")
    table.act("raise 200000")
    call_round_to_viewer()
    expect(page.locator(".bet")).to_have_count(seats)
    expect(page.locator(".sizing")).to_be_visible()
    check()

    if seats > 2:
        table.act(f"raise {sorted(holdings(table))[-3]}")
        call_round_to_viewer()
        expect(page.locator(".side-pots")).to_be_visible()
        check()

    while table.view()["toAct"] is not None:
        table.act(own_view(table)["legal"][-1])
    expect(page.locator(".result")).to_be_visible()
    assert len(set(cards_in(page, ".seat"))) == 2 * seats
    check()


def test_a_hand_is_played_by_keyboard(server, new_page):
    table, seat = heads_up(server)
    page = sit(new_page, table, seat, "desktop")
    await_controls(page, table)
    expect(page.locator(".poker-bar [aria-live]")).to_contain_text(
        re.compile(r"Your turn\. You hold .+ of .+ and .+ of .+\. 1 to call; the pot is 3\.")
    )
    for key, amount in [("r", "4"), ("ArrowUp", "6"), ("Escape", "4"), ("ArrowUp", "6")]:
        page.keyboard.press(key)
        expect(page.locator(".slots .raise b")).to_have_text(amount)

    # Letters in the field are text, and an amount that is not legal is not sent.
    page.keyboard.type("rfc\n")
    expect(page.locator(".toast")).to_have_text("Type a whole amount from 4 to 200.")
    page.keyboard.press("Escape")
    page.keyboard.type("r13\n")
    until(lambda: table.view()["bets"][seat] == 13)

    table.act("raise 40")
    await_controls(page, table)
    page.keyboard.press("c")
    until(lambda: table.view()["pot"] == 80)
    table.act("raise 10")
    await_controls(page, table)
    page.keyboard.press("f")
    assert until(lambda: table.view()["payoffs"])[seat] == -40


def test_folding_when_a_check_is_free_asks_first(server, new_page):
    table, first = heads_up(server, pace=5)
    table.act("call")
    page = sit(new_page, table, 1 - first)
    turn = table.view()["turn"]
    page.locator(".slots .fold").click()
    page.keyboard.press("c")
    page.get_by_role("button", name="Keep my cards").click()
    assert table.view()["turn"] == turn
    fold(page, ["check"])
    assert until(lambda: table.view()["payoffs"])[first] == 2


def test_a_press_that_began_before_the_buttons_changed_does_nothing(server, new_page):
    table, seat = heads_up(server)
    page = sit(new_page, table, seat, "desktop")
    await_controls(page, table)
    page.get_by_role("button", name="Call 1").hover(position={"x": 20, "y": 20})
    page.mouse.down()
    table.act("call")
    table.act("raise 200")
    expect(page.locator(".slots .call")).to_contain_text("198")
    await_controls(page, table)
    page.mouse.up()
    page.locator(".slots .fold").click()
    assert until(lambda: table.view()["payoffs"])[seat] == -2


def test_a_run_out_turns_before_its_result_and_the_loser_rebuys(server, new_page):
    while True:
        table, _ = heads_up(server, pace=5)
        pages = [sit(new_page, table, seat, motion="no-preference") for seat in (0, 1)]
        for seat, page in enumerate(pages):
            expect_table(page, table.view(table.tokens[seat]))
            page.evaluate(WATCH_RUN_OUT)
        table.act("raise 200")
        table.act("call")
        # A split pot leaves nobody to rebuy.
        if len(awards := table.view()["awards"]) == 1:
            break
    loser = 1 - awards[0]["seat"]
    for page in pages:
        expect(page.locator(".lifted")).to_have_count(5)
        lifted = page.locator(".lifted").evaluate_all("all => all.map((c) => c.dataset.card)")
        assert set(lifted) == set(awards[0]["holding"]["cards"])
        assert page.evaluate("[[...boards], spoilt]") == [[0, 3, 4, 5], False]
    pages[loser].get_by_role("button", name="Rebuy 200").click()
    until(lambda: not table.view(table.tokens[loser])["you"]["canRebuy"])
