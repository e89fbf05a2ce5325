"""A room that moves to a new host name, where no browser has a token."""

from playwright.sync_api import expect

from tests.cli.test_host_link import cardtable
from tests.room import until
from tests.web.test_room import button


def claim(page, link, name):
    page.goto(link)
    page.get_by_text("Already had a seat here?").click()
    page.locator(".claim button", has_text=name).click()
    return page.locator(".claim .claim-code").inner_text()


def token_of(page, table):
    script = "code => JSON.parse(localStorage['cardtable:/']).tables[code].token"
    return page.evaluate(script, table.code)


def test_the_host_and_two_guests_get_their_seats_back_and_a_stranger_does_not(
    start_server, new_page
):
    server = start_server()
    table = server.table(seats=3, turnSeconds=0)
    table.tokens[0] = table.post("/seats", {"name": "Ada"}, table.host).json()["token"]
    table.join("Bo")
    table.join("Cy")
    table.start()
    table.act("call")
    cards = [table.view(token)["cards"] for token in table.tokens.values()]

    server.stop()
    address = f"http://moved.localhost:{server.port}"
    made = cardtable("host-link", table.code, "--data", server.data, "--public-url", address)
    server.command += ["--public-url", address]
    server.start()
    link = f"{address}/t/{table.code}"

    pages = ada, bo, cy = new_page(), new_page(), new_page()
    ada.goto(made.stdout.strip())
    button(ada, "Take my seat back").click()
    stranger = new_page()
    codes = claim(stranger, link, "Bo"), claim(bo, link, "Bo"), claim(cy, link, "Cy")
    cy.reload()
    expect(cy.locator(".claim .claim-code")).to_have_text(codes[2])
    for code, answer in zip(codes, ("Refuse", *["Same code: give it back"] * 2), strict=True):
        button(ada.locator(".banner", has_text=code), answer).click()
    expect(ada.locator(".banner.claimed")).to_have_count(0)
    expect(stranger.get_by_text("The host said no")).to_be_visible()
    assert token_of(stranger, table) is None

    for seat, page in enumerate(pages):
        assert table.view(until(lambda page=page: token_of(page, table)))["cards"] == cards[seat]
    for old in (table.host, *table.tokens.values()):
        assert table.request("GET", "", old).status_code == 401
    expect(ada.get_by_text("their seat back")).not_to_have_count(0)
    view = table.view()
    button(pages[view["toAct"]], "Fold").click()
    until(lambda: table.view()["turn"] > view["turn"])
    assert view["hand"] == 1
