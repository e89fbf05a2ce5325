"""The page in Persian: its catalogue, the choice of language, digits, direction and the font."""

import re

import pytest
from playwright.sync_api import expect

from cardtable.server.routes.assets import WEB
from tests.room import until

PERSIAN_LETTER = "[\u0621-\u06cc]"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); } })"""

# The words of a line as they lie on the screen, from right to left.
RIGHT_TO_LEFT = """([line, words]) => {
  const shown = document.body.appendChild(document.createElement("p"));
  shown.textContent = line;
  const left = (word) => {
    const range = new Range();
    range.setStart(shown.firstChild, line.indexOf(word));
    range.setEnd(shown.firstChild, line.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  };
  return words.toSorted((a, b) => left(b) - left(a));
}"""


def i18n(page, body):
    """Run JavaScript with the page's own `i18n` module."""
    load = 'const i18n = await cardtable.load("js/i18n.js");'
    return page.evaluate(f"async () => {{ {load} {body} }}")


def catalogue(page, language):
    parts = [path.stem for path in (WEB / "strings" / language).glob("*.js")]
    read = "async (url) => (await cardtable.load(url)).default"
    return {part: page.evaluate(read, f"strings/{language}/{part}.js") for part in parts}


def placeholders(entry):
    forms = [entry] if isinstance(entry, str) else entry.values()
    return set(re.findall(r"\{(\w+)\}", " ".join(forms)))


def without_main(route):
    script = route.fetch().text() + 'cardtable.define("js/main.js", [], async () => ({}));'
    route.fulfill(body=script, content_type="text/javascript")


@pytest.fixture
def blank(new_page, server):
    """A Persian browser on the room's site, with none of the page loaded."""
    page = new_page(locale="fa-IR")
    page.route("**/bundles/start.*.js", without_main)
    page.goto(server.url)
    i18n(page, "await i18n.useLanguage(null)")
    return page


def deal(server, names, **settings):
    table = server.table(seats=len(names), turnSeconds=0, **settings)
    for name in names:
        table.join(name)
    table.start()
    return table, until(lambda: table.view()["hand"] and table.view())["toAct"]


def sit(page, table, seat):
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    expect(page.locator(".sizing .field")).to_be_visible()
    return page


def test_every_english_key_has_a_persian_one_with_the_same_placeholders(blank):
    english, persian = catalogue(blank, "en"), catalogue(blank, "fa")
    assert "room" in english
    assert english.keys() == persian.keys()
    wrong = [
        f"{part}: {key}"
        for part, entries in english.items()
        for key, entry in entries.items()
        if key not in persian[part] or placeholders(persian[part][key]) != placeholders(entry)
    ]
    assert not wrong


def test_persian_is_written_without_arabic_yeh_kaf_or_digits():
    parts = list((WEB / "strings" / "fa").glob("*.js"))
    arabic = re.compile("[\u064a\u0649\u0643\u0660-\u0669]")
    assert parts
    assert not [part.name for part in parts if arabic.search(part.read_text("utf-8"))]


def test_every_refusal_leads_with_persian(blank):
    source = "".join(path.read_text("utf-8") for path in WEB.parents[1].rglob("*.py"))
    codes = sorted(set(re.findall(r'Refusal\(\s*"([\w-]+)"', source)))
    assert "illegal-action" in codes
    parts = [path.stem for path in (WEB / "strings" / "en").glob("*.js")]
    said = i18n(
        blank,
        f"""await Promise.all({parts}.map(i18n.loadStrings));
        const {{ Refusal }} = await cardtable.load("js/room/net/api.js");
        const {{ explain }} = await cardtable.load("js/room/words.js");
        const refusal = {{ message: "English", details: {{ rule: "of-a-plugin" }} }};
        return {codes}.map((code) => [code, explain(new Refusal({{ ...refusal, code }}))]);""",
    )
    assert not [code for code, text in said if not re.match(rf"\W*{PERSIAN_LETTER}", text)]


def test_english_stands_in_for_a_missing_part_or_key(blank):
    # One part is broken, and the other lacks keys.
    blank.evaluate("""async () => {
      await cardtable.load("strings/fa/room.js");
      cardtable.define("strings/fa/cards.js", [], () => Promise.reject(new Error("broken")));
      cardtable.define("strings/fa/felt.js", [], async () => ({ default: { "felt.bot": "ربات" } }));
    }""")
    i18n(blank, 'await i18n.loadStrings("cards"); await i18n.loadStrings("felt")')
    said = i18n(blank, 'return ["suit.s", "felt.empty", "felt.bot"].map((key) => i18n.t(key))')
    assert said == ["spades", "Empty", "ربات"]


def test_names_and_nested_lines_keep_their_order(blank):
    line = i18n(
        blank,
        """await i18n.loadStrings("cards"); await i18n.loadStrings("poker");
        const cards = i18n.t("card.name", { rank: i18n.t("rank.K"), suit: i18n.t("suit.s") });
        const facts = { name: "Ada 2", amount: 1500, category: "Low", cards };
        return i18n.t("poker.log.winWith", facts);""",
    )
    words = ["2", "Ada", "۱٬۵۰۰", "برد", "Low", "شاه", "پیک"]
    assert blank.evaluate(RIGHT_TO_LEFT, [line, sorted(words)]) == words


def test_a_digit_beside_an_isolate_stays_with_its_number_in_our_font(new_page, server):
    page = new_page(locale="fa-IR")
    page.goto(server.url)
    page.get_by_role("button", name="بازی با ربات").wait_for()
    page.evaluate("document.fonts.ready.then(() => { document.dir = 'ltr'; })")
    line = i18n(
        page,
        """await i18n.loadStrings("replay");
        return i18n.t("replay.count", { step: 23, steps: 46 });""",
    )
    assert page.evaluate(RIGHT_TO_LEFT, [line, list("۲۳۴۶")]) == list("۳۲۶۴")


@pytest.mark.parametrize(
    ("browser_language", "default", "shown"),
    [("fa-IR", None, "fa"), ("de-DE", None, "en"), ("en-GB", "fa", "fa"), ("fa-IR", "en", "en")],
)
def test_the_tables_default_comes_before_the_browser(
    new_page, server, browser_language, default, shown
):
    page = new_page(locale=browser_language)
    page.goto(server.table(language=default).link)
    page.get_by_role("button", name={"en": "Just watch", "fa": "فقط تماشا"}[shown]).wait_for()
    direction = {"en": "ltr", "fa": "rtl"}[shown]
    assert page.evaluate("[document.documentElement.lang, document.dir]") == [shown, direction]


@pytest.mark.parametrize("storage", ["open", "blocked"])
def test_a_players_own_choice_comes_first_and_keeps_their_seat(new_page, server, storage):
    table, first = deal(server, ["Ada", "Bo"], language="en")
    page = new_page(locale="en-GB")
    if storage == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    sit(page, table, first)
    with page.expect_navigation():
        i18n(page, 'setTimeout(() => i18n.chooseLanguage("fa"))')
    expect(page.get_by_role("button", name="فولد")).to_be_visible()


def test_a_raise_is_typed_in_persian_or_arabic_digits(new_page, server):
    table, first = deal(server, ["مریم", "Ada"])
    page = sit(new_page(locale="fa-IR"), table, first)
    field, button = page.locator(".sizing .field"), page.get_by_role("button", name="ریز تا")
    field.fill("\u0664\u0666")
    expect(button).to_contain_text("۴۶")
    page.get_by_role("slider").press("ArrowLeft")
    expect(field).to_have_value("۴۸")
    field.fill("۱۲۴")
    button.click()
    until(lambda: table.view()["bets"][first] == 124)


def test_seats_and_cards_are_not_mirrored_and_only_persian_fetches_the_font(new_page, server):
    table, first = deal(server, ["Ada", "Bo", "Cy", "مریم"])
    middles = """(all) => all.map((each) => each.getBoundingClientRect())
        .map(({ left, right }) => (left + right) / 2)"""
    loaded = """document.fonts.ready.then(() => [...document.fonts]
        .filter((font) => font.status === "loaded" && !font.family.includes("Emoji"))
        .map((font) => font.family))"""
    places, fonts, fetched = {}, {}, {}
    for locale in ("en", "fa"):
        page = sit(new_page(locale=locale, reduced_motion="reduce"), table, first)
        expect(page.locator(".playing-card")).to_have_count(8)
        fonts[locale] = page.evaluate(loaded)
        places[locale] = page.locator(".seat-plate, .playing-card").evaluate_all(middles)
        urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        fetched[locale] = [url for url in urls if url.endswith(".woff2") and "emoji" not in url]
    assert places["fa"] == pytest.approx(places["en"], abs=2)
    assert fonts == {"en": [], "fa": ["Vazirmatn"]}
    assert fetched == {"en": [], "fa": [f"{server.url}/static/fonts/vazirmatn-arabic.woff2"]}
