"""A table's results on the page: drawn as they were stored, and never erased by what follows."""

from playwright.sync_api import expect

from tests.room import until
from tests.web.accessibility import serious_faults
from tests.web.test_night import choose, night, play_until
from tests.web.test_room import button, sit


def end_after_a_fold(table):
    """Ends a heads-up cash game in its first hand, and gives the name of the player who lost."""
    table.command(table.host, "end")
    view = table.view()
    table.act("fold")
    return view["seats"][view["toAct"]]["name"]


def cells(place, name):
    return place.get_by_role("row", name=name).get_by_role("cell")


def test_cash_result_ignores_who_sits_there_now_and_outlives_a_switch(server, new_page):
    table, page = night(server, new_page)
    loser = end_after_a_fold(table)
    table.command(table.tokens[1], "leave")
    table.join("Cy")
    page.reload()
    end = page.locator(".end-screen")
    expect(cells(end, loser)).to_have_text(["1", "\u22121"])
    expect(end).not_to_contain_text("Cy")
    button(page, "Play another game").click()
    page.get_by_role("dialog").get_by_text("Hokm", exact=True).first.click()
    button(page, "Switch the table").click()
    button(page, "Start the game").wait_for()
    button(page, "All results").click()
    sheet = page.get_by_role("dialog", name="Results")
    expect(sheet.locator("summary")).to_contain_text("Texas hold'em")
    expect(cells(sheet, loser)).to_have_text(["1", "\u22121"])
    assert serious_faults(page) == []


def test_new_tournament_leaves_the_last_one_in_the_menu(server, new_page):
    table, page = night(server, new_page, stack=4, blinds=[2, 4], tournament=True)
    winner = play_until(table, lambda view: view["status"] == "ended")["finalResult"]["players"][0]
    table.command(table.host, "settings", stack=200)
    table.start()
    choose(page, "Results")
    places = page.get_by_role("dialog").get_by_role("list", name="Final places")
    expect(places.locator("bdi").first).to_have_text(winner["name"])


def test_match_is_listed_after_the_table_has_changed_to_poker(server, new_page):
    table = server.table("pasur", seats=2, pace=0)
    token = table.join("Ada")
    table.start(fill="random")
    table.command(table.host, "end")
    table.command(token, "sit-out")
    result = until(lambda: table.view(token)["finalResult"])
    table.command(table.host, "switch", game="holdem")
    page = new_page()
    page.goto(f"{table.link}#seat={token}")
    button(page, "All results").click()
    totals = page.get_by_role("dialog").get_by_role("row", name="Total").get_by_role("cell")
    expect(totals).to_have_text([str(score) for score in result["scores"]])


def test_player_who_leaves_and_sits_down_again_keeps_one_line(server, new_page):
    table, page = night(server, new_page)
    end_after_a_fold(table)
    button(page, "Look at the table").click()
    choose(page, "Leave the table")
    button(page, "Leave").click()
    button(page, "Play against bots").wait_for()
    page.goto(table.link)
    sit(page, "Ada")
    expect(page.locator(".end-screen")).to_be_visible()
    accounts = table.request("GET", "/ledger").json()["accounts"]
    assert sorted(line["name"] for line in accounts) == ["Ada", "Bo"]
