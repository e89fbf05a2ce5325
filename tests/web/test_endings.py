"""The end of a match or a tournament: it waits for the felt, and nothing rewrites it."""

import re

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import own_view, sit
from tests.web.test_hokm import play_until
from tests.web.test_match import arrive, button

# Notes, at the first moment that each of `cues` shows some text, what `felt` then matches.
NOTE = """([cues, felt]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.noted = {};
  new MutationObserver(() => {
    for (const [selector, text] of Object.entries(cues))
      if (all(selector).some((one) => one.checkVisibility() && one.textContent.match(text)))
        noted[selector] ??= all(felt).map((one) => one.textContent);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
OVER = {".banner": "The game is over", ".log li": "The game is over", ".end-screen": "."}


def two_people(server, game, **settings):
    table = server.table(game, seats=2, turnSeconds=0, **settings)
    table.join("Ada")
    table.join("Bo")
    table.start()
    until(lambda: table.view()["hand"])
    return table


def finish(table):
    """Plays on to the end of the match, and gives the winner's seat."""
    while (view := table.view())["status"] != "ended":
        play_until(table, lambda _: False)
    return view["match"]["winner"]


def noted(page, cues):
    page.wait_for_function("count => Object.keys(noted).length === count", arg=len(cues))
    return page.evaluate("noted")


def test_a_result_outlasts_its_winner_their_seat_and_its_target(server, new_page):
    table = two_people(server, "hokm", target=1, pace=0)
    winner = finish(table)
    name = table.view()["seats"][winner]["name"]
    loser = sit(new_page, table, 1 - winner)
    expect(loser.locator(".end-screen .headline")).to_contain_text(name)
    table.command(table.tokens[winner], "leave")
    table.command(table.host, "settings", target=5)
    newcomer = arrive(new_page, table, "Cy")
    expect(loser.locator(f".seat[data-seat='{winner}']")).to_contain_text("Cy")
    for page in (loser, newcomer):
        expect(page.locator(".end-screen .headline")).to_have_text(re.compile(f"{name}.? wins"))
        expect(page.locator(".end-screen caption")).to_have_text("Played to 1 point")
        expect(page.locator(".hokm-result")).to_contain_text(name)
        expect(page.locator(".hokm-result")).to_have_attribute("data-kind", re.compile("win|kot"))
    expect(newcomer.locator(".score-bar")).not_to_contain_text("You")
    expect(newcomer.locator(".seat.winning")).to_have_count(0)


@pytest.mark.parametrize(("game", "verdict"), [("hokm", ".hokm-result"), ("pasur", ".count-sheet")])
def test_neither_the_end_nor_the_score_comes_before_the_last_cards(server, new_page, game, verdict):
    table = two_people(server, game, target=1, pace=0.1)
    # Hokm may end at any trick from the seventh, and Pasur's twenty points may be shared evenly.
    play_until(table, lambda view: max(view.get("tricks", [0])) == 6 or near_count(view))
    page = sit(new_page, table, 0, "desktop")
    expect(page.locator(".score-bar b")).to_have_text(["0", "0"])
    page.locator(".to-menu").click()
    page.locator("dialog").get_by_role("button", name="Score sheet").click()
    cues = {**OVER, ".score-bar b": "[1-9]", "dialog tfoot td": "[1-9]"}
    page.evaluate(NOTE, [cues, verdict])
    finish(table)
    assert [cue for cue, felt in noted(page, cues).items() if not felt] == []


def near_count(view):
    return view["game"] == "pasur" and not view["stock"] and sum(view["held"]) == 1


@pytest.mark.parametrize("stack", [100, 1], ids=["all-in", "all-in-from-the-deal"])
def test_a_tournament_is_over_only_when_its_board_has_run_out(server, new_page, stack):
    blinds = {"blinds": [1, 2] if stack > 1 else [2, 2], "stack": max(stack, 2)}
    table = server.table(seats=2, turnSeconds=0, tournament=True, **blinds)
    table.join("Ada")
    table.join("Bo")
    page = sit(new_page, table, 0, "desktop")
    expect(page.locator(".frame")).to_have_attribute("data-place", "lobby")
    page.evaluate(NOTE, [OVER, ".felt-board .playing-card"])
    table.start()
    while (view := table.view())["status"] != "ended":
        if view["toAct"] is not None:
            table.act("call" if 0 in view["stacks"] else f"raise {stack}")
    assert {len(board) for board in noted(page, OVER).values()} == {5}


def test_a_rematch_opens_with_no_score(server, new_page):
    table = two_people(server, "hokm", target=1, pace=0)
    finish(table)
    page = new_page(reduced_motion="reduce")
    page.goto(f"{table.link}#seat={table.tokens[0]}&host={table.host}")
    expect(page.locator(".hokm-result")).to_be_attached()
    cues = {".hokm-line": "first ace"}
    page.evaluate(NOTE, [cues, ".score-bar b"])
    button(page, "Rematch").click()
    assert noted(page, cues) == {".hokm-line": ["0", "0"]}
    assert own_view(table)["hand"] == 2
    expect(page.locator(".top-title p span").last).to_have_text("Hand 1")
