"""The Pasur screen in a real browser: against a real room, and on chosen deals."""

import re
from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults
from tests.web.felt import FONTS, UNWATCHED, USE_FONT

LARGE_POOL = [rank + suit for rank in "6789" for suit in "cdhs"] + ["Qd", "Kh"]

# Mounts the screen by itself on the room's own table, so that a test can choose the cards.
STAGE = """async (table) => {
  const stage = document.querySelector(".stage");
  stage.replaceChildren();
  window.sent = [];
  const { mount } = await cardtable.load("js/games/pasur/screen.js");
  const screen = await mount(stage, { act: async (action) => sent.push(action), log() {} });
  window.show = (changes, events) => screen.update({ ...table, ...changes }, events, false);
  show({}, []);
}"""

# Notes each different moment: the cards out in front, those lit in the pool, and the pile's size.
WATCH = """() => {
  const cards = (selector) =>
    [...document.querySelectorAll(selector)].map((card) => card.dataset.card).join(" ");
  window.moments = [];
  new MutationObserver(() => {
    const pile = document.querySelector(".pile[data-side='1'] .heap-cards").textContent;
    const cheer = document.querySelector(".sur-cheer b")?.textContent ?? "";
    const now = [cards(".played .playing-card"), cards(".lit:not(.gone)"), pile, cheer];
    if (String(now) !== String(moments.at(-1))) moments.push(now);
  }).observe(document.querySelector(".pasur"),
    { subtree: true, childList: true, attributes: true });
}"""

BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


def sit(server, new_page, players=2, seat=0, motion="reduce", screen="phone", **settings):
    table = server.table("pasur", seats=players, **settings)
    for name in ["Ada", "Bo", "Cy", "Di"][:players]:
        table.join(name)
    table.start()
    until(lambda: table.view()["hand"])
    page = new_page(screen, reduced_motion=motion)
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    expect(page.locator(".hand-card")).to_have_count(4)
    return table, page


def stage(table, page, seat=0, **view):
    page.evaluate(STAGE, table.view(table.tokens[seat]) | view)


def held(page, card):
    return page.locator(f".hand-card[data-card='{card}']")


def pooled(page, card):
    return page.locator(f".pool-card[data-card='{card}']")


def lit(page):
    return page.locator(".lit").evaluate_all("(all) => all.map((card) => card.dataset.card)")


def test_a_hand_is_played_by_keyboard_alone_counted_and_replayed(server, new_page):
    table, page = sit(server, new_page, players=4, pace=0, target=1)
    table.command(table.host, "end")
    page.evaluate(UNWATCHED)
    while not page.locator(".hand-card:focus").count():
        page.keyboard.press("Tab")
    while (view := table.view())["toAct"] is not None:
        if view["toAct"] != 0:
            table.act(table.view(table.tokens[view["toAct"]])["legal"][0])
            continue
        expect(page.locator(".pasur-words")).to_have_text("Your turn: pick a card")
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        while page.locator(".pool-card:focus").count():
            if page.locator(".pool-card.lit:not(.picked):focus").count():
                page.keyboard.press("Enter")
            page.keyboard.press("Enter" if page.locator(".button:focus").count() else "ArrowRight")
        until(lambda: table.view()["turn"] > view["turn"] or table.view()["toAct"] is None)

    totals = [str(count["total"]) for count in view["count"]]
    expect(page.locator(".pasur-count tfoot td")).to_have_text(totals)
    assert serious_faults(page) == []

    replay = table.request("GET", "/hands/1", table.tokens[0]).json()
    steps = page.evaluate(
        """async (replay) => {
          const { mount } = await cardtable.load("js/games/pasur/replay.js");
          const reel = await mount(document.body, replay);
          reel.steps.forEach((_, index) => reel.show(index));
          return reel.steps;
        }""",
        replay,
    )
    assert sum(" plays " in step for step in steps) == 48
    expect(page.locator(".pasur-replay tfoot td")).to_have_text(totals)


def test_among_several_captures_the_player_picks_and_sees_the_sum(server, new_page):
    table, page = sit(server, new_page)
    legal = ["play 7h take 4d", "play 7h take 3c As", "play Kd take Ks"]
    stage(table, page, cards=["7h", "Kd"], board=["3c", "9h", "4d", "As", "Ks"], legal=legal)
    held(page, "7h").tap()
    assert lit(page) == ["3c", "4d", "As"]
    held(page, "7h").tap()
    pooled(page, "3c").tap()
    assert lit(page) == ["3c", "As"]
    expect(page.locator(".pasur-sum")).to_have_text("7 + 3 = 10")
    expect(page.get_by_role("button", name="Take")).to_be_disabled()
    assert serious_faults(page) == []
    pooled(page, "As").tap()
    expect(page.locator(".pasur-sum")).to_have_text("7 + 3 + 1 = 11")
    page.get_by_role("button", name="Take").tap()

    held(page, "Kd").tap()
    assert lit(page) == ["Ks"]
    held(page, "Kd").tap()
    assert page.evaluate("sent") == legal[1:]


def test_a_capture_shows_the_card_then_what_it_takes_then_the_pile(server, new_page):
    table, page = sit(server, new_page, motion="no-preference")
    stage(table, page, board=["3c", "As"], legal=[], toAct=1)
    page.evaluate(WATCH)
    after = {"board": [], "legal": [], "piles": [[], ["7h", "3c", "As"]], "surs": [0, 1]}
    events = [
        {"type": "play", "seat": 1, "cards": ["7h"]},
        {"type": "take", "seat": 1, "cards": ["3c", "As"]},
        {"type": "sur", "seat": 1},
    ]
    page.evaluate("([after, events]) => show(after, events)", [after, events])
    expect(page.locator(".heap-surs")).to_have_text("1 sur")
    moments = [moment for moment in page.evaluate("moments") if any(moment)]
    assert moments[:3] == [["7h", "", "", ""], ["7h", "3c As", "", ""], ["7h 3c As", "", "", ""]]
    assert ["", "", "3", "Sur!"] in moments[3:]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_large_pool_fits_and_play_moves_to_the_right(server, new_page, players):
    table, page = sit(server, new_page, players, seat=1)
    stage(table, page, seat=1, board=LARGE_POOL)
    sizes = [(390, 844, 40), (360, 640, 28), (1280, 800, 40)]
    for (width, height, least), families in product(sizes, FONTS):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(USE_FONT, families)
        cards = page.locator(".pool-card").evaluate_all(BOXES)
        assert len(cards) == len(LARGE_POOL)
        assert min(card["width"] for card in cards) >= least
        boxes = cards + page.locator(".seat-plate, .heap, .hand-card").evaluate_all(BOXES)
        assert all(box["left"] >= 0 and box["right"] <= width for box in boxes)
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) <= 0.5

        plates = page.locator(".seat-plate").evaluate_all(BOXES)
        own, *others = plates[1:] + plates[:1]
        sideways = [(box["x"] > own["x"]) - (box["x"] < own["x"]) for box in others]
        assert sideways == {2: [0], 3: [1, -1], 4: [1, 0, -1]}[players]
        assert all(box["y"] < own["y"] for box in others)


def test_the_count_says_why_surs_were_cancelled(server, new_page):
    table, page = sit(server, new_page)
    items = ["clubs", "mostClubs", "tenOfDiamonds", "twoOfClubs", "aces", "jacks", "surs", "total"]
    count = [dict.fromkeys(items, 0)] * 2
    stage(table, page, count=count, surs=[3, 2], legal=[])
    note = page.locator(".count-sheet caption")
    expect(note).to_have_text(re.compile("Surs cancel each other, so every side loses .?2.? surs"))
    for view in ({"surs": [3, 0]}, {"surs": [3, 2], "sursCancel": False}):
        stage(table, page, count=count, legal=[], **view)
        expect(page.locator(".count-sheet")).to_be_visible()
        expect(note).to_have_count(0)
