"""A tournament's own pages, from the form to the prizes."""

from playwright.sync_api import expect

from tests.room import until
from tests.tournament_room import RemoteTournament
from tests.web.legibility import faults
from tests.web.test_club import memory
from tests.web.test_room import button

PEOPLE = "Ada", "Bo", "<b>Cy</b>"
SLOW_LEVELS = [{"blinds": [1, 2], "seconds": 3600}, {"blinds": [10**5, 10**5], "seconds": 3600}]


class PlannedOnPage(RemoteTournament):
    """The tournament whose lobby its host's page shows."""

    def __init__(self, server, page):
        expect(button(page, "Start the tournament")).to_be_visible()
        ((self.code, held),) = memory(page)["tournaments"].items()
        self.server, self.host, self.tokens = server, held["hostToken"], {}


def enter(tournament, page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Enter the tournament").click()
    expect(button(page, "Withdraw")).to_be_visible()
    tournament.tokens[name] = memory(page)["tournaments"][tournament.code]["token"]


def play(tournament, *wanted):
    """Each person who is to act makes the first of the `wanted` moves that is legal."""
    for token in tournament.tokens.values():
        if code := tournament.view(token)["you"]["table"]:
            table = tournament.table(code)
            view = table.request("GET", "", token).json()
            if legal := view.get("legal"):
                move = next(move for word in wanted for move in legal if move == word)
                table.post("/actions", {"turn": view["turn"], "action": move}, token)
    return tournament.view()


def follow_to_seats(tournament, pages):
    """Waits until each page is at its player's table, and gives those tables."""
    tables = {}
    for name, page in pages.items():
        token = tournament.tokens[name]
        until(lambda token=token: tournament.view(token)["you"]["seat"] is not None)
        tables[name] = tournament.view(token)["you"]["table"]
        page.wait_for_url(f"**/t/{tables[name]}")
        expect(page.locator(".felt-screen")).to_be_visible()
    return tables


def test_three_people_and_eleven_bots_from_the_link_to_the_prizes(server, new_page):
    pages = {name: new_page(reduced_motion="reduce") for name in PEOPLE}
    host = pages["Ada"]
    host.goto(server.url)
    button(host, "Host a tournament").click()
    sheet = host.get_by_role("dialog")
    sheet.get_by_label("Buy-in").fill("10")
    sheet.get_by_label("Payouts").fill("60, 30")
    button(host, "Create the tournament").click()
    expect(sheet.locator(".labelled:has([aria-invalid]) + .fault")).to_contain_text("add up to 90")
    sheet.get_by_label("Payouts").fill("60, 30, 10")
    button(host, "Create the tournament").click()

    tournament = PlannedOnPage(server, host)
    tournament.command("settings", settings={"pace": 0, "turnSeconds": 0, "levels": SLOW_LEVELS})
    for name, page in pages.items():
        if page is not host:
            page.goto(host.url)
        enter(tournament, page, name)
    host.get_by_label("How many bots").fill("11")
    host.get_by_label("Bot level").select_option("random")
    button(host, "Add bots").click()
    expect(host.locator(".tournament-counts tbody tr")).to_have_count(14)
    assert not faults(host)
    button(host, "Start the tournament").click()
    until(lambda: tournament.view()["tables"])
    first = {player["name"]: player["table"] for player in tournament.view()["players"]}

    # People who only fold to tiny blinds outlast the bots, and the final table moves everyone.
    final = until(lambda: one_table(play(tournament, "fold", "check")), seconds=90)
    assert final not in first.values()
    assert set(follow_to_seats(tournament, pages).values()) == {final}
    for page in pages.values():
        expect(page.locator(".upcoming")).to_contain_text("Final table")

    tournament.command("skip-level")
    until(lambda: play(tournament, "call", "check", "fold")["status"] == "ended", seconds=90)
    lines = {player["name"]: player for player in tournament.view()["players"]}
    assert sum(line["prize"] for line in lines.values()) == 140
    for name, page in pages.items():
        button(page, "Tournament lobby").click()
        place = lines[name]["place"]
        own = "You won the tournament" if place == 1 else f"You finished in place {place}"
        expect(page.locator(".tournament-own h2")).to_have_text(own)
        expect(page.locator(".tournament-counts .own bdi")).to_have_text(name)
    prizes = [str(line["prize"] or "") for line in lines.values()]
    expect(host.locator(".tournament-counts td")).to_have_text(prizes)
    expect(host.locator(".settle-up li").first).to_contain_text("pays")
    assert not faults(host)


def one_table(lobby):
    return len(lobby["tables"]) == 1 and lobby["tables"][0]["code"]


def test_the_big_clock_keeps_the_screen_awake_and_stands_still_in_a_pause(server, new_page):
    levels = [{"blinds": [25, 50], "seconds": 600}, {"blinds": [50, 100], "seconds": 600}]
    tournament = RemoteTournament(server, turnSeconds=0, levels=levels).enter("Ada", "Bo").start()
    tournament.command("pause")
    tournament.command("skip-level")
    page = new_page("desktop")
    page.add_init_script("navigator.wakeLock.request = async (kind) => { window.awake = kind; };")
    page.goto(f"{server.url}/tournament/{tournament.code}/clock")
    expect(page.get_by_role("heading", name="Paused in level 2")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("10:00")
    expect(page.locator(".tournament-blinds")).to_have_text("50 / 100")
    assert page.evaluate("window.awake") == "screen"
    assert not faults(page)
    tournament.command("pause", on=False)
    expect(page.get_by_role("timer")).to_contain_text("9:")
