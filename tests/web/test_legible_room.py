"""Every screen but poker's felt can be read and pressed, at every size and with large text.

`CARDTABLE_LONG=1` adds the roomier sizes, more player counts, and English.
`CARDTABLE_PICTURES` names a folder for a picture of each screen.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import UNWATCHED
from tests.web.legibility import LONG, SCREENS, faults, large_text, resize, text_size
from tests.web.test_hokm import play_until
from tests.web.test_plain import HEARTS

NAMES = [
    "Wilhelmina Westbrook",
    "محمدرضا شجریان‌پناه",
    "Maximiliano Wolfgang",
    "Bartholomew Humphrey",
]
PICTURES = os.environ.get("CARDTABLE_PICTURES")
SIZES = SCREENS if LONG else [(320, 568), (750, 342)]
LARGE_TEXT_SCREENS = [(390, 844), (750, 342)] if LONG else [(390, 844)]

pytestmark = pytest.mark.parametrize("language", ["fa", "en"] if LONG else ["fa"])


@pytest.fixture
def reader(new_page, language):
    """A page that is looked over screen by screen, and fails with all that was wrong."""
    reader = Reader(new_page(reduced_motion="reduce", locale=language), language)
    reader.page.add_init_script(f"({UNWATCHED})()")
    return reader


class Reader:
    def __init__(self, page, language):
        self.page, self.language, self.found = page, language, []
        self.table = None

    def sit(self, table, seat):
        """As a browser that holds no other seat at the table."""
        if self.page.url.startswith("http"):
            self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        self.page.goto(f"{table.link}#seat={table.tokens[seat]}")
        self.table = table

    def gather(self):
        """Has everybody come back, so that no banner about a dropped player comes by chance."""
        for token in self.table.tokens.values():
            self.table.view(token)
        expect(self.page.locator(".seat-tag[data-tone='dropped']")).to_have_count(0)

    def look(self, name, shown, grows=None, within="body"):
        """Waits for `shown`, then measures each size. With large text, `grows` must have grown."""
        expect(self.page.locator(f"{shown} >> visible=true").first).to_be_visible()
        if self.table:
            self.gather()
        for size in SIZES:
            self.measure(name, size, within)
        resize(self.page, LARGE_TEXT_SCREENS[0])
        with large_text(self.page):
            for size in LARGE_TEXT_SCREENS:
                self.measure(f"{name}-large", size, within)
                if grows and text_size(self.page, grows) < 21.5:
                    self.found.append(f"{name}: {grows} has not grown at {size}")

    def measure(self, name, size, within):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.found += [f"{name} {size[0]}: {fault}" for fault in faults(self.page, within)]
        if PICTURES:
            self.page.screenshot(path=Path(PICTURES, f"{name}.{self.language}.{size[0]}.png"))


def full_table(server, game, seats, **settings):
    table = server.table(game, seats=seats, turnSeconds=0, **settings)
    for name in NAMES[:seats]:
        table.join(name)
    return table


def start(table):
    table.start()
    return until(lambda: table.view()["hand"] and table.view())


@pytest.mark.parametrize("seats", [4, 3, 2] if LONG else [4])
def test_hokm(server, reader, seats):
    table = full_table(server, "hokm", seats, pace=5, saras=True)
    reader.sit(table, start(table)["hakem"])
    reader.look(f"hokm{seats}-trump", ".suit", ".suit, .seat-name, .hokm-line")
    if seats == 2:
        reader.sit(table, play_until(table, lambda view: view["phase"] == "draw")["toAct"])
        reader.look("hokm2-draw", ".draw", ".draw")
    view = play_until(table, lambda view: view["lastTrick"] and len(view["board"]) == seats - 1)
    reader.sit(table, view["toAct"])
    reader.look(f"hokm{seats}-trick", ".hokm-line.yours", ".seat-figure, .hokm-last")
    assert reader.found == []


@pytest.mark.parametrize("seats", [4, 3, 2] if LONG else [4])
def test_pasur(server, reader, seats):
    table = full_table(server, "pasur", seats, pace=5)
    reader.sit(table, start(table)["toAct"])
    reader.look(f"pasur{seats}", ".pasur-prompt.asking", ".seat-name, .heap-name, .pasur-words")
    play_until(table, lambda view: False)
    reader.look(f"pasur{seats}-count", ".count-sheet", ".count-sheet th")
    assert reader.found == []


@pytest.mark.parametrize("game", ["hokm", "pasur", "holdem"])
def test_the_host_plays_on_under_a_guests_claim(server, reader, game):
    table, page = full_table(server, game, 4, pace=5), reader.page
    view = start(table)
    if game == "hokm":
        view = play_until(table, lambda view: view["board"])
    seat = view["toAct"]
    claim = {"player": view["seats"][seat - 1]["player"]}
    table.post("/claims", claim).raise_for_status()
    resize(page, (750, 342))
    page.goto(f"{table.link}#host={table.host}&seat={table.tokens[seat]}")
    expect(page.locator(".banner.claimed .primary")).to_be_enabled()
    controls = page.locator(".actions .slots .button, .hand-card")
    expect(controls.first).to_be_visible()
    reader.measure(f"{game}-claim", (750, 342), "body")
    assert reader.found == []
    table.post("/claims", claim).raise_for_status()
    expect(page.locator(".banner.claimed")).to_have_count(2)
    if game == "holdem":
        for button in controls.all():
            expect(button).to_be_in_viewport(ratio=0.99)


def test_an_added_game(start_server, reader):
    table = full_table(start_server("--plugin", str(HEARTS)), "hearts", 4, pace=5)
    start(table)
    view = play_until(table, lambda view: len(view["board"]) == 3)
    reader.sit(table, view["toAct"])
    reader.look("plain", ".plain-laid .playing-card", ".seat-name, .plain-line")
    assert reader.found == []


def test_the_way_to_a_table(server, reader):
    page = reader.page
    page.goto(server.url)
    page.locator(".more > summary").first.click()
    reader.look("home", ".hero", ".hero .button")
    table = server.table("hokm", seats=4)
    for name in NAMES[:3]:
        table.join(name)
    page.goto(table.link)
    reader.look("door", "[data-place='door'] .field")
    table.join(NAMES[3])
    page.goto("about:blank")
    page.goto(f"{table.link}#host={table.host}&seat={table.tokens[0]}")
    reader.look("lobby", ".lobby-foot .button")
    assert reader.found == []


def test_a_latecomer_reads_the_teams(server, reader):
    table = full_table(server, "hokm", 4)
    start(table)
    reader.page.goto(table.link)
    reader.page.locator("[data-place='door'] .view .button").last.click()
    reader.look("watching", ".score-bar")
    resize(reader.page, (750, 342))
    names = reader.page.locator(".score-side bdi")
    assert min(names.evaluate_all("all => all.map((name) => name.offsetWidth)")) >= 30
    assert reader.found == []


def test_the_end_of_a_match_and_the_menus_sheets(server, reader):
    page = reader.page
    table = full_table(server, "pasur", 2, pace=0)
    start(table)
    table.command(table.host, "end")
    play_until(table, lambda view: False)
    until(lambda: table.view()["finalResult"])
    page.goto(f"{table.link}#host={table.host}&seat={table.tokens[0]}")
    reader.look("end", ".end-screen .score-sheet", within=".end-screen")
    resize(page, SCREENS[0])
    expect(page.locator(".end-screen .score-sheet tbody td").first).to_be_in_viewport(ratio=1)

    for button, shown in [("log", ".sheet .log"), ("chat", ".sheet .chat"), ("menu", ".menu")]:
        resize(page, SCREENS[1])
        page.locator(f".to-{button}").click()
        reader.look(button, shown)
        page.keyboard.press("Escape")
    sheets = {0: ".guide-page", 2: ".sheet .score-sheet", 3: ".result-list table", 1: ".hand-row"}
    if LONG:
        sheets = {4: ".sheet .roster", 5: ".sheet .invite", 6: ".sheet .switch"} | sheets
    for tile, shown in sheets.items():
        page.keyboard.press("Escape")
        page.locator(".to-menu").click()
        page.locator(".menu-tile").nth(tile).click()
        reader.look(f"sheet{tile}", shown)
    page.locator(".hand-row").first.click()
    reader.look("replay", ".replay .seat")
    assert reader.found == []


def test_a_cash_games_results(server, reader):
    table = full_table(server, "holdem", 4, pace=0)
    start(table)
    table.command(table.host, "end")
    for _ in range(3):
        table.act("fold")
    reader.sit(table, 0)
    reader.look("cash", ".end-screen .ledger", within=".end-screen")
    assert reader.found == []
