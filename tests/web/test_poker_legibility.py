"""Every poker screen can be read and played at every size, at a full table with long names."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import COLLISIONS, UNWATCHED, await_controls, own_view
from tests.web.legibility import LONG, SCREENS, faults, large_text, resize, text_size
from tests.web.test_replay import call

NAMES = {"en": "Wilhelmina Wordsworth {}", "fa": "محمدرضا اسفندیاری‌پور {}"}
GAMES = {
    "holdem": (9, {}),
    "omaha8": (10, {}),
    "stud8": (8, {}),
    "draw5": (6, {}),
    "omaha": (2, {"runTwice": True}),
}
QUICK = [("omaha8", "en"), ("draw5", "fa")]
CASES = [(game, language) for game in GAMES for language in NAMES] if LONG else QUICK
# A folder to save a picture of each screen in.
PICTURES = os.environ.get("CARDTABLE_PICTURES")


def call_until(table, done):
    while not done(view := table.view()) and view["toAct"] is not None:
        legal = own_view(table)["legal"]
        table.act(next((word for word in ("check", "call") if word in legal), legal[0]))


def survey(page, name, grown):
    """The faults of what is on the page, at each size and with each size of text."""
    found, usual = [], {}

    def look(label):
        if PICTURES:
            page.screenshot(path=Path(PICTURES) / f"{label}.png")
        wrong = faults(page, ".poker") + page.evaluate(COLLISIONS)
        found.extend(f"{label}: {fault}" for fault in wrong)

    for size in SCREENS:
        resize(page, size)
        look(f"{name}-{size[0]}")
        usual[size] = [text_size(page, selector) for selector in grown]
    with large_text(page):
        for size in SCREENS if LONG else SCREENS[:1]:
            resize(page, size)
            look(f"{name}-{size[0]}-large")
            for selector, before in zip(grown, usual[size], strict=True):
                if (after := text_size(page, selector)) < max(21.5, before * 1.25):
                    found.append(f"{name} {size}: {selector} went from {before} to {after} px")
    return found


@pytest.mark.parametrize(("game", "language"), CASES)
def test_a_hand_is_legible_from_the_bets_to_the_replay(server, new_page, game, language):
    seats, settings = GAMES[game]
    table = server.table(
        game, seats=seats, stack=50_000, limit="no", turnSeconds=120, pace=5, **settings
    )
    for seat in range(seats):
        table.join(NAMES[language].format(seat))
    table.start()
    until(lambda: table.view()["hand"])
    street = {"stud8": "sixth", "draw5": table.view()["street"]}.get(game, "flop")
    call_until(table, lambda view: view["street"] == street)
    bettor = table.view()["toAct"]
    seat = (bettor - 1) % seats
    table.act("raise 1250")
    call_until(table, lambda view: view["toAct"] == seat)

    page = new_page(locale=language, reduced_motion="reduce")
    page.add_init_script(f"({UNWATCHED})()")
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    await_controls(page, table)
    expect(page.locator(".time-bank")).to_be_visible()
    expect(page.locator(".sizing")).to_be_visible()
    name, playing = f"{game}-{language}", [".seat-name", ".seat-figure", ".slots .button"]
    found = survey(page, f"{name}-bet", playing)

    if game == "draw5":
        call_until(table, lambda view: view["phase"] == "draw" and view["toAct"] == seat)
        await_controls(page, table)
        page.get_by_role("checkbox").nth(1).click()
        found += survey(page, f"{name}-draw", playing)
        call_until(table, lambda view: view["phase"] == "bet")

    table.act(own_view(table)["legal"][-1])
    if settings:
        for action in ("call", "run-twice", "run-twice"):
            table.act(action)
    call_until(table, lambda view: view["toAct"] is None)
    expect(page.locator(".result")).to_be_visible()
    # The next hand must not begin under the ruler.
    table.command(table.host, "pause")
    found += survey(page, f"{name}-showdown", [".result-who"])

    viewer = {"code": table.code, "token": table.tokens[seat]}
    call(page, "replay/history", "openHistory", viewer)
    page.locator(".hand-row").first.click()
    page.locator(".replay .seat").first.wait_for()
    page.keyboard.press("End")
    expect(page.locator(".replay .result")).to_be_visible()
    found += survey(page, f"{name}-replay", [".replay .seat-name"])
    assert not found, "\n".join(found)
