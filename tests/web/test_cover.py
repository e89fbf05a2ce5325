"""Seats that pass between people and bots in a match."""

import re

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import UNWATCHED, sit
from tests.web.test_hokm import deal
from tests.web.test_match import arrive, button, host


@pytest.mark.parametrize("game", ["hokm", "pasur"])
def test_the_only_person_times_out_and_comes_back_between_hands(server, new_page, game):
    table = server.table(game, seats=2, pace=0, turnSeconds=1)
    page = host(new_page, table, "Ada")
    page.evaluate(UNWATCHED)
    table.start(fill="casual")
    until(lambda: (view := table.view())["status"] == "waiting" and view["match"]["hands"])
    table.command(table.host, "settings", turnSeconds=0)
    expect(page.locator(".banner")).to_contain_text("The next deal waits for you")
    button(page, "I'm back").click()
    until(lambda: table.view()["hand"] == 2)
    expect(page.locator(".banner")).to_have_count(0)


def test_the_only_person_times_out_and_a_rematch_is_dealt_to_them(server, new_page):
    table = server.table("hokm", seats=2, pace=0, target=1, turnSeconds=1)
    page = host(new_page, table, "Ada")
    table.start(fill="casual")
    until(lambda: table.view()["status"] == "ended")
    table.command(table.host, "settings", turnSeconds=0)
    button(page, "Rematch").click()
    expect(page.locator(".hokm-line.yours")).to_be_visible()
    expect(page.locator(".banner")).to_have_count(0)


@pytest.mark.parametrize("game", ["hokm", "pasur"])
def test_a_latecomer_watches_until_the_host_lets_them_in(server, new_page, game):
    table = server.table(game, seats=4, pace=0, turnSeconds=0)
    ada = host(new_page, table, "Ada")
    table.start(fill="casual")
    until(lambda: (view := table.view())["toAct"] == 0 and view["hand"])
    if (view := table.view(table.tokens[0])).get("phase") == "trump":
        table.act(view["legal"][0])
    bo = arrive(new_page, table, "Bo")
    expect(bo.locator(".banner")).to_contain_text("You are watching")
    expect(bo.locator(".seat .card-row:has(.playing-card)")).to_have_count(4)
    expect(bo.locator(".stage")).not_to_contain_text(re.compile(r"We|Partner"))
    expect(bo.locator(".hand")).to_be_hidden()
    button(ada, "Let in now").click()
    expect(bo.locator(".hand-card").first).to_be_visible()
    expect(bo.locator(".score-bar")).to_contain_text("We")
    expect(bo.locator(".banner")).to_have_count(0)


def test_a_latecomer_plays_from_the_next_deal(server, new_page):
    table = server.table("pasur", seats=2, pace=0, turnSeconds=0)
    table.join("Ada")
    table.start(fill="casual")
    until(lambda: table.view()["hand"])
    bo = arrive(new_page, table, "Bo")
    expect(bo.locator(".score-bar")).to_contain_text("Ada")
    expect(bo.locator(".score-bar")).not_to_contain_text("You")
    while (view := table.view(table.tokens[0]))["hand"] == 1:
        if view["legal"]:
            table.act(view["legal"][0])
    expect(bo.locator(".hand-card")).to_have_count(4)
    expect(bo.locator(".score-bar")).to_contain_text("You")


def test_everyone_is_told_when_a_bot_will_cover_for_a_dropped_player(server, new_page):
    table = deal(server, 2)
    page, gone = sit(new_page, table, 0), sit(new_page, table, 1)
    expect(gone.locator(".score-bar")).to_be_visible()
    gone.goto("about:blank")
    expect(page.locator(".banner")).to_have_text(re.compile("Bo.* bot takes over within .?60"))
