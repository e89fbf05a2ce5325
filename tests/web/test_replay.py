"""Guides, a table's history and hand files in a real browser, against a real room."""

import io
import re
import tomllib
import zipfile
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from cardtable import Card, history
from cardtable.games.poker import ranking
from tests.history.rooms.logs import poker_now
from tests.room import until
from tests.server.routes.test_club_imports import HIDDEN, SHOWN
from tests.server.routes.test_hands import change_hand, heads_up, play_hands
from tests.web.legibility import faults

RANKINGS = {
    "high": ranking.HIGH,
    "shortDeck": ranking.SHORT_DECK,
    "aceToFive": ranking.ACE_TO_FIVE,
    "eightLow": ranking.EIGHT_LOW,
    "deuceToSeven": ranking.DEUCE_TO_SEVEN,
    "badugi": ranking.BADUGI,
}

HAND = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.5, 0]
min_bet = 0.5
starting_stacks = [50.25, 40, inf]
players = ["Ada", "<b>Bo</b>", "Cy"]
actions = ["d dh p1 AsKs", "d dh p2 ????", "d dh p3 7c2d", "p3 f", "p1 cbr 1.75", "p2 f"]
"""
OUT_OF_TURN = HAND.replace('"p3 f", "p1 cbr 1.75"', '"p1 cbr 1.75", "p3 f"')


@pytest.fixture
def page(new_page, server):
    """The home page. A string that the catalogue lacks fails the test."""
    page = new_page(reduced_motion="reduce")
    lacking = []
    page.on("console", lambda line: "catalogue" in line.text and lacking.append(line.text))
    page.goto(server.url)
    page.get_by_role("button").first.wait_for()
    yield page
    assert not lacking


def call(page, module, name, argument=None):
    code = f"async (it) => (await cardtable.load('js/{module}.js')).{name}(it)"
    page.evaluate(code, argument)


def pick(page, name, text):
    data = text if isinstance(text, bytes) else text.encode()
    with page.expect_file_chooser() as chooser:
        call(page, "replay/file", "openHandFile")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def faces(place):
    cards = place.locator(".playing-card")
    return [card for card in cards.evaluate_all("all => all.map(c => c.dataset.card)") if card]


def plain(place):
    return re.sub("[\u2068\u2069]", "", place.inner_text())


def download(page, button, form="PHH"):
    page.get_by_role("button", name=button).click()
    with page.expect_download() as saved:
        page.get_by_role("button", name=re.compile(f"^{form}")).click()
    return saved.value.suggested_filename, saved.value.path().read_text()


def play_out(table):
    """Call down and swap two cards at each draw. Gives every card that each seat held."""
    held = {seat: set() for seat in table.tokens}
    until(lambda: table.view()["hand"])
    table.command(table.host, "end")
    while (seat := table.view()["toAct"]) is not None:
        view = table.view(table.tokens[seat])
        held[seat].update(view["cards"])
        wanted = r"check|call|bring-in|discard \w\w \w\w"
        table.act(next(action for action in view["legal"] if re.fullmatch(wanted, action)))
    return held


def seated(server, game, names=("Ada", "Bo", "Cy")):
    table = server.table(game, seats=len(names), turnSeconds=0, pace=0)
    for name in names:
        table.join(name)
    table.start()
    return table


def open_first_hand(page, table, seat):
    call(page, "replay/history", "openHistory", {"code": table.code, "token": table.tokens[seat]})
    page.get_by_role("button", name=re.compile("^Hand 1 ")).click()
    expect(page.locator(".replay-words")).to_have_text("Before the deal")


def walk(page):
    """Step to the end by the arrow key, yielding at each step."""
    for _ in range(int(page.locator(".replay input").get_attribute("max"))):
        page.keyboard.press("ArrowRight")
        yield page.locator(".replay")


def stacks(page):
    figures = page.locator(".replay .seat-figure").all_inner_texts()
    return [figure.replace(",", "") for figure in figures]


@pytest.mark.parametrize("game", ["holdem", "stud8", "draw5"])
def test_stepping_through_a_hand_keeps_its_chips_and_ends_on_the_true_stacks(page, server, game):
    table = seated(server, game)
    play_out(table)
    end = table.view(table.tokens[0])
    start = [stack - won for stack, won in zip(end["stacks"], end["payoffs"], strict=True)]
    open_first_hand(page, table, 0)
    assert stacks(page) == list(map(str, start))

    on_felt = """felt => [...felt.querySelectorAll(".seat-figure, .bet:not(.won) b, .pot b")]
      .reduce((sum, figure) => sum + Number(figure.textContent.replace(/\\D/g, "")), 0)"""
    assert {felt.evaluate(on_felt) for felt in walk(page)} == {sum(start)}
    assert stacks(page) == list(map(str, end["stacks"]))
    assert sorted(faces(page.locator('.replay .seat[data-seat="0"]'))) == sorted(end["cards"])

    page.get_by_role("slider").fill("0")
    assert stacks(page) == list(map(str, start))


def test_mucked_cards_are_in_neither_the_replay_nor_the_download(page, server):
    def hand_with_a_muck():
        table = seated(server, "holdem", ("Ada", "Bo", "Cy", "Di"))
        held = play_out(table)
        events = table.request("GET", "/hands/1").json()["events"]
        return next(((table, held, e["seat"]) for e in events if e["type"] == "muck"), None)

    table, held, mucker = until(hand_with_a_muck)
    viewer = (mucker + 1) % 4
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    open_first_hand(page, table, viewer)
    seen = {card for felt in walk(page) for card in faces(felt)}
    assert held[viewer] <= seen
    assert not held[mucker] & seen

    one = download(page, "Download this hand")
    page.keyboard.press("Escape")
    every = download(page, "Download all hands")
    for (name, text), suffix in ((one, ".phh"), (every, ".phhs")):
        assert name.endswith(suffix)
        record = tomllib.loads(text)
        actions = " ".join(record.get("1", record)["actions"])
        dealt = set(re.findall(r"[2-9TJQKA][cdhs]", actions))
        assert held[viewer] <= dealt
        assert not [card for card in held[mucker] if card in text.replace("Ada", "")]
    assert not [url for url in urls if table.tokens[viewer] in url]


def test_a_review_gives_the_experts_opinion_at_each_of_the_viewers_decisions(page, server):
    table = seated(server, "holdem")
    play_out(table)
    open_first_hand(page, table, 0)
    page.get_by_role("button", name="Review").click()
    rows = page.locator(".review-row")
    expect(rows).to_have_count(4)
    expect(page.get_by_text("This is a bot's opinion")).to_be_visible()
    assert re.fullmatch(
        r"Before the flop: call\nExpert: .+%\)\nEquity \d+%, pot odds \d+%", plain(rows.first)
    )
    rows.nth(1).click()
    assert re.match(r"(You|Ada) checks?\s+Expert: ", plain(page.locator(".replay-words")))
    assert len(faces(page.locator(".replay"))) == 2 + 3


def test_a_files_review_is_of_whichever_player_it_gives_cards_for(page):
    pick(page, "home game.phh", HAND)
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_label("Whose decisions").locator("option")).to_have_text(["Ada", "Cy"])
    assert plain(page.locator(".review-row b")) == "Before the flop: make it 1.75"
    page.get_by_label("Whose decisions").select_option(label="Cy")
    expect(page.locator(".review-row b")).to_contain_text("fold")
    assert "Expert: fold (100%)" in plain(page.locator(".review-row"))


def test_older_hands_come_on_request(page, server):
    table = seated(server, "holdem", ("Ada", "Bo"))
    for _ in range(52):
        until(lambda: table.view()["toAct"] is not None)
        table.act("fold")
    change_hand(table, 30, "DELETE FROM hands")  # A void hand leaves such a gap.
    call(page, "replay/history", "openHistory", {"code": table.code})
    expect(page.locator(".hand-row")).to_have_count(50)
    older = page.get_by_role("button", name="Show older hands")
    older.click()
    titles = [f"Hand {n}" for n in range(52, 0, -1) if n != 30]
    expect(page.locator(".hand-row b")).to_have_text(titles)
    expect(older).to_be_hidden()


def test_all_hands_are_saved_across_a_switch_and_open_again(page, server):
    table = heads_up(server, 4)
    table.command(table.host, "switch", game="pasur", seats=2, turnSeconds=0)
    play_hands(table, 1)
    call(page, "replay/history", "openHistory", {"code": table.code})
    saved = []
    page.on("download", lambda file: saved.append(file))
    page.get_by_role("button", name="Download all hands").click()
    with page.expect_download(lambda _: len(saved) == 2):
        page.get_by_role("button", name=re.compile("^PHH")).click()
    page.keyboard.press("Escape")
    files = {file.suggested_filename: file.path() for file in saved}
    errors = {name: [hand.error for hand in history.replay(file)] for name, file in files.items()}
    assert errors == {"hands.phhs": [None] * 4, "hands.jsonl": [None]}
    pick(page, "hands.phhs", files["hands.phhs"].read_text())
    expect(page.locator(".hand-row")).to_have_count(4)
    pick(page, "hands.jsonl", files["hands.jsonl"].read_text())
    expect(page.locator(".replay h2")).to_contain_text("Hand 5")


def test_a_damaged_hand_is_named_in_the_list_and_at_a_download(page, server):
    table = heads_up(server, 3)
    change_hand(table, 2, "UPDATE hands SET record = '{'")
    call(page, "replay/history", "openHistory", {"code": table.code})
    titles = ["Hand 3", "Hand 2 cannot be replayed", "Hand 1"]
    expect(page.locator(".hand-list li b:not(.card-row *)")).to_have_text(titles)
    download(page, "Download all hands")
    assert plain(page.locator(".toast")).endswith("left out of the download: Hand 2")


def test_back_closes_a_replay_then_its_list_and_only_then_leaves_the_table(page, server):
    table = heads_up(server, 1)
    call(page, "room/address", "go", f"t/{table.code}")
    page.wait_for_load_state("networkidle")
    open_first_hand(page, table, 0)
    for left in (1, 0):
        page.go_back()
        expect(page.locator("dialog[open]")).to_have_count(left)
        assert page.url.endswith(table.code)
    open_first_hand(page, table, 0)
    for left in (1, 0):
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(left)
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/")


def test_every_hand_of_a_long_file_is_reached(page):
    text = "".join(f"[{n}]\n{HAND}\n" for n in range(1, 261))
    pick(page, "long.phhs", text)
    rows, later = page.locator(".hand-row"), page.get_by_role("button", name="Show more hands")
    expect(rows).to_have_count(200)
    later.click()
    expect(page.locator(".hand-row b")).to_have_text([f"Hand {n}" for n in range(1, 261)])
    expect(later).to_be_hidden()


def test_a_zip_of_logs_has_statistics_and_pots_to_replay_and_is_saved_for_a_tracker(page):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("night.csv", poker_now(*[HIDDEN] * 201, SHOWN))
        archive.writestr("photo.png", b"\x89PNG\0")
    pick(page, "logs.zip", packed.getvalue())
    name, text = download(page, "Download as…", "PokerStars")
    assert (name, text.count("PokerStars Hand #")) == ("hands.txt", 202)
    page.get_by_role("button", name="Statistics").click()
    nets = page.locator("[data-standings=players] tbody td:last-child")
    expect(nets).to_have_count(3)
    assert [plain(net) for net in nets.all()] == ["+1,110", "−100", "−1,010"]
    expect(page.locator(".file-stats polyline")).to_have_count(2)
    assert not faults(page)
    page.locator(".file-stats .hand-row").first.click()
    expect(page.locator(".replay h2")).to_contain_text("Hand 202")


def test_a_file_plays_with_its_decimals_and_what_it_leaves_unknown(page):
    page.clock.install()
    pick(page, "home game.phh", HAND)
    expect(page.locator(".replay .seat-figure")).to_have_text(["50.25", "40.00", ""])
    page.locator(".replay").get_by_role("button", name="Play").click()
    page.clock.run_for(2300)
    assert faces(page.locator(".replay")) == ["As", "Ks", "7c", "2d"]
    page.clock.run_for(20_000)
    assert stacks(page) == ["50.75", "39.50", ""]
    assert plain(page.locator(".replay-words")) == "Ada wins 1.00"
    expect(page.locator(".replay .seat-name").nth(1)).to_have_text("<b>Bo</b>")


def test_a_bad_hand_is_explained_and_the_others_still_open(page):
    pick(page, "two.phhs", f"[1]\n{OUT_OF_TURN}\n[2]\n{HAND}")
    expect(page.locator(".hand-fault b")).to_have_text("Hand 1 goes wrong at action 4")
    expect(page.locator(".hand-fault p")).to_contain_text("turn")
    page.locator(".hand-row").click()
    expect(page.locator(".replay h2")).to_contain_text("Hand 2")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("Dear diary,\n", "line 1"), ("#" * 5_000_001, "5 MB")],
    ids=["prose", "big"],
)
def test_a_file_that_cannot_be_read_says_why(page, text, reason):
    pick(page, "notes.phh", text)
    expect(page.locator(".hand-fault p")).to_contain_text(reason)


def test_every_game_has_a_guide_whose_examples_each_beat_the_next(page, server):
    games = server.http.get("/api/room").json()["games"]
    sheets = {}
    for game in games:
        call(page, "games/guide", "openGuide", game["id"])
        for tab in page.locator(".guide-tabs button").all():
            tab.dispatch_event("click")
            text = page.locator(".guide-page").inner_text()
            assert len(text) > 200
            assert not re.search(r"guide\.|[{}]", text)
            for sheet in page.locator(".guide-hands").all():
                if (name := sheet.get_attribute("data-ranking")) not in sheets:
                    sheets[name] = [faces(row) for row in sheet.locator("li").all()]
        page.keyboard.press("Escape")
        expect(page.locator(".guide-page")).to_have_count(0)

    assert sheets.keys() == RANKINGS.keys()
    for name, hands in sheets.items():
        strengths = [RANKINGS[name].strength(tuple(map(Card, hand)), ()) for hand in hands]
        assert all(better > worse for better, worse in pairwise(strengths)), name
