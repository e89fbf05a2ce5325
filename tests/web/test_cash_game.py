"""A cash game on the page: cents, buy-ins, bomb pots, rabbit hunts and settling up."""

import re

from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import await_controls, cards_in, heads_up, sit
from tests.web.test_fair import verify
from tests.web.test_night import choose
from tests.web.test_room import button

CENTS = {"chip": "0.01", "blinds": [25, 50], "stack": 2000}
# As on plain HTTP. What the browser copies is what is selected in the field that has the focus.
NO_CLIPBOARD = """delete Navigator.prototype.clipboard;
addEventListener("copy", ({ target: { value, selectionStart, selectionEnd } }) => {
  window.copied = value.slice(selectionStart, selectionEnd);
})"""


def plain(text):
    """Matches a line whatever marks of direction it has."""
    return re.compile("[\u2066-\u2069]*".join(map(re.escape, text)))


def test_a_host_types_cents_and_a_guest_chooses_a_buy_in(server, new_page):
    host = new_page()
    host.goto(server.url)
    host.get_by_text("More settings").click()
    typed = {"Your name": "Ada", "Small blind": ".25", "Big blind": "0,50", "Buy-in": "20"}
    for label, text in (typed | {"Largest buy-in": "50", "Table's name": "<b>Friday"}).items():
        host.get_by_label(label, exact=True).fill(text)
    host.get_by_label("Largest buy-in").press("Enter")
    expect(host.locator(".top-title")).to_contain_text("Blinds 0.25/0.50")
    expect(host.locator("h1")).to_have_text("<b>Friday")
    expect(host).to_have_title(plain("<b>Friday"))

    guest = new_page()
    guest.goto(host.url)
    guest.get_by_label("Your name").fill("Bo")
    buy_in = guest.get_by_label("Buy-in, from 20.00 to 50.00")
    for text, fault in [("50.01", "from 20.00 to 50.00"), ("30.005", "steps of 0.01")]:
        buy_in.fill(text)
        buy_in.press("Enter")
        expect(guest.locator(".fault:visible")).to_contain_text(fault)
    buy_in.fill("35.10")
    buy_in.press("Enter")
    path = f"/api/tables/{host.url.rsplit('/', 1)[1]}"
    until(lambda: server.http.get(path).json()["stacks"][:2] == [2000, 3510])


def test_money_is_bet_topped_up_and_settled_and_a_rabbit_hunt_is_proved(server, new_page, tmp_path):
    house = {"rabbit": True, "ante": 50, "bigBlindAnte": True, "maxBuyIn": 5000, "name": "Friday"}
    table, seat = heads_up(server, pace=5, **CENTS, **house)
    winner, loser = (table.view()["seats"][each]["name"] for each in (seat, 1 - seat))
    page = sit(new_page, table, seat)
    page.evaluate(NO_CLIPBOARD)
    slots = await_controls(page, table)
    expect(slots).to_contain_text("Call 0.25")
    page.get_by_label("Raise amount").fill("1.15")
    slots.locator(".raise").click()
    until(lambda: table.view()["bets"][seat] == 115)
    table.act("fold")
    expect(page.locator(".poker-bar")).to_contain_text("Rabbit hunt")
    expect(page.locator(".poker-bar")).to_have_attribute("aria-disabled", "false")
    button(page, "Rabbit hunt").click()
    expect(page.locator(".felt-board .rabbit")).to_have_count(5)
    table.command(table.host, "pause", on=True)
    expect(page.locator(".log")).to_contain_text("raises to 1.15")
    expect(page.locator(f".seat[data-seat='{seat}'] .seat-figure")).to_have_text("21.00")

    choose(page, "Top up")
    page.get_by_label("Amount, up to 29.00").fill("4.5")
    button(page, "Buy chips").click()
    expect(page.locator(".log")).to_contain_text("buys in for 4.50")
    choose(page, "Ledger")
    row = page.get_by_role("row", name=winner).get_by_role("cell")
    expect(row).to_have_text(["24.50", "25.50", "+1.00"])
    button(page, "Copy for a chat").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    assert page.evaluate("copied") == f"Friday: who pays whom\n{loser} pays {winner} 1.00"
    page.keyboard.press("Escape")

    table.command(table.host, "end")
    button(page, "Settle up").click()
    expect(page.locator(".settle-up li")).to_have_text(plain(f"{loser} pays {winner}1.00"))
    page.keyboard.press("Escape")
    assert_proved(page, tmp_path)


def test_a_bomb_pot_with_two_boards_is_shown_proved_and_replayed(server, new_page, tmp_path):
    table, seat = heads_up(server, bombPot=200, bombEvery=1, bombBoards=2, **CENTS)
    page = sit(new_page, table, seat)
    await_controls(page, table)
    expect(page.locator(".top-title")).to_contain_text("Bomb pot 2.00")
    expect(page.locator(".pot b")).to_have_text("4.00")
    table.command(table.host, "end")
    for _ in range(5):
        table.act("check")
    view = table.view()
    boards = view["board"] + view["secondBoard"]
    assert len(boards) == 10
    until(lambda: cards_in(page, ".felt-board") == boards)
    table.act("check")
    expect(page.locator(".log")).to_contain_text(plain("River, second board"))
    assert_proved(page, tmp_path)

    page.keyboard.press("Escape")
    choose(page, "Past hands")
    expect(page.locator(".hand-result")).to_have_text(re.compile(r"^\D*[02]\.00"))
    page.locator(".hand-row").click()
    expect(page.locator(".replay .seat-figure")).to_have_text(["20.00", "20.00"])
    page.keyboard.press("End")
    expect(page.locator(".replay .result-part")).to_contain_text("board")
    assert cards_in(page, ".replay .felt-board") == boards


def assert_proved(page, folder):
    page.locator(".seal").click()
    expect(page.locator(".fair-report li")).to_contain_text("Deck unchanged")
    expect(page.locator(".fair-warning")).to_be_hidden()
    checked = verify(page, "Save the receipt", folder)
    assert checked.returncode == 0, checked.stdout + checked.stderr
