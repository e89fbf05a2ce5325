import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.cheating import cheating
from tests.room import until
from tests.web.felt import heads_up


def sit(new_page, table, seat):
    """A seat's page, which fails the test if it breaks the content security policy."""
    page = new_page(reduced_motion="reduce")
    page.add_init_script(
        "addEventListener('securitypolicyviolation', (e) => { throw Error(e.violatedDirective) })"
    )
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    return page


def play_out(table):
    """Plays the open hand to its end: to a showdown in poker, with a discard at every draw."""
    hand = table.view()["hand"]
    while (view := table.view())["toAct"] is not None and view["hand"] == hand:
        own = table.view(table.tokens[view["toAct"]])
        calm = [action for action in own["legal"] if action.split()[0] in ("check", "call")]
        throw = ["discard " + " ".join(own["cards"])] if "stand-pat" in own["legal"] else []
        table.act([*calm, *throw, *own["legal"]][0])


def verify(page, button, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    download.value.save_as(path := folder / "receipt.json")
    command = [sys.executable, "-m", "cardtable", "verify", str(path)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("game", "seats", "settings"),
    [
        ("holdem", 2, {}),
        ("triple-draw-27", 6, {"revealSeed": True}),
        ("hokm", 4, {}),
        ("pasur", 2, {}),
    ],
)
def test_an_honest_hand_is_unchanged_and_its_receipt_verifies(
    server, new_page, tmp_path, game, seats, settings
):
    table = server.table(game, seats=seats, turnSeconds=0, **settings)
    for seat in range(seats):
        table.join(f"Player {seat}")
    pages = [sit(new_page, table, seat) for seat in (0, 1)]
    with table.socket(proofs=True) as socket:
        socket.receive(lambda m: len(m.get("proof", {}).get("next", {}).get("commitments", ())) > 1)
    table.start()
    for page in pages:
        expect(page.get_by_role("button", name="deck unchanged")).to_be_visible()
        expect(page.locator(".seal")).to_have_text("deck unchanged", ignore_case=True)
    table.command(table.host, "end")
    play_out(table)
    for page in pages:
        page.locator(".seal").click()
    assert len({page.locator(".fair-report li code").text_content() for page in pages}) == 1
    for page in pages:
        rebuilt = ", and rebuilt from its seed" * (game != "holdem")
        expect(page.locator(".fair-report li")).to_contain_text(
            f"Deck unchanged{rebuilt}. Your random number was accepted."
        )
        expect(page.locator(".fair-warning")).to_be_hidden()
    checked = verify(pages[0], "Save the receipt", tmp_path)
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize(
    ("cheat", "words"),
    [("swap", "wrong place"), ("twice", "sealed"), ("seed", "server's secret")],
)
def test_a_cheat_gives_a_warning_that_stays_and_a_receipt_that_is_refused(
    start_server, new_page, tmp_path, cheat, words
):
    table, _ = heads_up(start_server(command=cheating(cheat)), revealSeed=True)
    page = sit(new_page, table, 1)
    expect(page.locator(".seal")).to_be_visible()
    table.command(table.host, "end")
    play_out(table)
    expect(page.locator(".fair-warning")).to_contain_text(words)
    page.reload()
    page.get_by_role("button", name="Details").click()
    expect(page.get_by_text("deck unchanged")).to_have_count(0)
    checked = verify(page, "Save this hand's receipt", tmp_path)
    assert checked.returncode == 1, checked.stdout + checked.stderr
    assert "Traceback" not in checked.stderr


def test_a_table_that_shows_another_card_than_was_opened_is_caught(server, new_page):
    table, _ = heads_up(server)
    own, other = (table.view(table.tokens[seat])["cards"][0] for seat in (0, 1))
    page = new_page()
    page.add_init_script(
        f"""const parse = JSON.parse;
        JSON.parse = (text) => {{
          const message = parse(text);
          if (message?.table?.cards?.[0] === "{own}") message.table.cards[0] = "{other}";
          return message;
        }};"""
    )
    page.goto(f"{table.link}#seat={table.tokens[0]}")
    expect(page.locator(".fair-warning")).to_contain_text("The table shows a card")


def test_a_password_makes_a_table_and_its_host_deletes_it(start_server, new_page):
    server = start_server("--password", "رمز 100%")
    page = new_page()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("More settings").click()
    page.get_by_text("For experts").click()
    page.get_by_label("Reveal the seed").check()
    page.get_by_role("button", name="Start a table").click()
    password = page.get_by_label("Password", exact=True)
    password.fill("guess")
    password.press("Enter")
    expect(page.get_by_text("That is not the room's password.")).to_be_visible()
    password.fill("رمز 100%")
    password.press("Enter")
    page.get_by_role("button", name="Menu").click()
    path = "/api/tables/" + page.url.rpartition("/")[2]
    assert server.http.get(path).json()["settings"]["revealSeed"]
    page.get_by_role("button", name="Delete this table and its history").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_role("button", name="Start a table")).to_be_visible()
    until(lambda: server.http.get(path).status_code == 404)


def test_the_home_page_loads_none_of_this_and_downloads_under_100_kb_in_persian(server, new_page):
    page, answers = new_page(locale="fa-IR"), []
    page.on("response", lambda response: answers.append(response))
    page.goto(server.url, wait_until="networkidle")
    assert not [answer.url for answer in answers if "fair" in answer.url]
    assert 50_000 < sum(each.request.sizes()["responseBodySize"] for each in answers) < 100_000
