"""Hokm in a real browser, against a real room."""

import re
from itertools import combinations, groupby, pairwise

from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults
from tests.web.felt import FONTS, UNWATCHED, USE_FONT, own_view, sit

# The widest run of each held card, along the line of its rank, that a finger would hit.
TARGETS = """() => [...document.querySelectorAll(".hand-card")].map((card) => {
  const { left, top, width } = card.getBoundingClientRect();
  const across = Array.from({ length: width }, (_, x) => left + x);
  return across.filter((x) => card.contains(document.elementFromPoint(x, top + 25))).length;
})"""
PARTS = ".seat-plate, .hokm-played, .hokm-trump, .hokm-last, .hokm-line, .hand"


def deal(server, seats, **settings):
    """People at a table that waits for them, and rests long after each hand."""
    table = server.table("hokm", seats=seats, **{"pace": 5, **settings})
    for name in ("Ada", "Bo", "Cy", "Dara")[:seats]:
        table.join(name)
    table.start()
    until(lambda: table.view()["hand"])
    return table


def play_until(table, done):
    """Everyone takes their first legal action, up to the end of the hand at most."""
    while table.view()["toAct"] is not None:
        if done(view := own_view(table)):
            return view
        table.act(view["legal"][0])
    return None


def held(page, card):
    return page.locator(f".hand-card[data-card='{card}']")


def cards_of(locator):
    return locator.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def test_a_hand_is_played_by_keyboard_alone_from_trump_through_the_draw(server, new_page):
    table = deal(server, 2)
    seat = table.view()["hakem"]
    page = sit(new_page, table, seat, "desktop")
    expect(page.locator(".hokm-line")).to_contain_text("Choose trump")
    page.evaluate(UNWATCHED)
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(".suit:focus").count():
            break
    keys = {
        "trump": ["Enter"],
        "discard": ["Enter", "ArrowRight"] * 3 + ["Shift+Tab", "Enter"],
        "draw": ["Enter"],
        "play": ["Enter", "Enter"],
    }
    while view := play_until(table, lambda view: view["toAct"] == seat):
        stock, cards = view["stock"], len(view["cards"])
        page.wait_for_function(
            """([phase, stock, cards]) => document.querySelector(".hokm-line.yours")
              && document.querySelectorAll(".hand-card").length === cards
              && (phase !== "draw" || document.body.innerText.includes(`${stock} left`))
              && document.activeElement.closest(
                ["play", "discard"].includes(phase) ? ".hand" : ".hokm-controls")""",
            arg=[view["phase"], stock, cards],
        )
        for key in keys[view["phase"]]:
            page.keyboard.press(key)
        until(lambda turn=view["turn"]: table.view()["turn"] > turn)
    points = table.view()["payoffs"]
    winner = ("Ada", "Bo")[points.index(max(points))]
    expect(page.locator(".hokm-result")).to_contain_text(re.compile(f"{winner}.*{max(points)}"))


def test_a_first_tap_plays_nothing_and_a_second_or_a_drag_plays(server, new_page):
    table = deal(server, 4, saras=True)
    seat = table.view()["hakem"]
    page = sit(new_page, table, seat)
    expect(page.locator(".hokm-controls button")).to_have_text(
        ["Spades", "Hearts", "Diamonds", "Clubs", "Saras"]
    )
    expect(page.locator(".hand-card")).to_have_count(5)
    page.get_by_role("button", name="Hearts", exact=True).tap()
    expect(page.locator(".hokm-line")).to_have_text("Your turn to lead")
    expect(page.locator(".hokm-trump")).to_contain_text("Hearts")
    expect(page.locator(f".seat[data-seat='{seat}'] .hokm-crown")).to_be_visible()

    first, second = own_view(table)["cards"][:2]
    for card in (first, second):
        held(page, card).tap(position={"x": 15, "y": 25})
        expect(held(page, card)).to_have_attribute("aria-pressed", "true")
    assert table.view()["board"] == []
    held(page, second).tap(position={"x": 15, "y": 25})
    assert until(lambda: table.view()["board"]) == [second]

    own, right, partner, left = (
        page.locator(f".seat[data-seat='{(seat + step) % 4}']") for step in range(4)
    )
    expect(partner).to_contain_text("Partner")
    assert left.bounding_box()["x"] < partner.bounding_box()["x"] < right.bounding_box()["x"]
    assert partner.bounding_box()["y"] < right.bounding_box()["y"] < own.bounding_box()["y"]

    view = play_until(table, lambda view: view["toAct"] == seat)
    expect(page.locator(".hand-card")).to_have_count(12)
    expect(page.locator(".hokm-line.yours")).to_be_visible()
    card = view["legal"][0].split()[1]
    held(page, card).drag_to(page.locator(".hokm-middle"), source_position={"x": 15, "y": 25})
    until(lambda: card not in table.view(table.tokens[seat])["cards"])


def test_a_failure_to_follow_suit_is_explained_and_changes_nothing(server, new_page):
    table = deal(server, 4)
    view = play_until(table, lambda view: view["board"] and len(view["legal"]) < len(view["cards"]))
    page = sit(new_page, table, view["toAct"])
    barred = [card for card in view["cards"] if f"play {card}" not in view["legal"]]
    expect(page.locator(".hand-card.dimmed")).to_have_count(len(barred))
    assert set(cards_of(page.locator(".hand-card.dimmed"))) == set(barred)
    for _ in range(2):
        held(page, barred[0]).tap(position={"x": 15, "y": 25})
    expect(page.get_by_role("alert")).to_contain_text("You must follow suit")
    assert own_view(table)["cards"] == view["cards"]
    assert serious_faults(page) == []


def test_seventeen_sorted_cards_fit_a_phone_and_the_last_trick_is_shown(server, new_page):
    table = deal(server, 3)
    view = play_until(table, lambda view: len(view["board"]) == 2)
    page = sit(new_page, table, view["toAct"], (360, 640))
    expect(page.locator(".hand-card")).to_have_count(17)
    assert min(page.evaluate(TARGETS)) >= 36
    suits = [suit for suit, _ in groupby(card[1] for card in cards_of(page.locator(".hand-card")))]
    assert len(suits) == len(set(suits))
    assert all((a in "hd") != (b in "hd") for a, b in pairwise(suits))

    table.act(view["legal"][0])
    page.get_by_role("button", name="Last trick").wait_for()
    for families in FONTS:
        page.evaluate(USE_FONT, families)
        boxes = page.locator(PARTS).evaluate_all("all => all.map((a) => a.getBoundingClientRect())")
        assert all(
            box["left"] >= 0 and box["right"] <= 360 and box["bottom"] <= 640 for box in boxes
        )
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 1, (a, b, families)
    page.get_by_role("button", name="Last trick").tap()
    assert cards_of(page.locator("dialog .playing-card")) == table.view()["lastTrick"]


def test_the_draws_buttons_say_what_becomes_of_the_next_card(server, new_page):
    table = deal(server, 2)
    view = play_until(table, lambda view: view["phase"] == "draw")
    buttons = sit(new_page, table, view["toAct"], (360, 640)).locator(".hokm-controls button")
    expect(buttons).to_have_text(["Keep discard the next", "Reject take the next"])
    assert buttons.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")
