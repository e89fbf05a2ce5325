"""How the page reaches a browser: in few requests, through lost ones, and not if it is too old."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.felt import await_controls, heads_up, sit

HEARTS = Path(__file__).parents[2] / "examples" / "hearts.py"
FETCHED = """["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map(({ name, transferSize }) => [name, transferSize])"""


def opened_with(new_page, prepare):
    def open_page(*arguments, **options):
        page = new_page(*arguments, **options)
        prepare(page)
        return page

    return open_page


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize("game", ["holdem", "hokm", "pasur", "hearts"])
def test_a_first_visit_to_a_table_is_light(server, start_server, new_page, game, language):
    if game == "hearts":
        server = start_server("--plugin", str(HEARTS))
    table = server.table(game=game, language=language)
    table.join("Ada")
    table.start(fill="random")
    page = sit(new_page, table, 0)
    page.wait_for_selector(".felt")
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(FETCHED)
    assert len(fetched) + 1 <= 25, fetched  # The socket is one more.
    assert sum(size for _, size in fetched) < 150_000, fetched
    assert any("vazirmatn" in name for name, _ in fetched) == (language == "fa")


def test_every_file_may_be_lost_once(server, new_page):
    lost = set()

    def lose_once(route):
        name = route.request.url.partition("?")[0]
        if name in lost:
            return route.continue_()
        lost.add(name)
        return route.abort()

    table, seat = heads_up(server)
    lossy = opened_with(new_page, lambda page: page.route("**/bundles/*", lose_once))
    page = sit(lossy, table, seat)
    await_controls(page, table)
    assert {"loader", "base", "start", "poker"} <= {n.split("/")[-1].split(".")[0] for n in lost}
    assert page.evaluate("getComputedStyle(document.body).margin") == "0px"


@pytest.mark.parametrize(
    ("bundle", "role"), [("start.*.js", "button"), ("loader.*", "link")], ids=["start", "loader"]
)
def test_a_script_that_never_loads_leaves_an_offer_to_reload(server, new_page, bundle, role):
    page = new_page()
    page.route(f"**/bundles/{bundle}", lambda route: route.abort())
    page.goto(server.url)
    offer = page.get_by_role(role, name="Reload")
    expect(offer).to_be_visible(timeout=15_000)
    page.unroute(f"**/bundles/{bundle}")
    offer.click()
    expect(page.locator("main")).to_be_visible()


def test_a_module_runs_once_however_it_is_asked_for(server, new_page):
    page = new_page()
    page.goto(server.url)
    assert page.evaluate("""async () => {
      const twice = [1, 2].map(() => cardtable.load("js/games/match/score.js"));
      const [first, second] = await Promise.all(twice);
      return first === second && first === (await cardtable.load("js/games/match/score.js"));
    }""")


def test_an_old_browser_is_told_so_in_both_languages(server, new_page):
    page = new_page()
    page.add_init_script("delete window.structuredClone")
    page.goto(server.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("خیلی قدیمی است")).to_be_visible()
    expect(page.locator("#page")).to_be_hidden()
