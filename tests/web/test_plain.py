"""An added game is played through the page, which knows nothing of it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.room import until

HEARTS = Path(__file__).parents[2] / "examples" / "hearts.py"


def test_a_person_plays_a_hand_of_a_plugin_against_random_bots(start_server, new_page):
    server = start_server("--plugin", str(HEARTS))
    table = server.table("hearts", pace=0)
    token = table.join("<b>Ada</b>")
    table.start(fill="random")
    table.command(table.host, "end")
    page = new_page(reduced_motion="reduce")
    complaints = []
    page.on("console", lambda line: "catalogue" in line.text and complaints.append(line.text))
    page.goto(f"{server.url}/t/{table.code}#seat={token}")

    cards = page.locator(".hand-card")
    expect(cards).to_have_count(13)
    expect(page.locator(".seat.near .seat-name")).to_have_text("<b>Ada</b>")
    expect(page.locator(".seat-figure")).to_have_text(["13 cards"] * 4)
    own, following = (page.locator(f".seat[data-seat='{n}']").bounding_box() for n in (0, 1))
    assert following["x"] > own["x"]

    passing = page.get_by_role("button", name="Pass", exact=True)
    for index in range(3):
        expect(passing).to_be_disabled()
        cards.nth(index).press("Enter")
    passing.click()

    refused = False
    for held in range(13, 0, -1):
        expect(cards).to_have_count(held)
        expect(page.locator(".plain-line")).to_have_text("Your turn")
        view = table.view(token)
        offered = page.locator(".hand-card:not(.dimmed)")
        shown = offered.evaluate_all("all => all.map(card => `play ${card.dataset.card}`)")
        assert sorted(shown) == sorted(view["legal"])
        expect(page.locator(".plain-laid .playing-card")).to_have_count(len(view["board"]))
        if not refused and len(shown) < held:
            for _ in range(2):
                page.locator(".hand-card.dimmed").first.press("Enter")
            rule = re.compile("must follow suit|clubs leads|No points may|not broken")
            expect(page.get_by_text(rule).first).to_be_visible()
            assert table.view()["turn"] == view["turn"]
            refused = True
        for _ in range(2):
            offered.first.press("Enter")

    payoffs = until(lambda: table.view()["payoffs"])
    figures = [re.compile(rf"^\W*{abs(points)}\W* points?$") for points in payoffs]
    expect(page.locator(".seat-figure")).to_have_text(figures)
    expect(page.locator(".log [data-type='trick']")).to_have_count(13)
    expect(page.locator(".log [data-type='pass']")).to_have_count(4)
    assert refused
    assert not complaints
