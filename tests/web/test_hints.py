import re

import pytest
from playwright.sync_api import expect

from tests.room import until


@pytest.mark.parametrize("game", ["holdem", "hokm", "pasur"])
def test_alone_with_bots_a_player_gets_a_legal_hint_in_words(server, new_page, game):
    table = server.table(game, seats=2, turnSeconds=0, pace=0)
    token = table.join("Ada")
    table.start(fill="strong")
    view = until(lambda: (view := table.view(token))["legal"] and view)
    page = new_page(reduced_motion="reduce")
    page.goto(f"{table.link}#seat={token}")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".toast")).to_have_text(re.compile(r"^[A-Z][^{}]+\. [A-Z][^{}]+\.$"))
    hint = table.request("GET", "/hint", token).json()
    assert hint["turn"] == view["turn"]
    table.act(hint["action"])


def test_with_another_person_at_the_table_there_are_no_hints(server):
    table = server.table(seats=2)
    tokens = [table.join(name) for name in "ab"]
    table.start()
    assert table.request("GET", "/hint", tokens[1]).json()["error"]["code"] == "no-hint"


def test_the_host_picks_each_bots_level(server, new_page):
    table = server.table(seats=3)
    token = table.join("Ada")
    table.add_bot()
    page = new_page()
    page.goto(f"{table.link}#seat={token}&host={table.host}")
    page.locator(".roster li").nth(1).locator(".icon-button").first.click()
    page.get_by_role("dialog").get_by_label("Bot level").select_option("random")
    page.keyboard.press("Escape")
    page.locator(".lobby-fill").get_by_label("Bot level").select_option("strong")
    page.get_by_role("button", name="Start the game").click()
    until(lambda: [s and s["bot"] for s in table.view()["seats"]] == [None, "random", "strong"])
