import json
import re

from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import await_controls, cards_in, expect_table, heads_up

CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b|_of_")


def test_two_browsers_play_a_hand_and_no_card_crosses_the_socket(server, new_page):
    table, _ = heads_up(server, sharedSeed=True, pace=5)
    frames, pages = [], {}
    for seat, token in table.tokens.items():
        page = pages[seat] = new_page(reduced_motion="reduce")
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.goto(f"{table.link}#seat={token}")
        expect(page.get_by_text("a determined friend could peek")).to_be_visible()
    while (view := table.view())["toAct"] is not None:
        page = pages[view["toAct"]]
        expect_table(page, table.view(table.tokens[view["toAct"]]))
        await_controls(page, table)
        page.locator(".slots .call").click()
        until(lambda: table.view()["turn"] > view["turn"])
    winner = view["awards"][0]["seat"]
    for page in pages.values():
        expect(page.locator(".result")).to_be_visible()
        assert cards_in(page, f".seat[data-seat='{winner}']") == view["hands"][winner]
    assert sum("deck" in json.loads(frame) for frame in frames) > 10
    assert not [frame for frame in frames if CARD.search(frame)]


def test_the_seed_goes_to_no_spectator_and_to_nobody_at_an_ordinary_table(server):
    shared, _ = heads_up(server, sharedSeed=True)
    private, _ = heads_up(server)
    with shared.socket(shared.tokens[0]) as seat:
        seed = seat.receive()["deck"]["seed"]
    queued = server.table(seats=2, sharedSeed=True)
    queued.join("Ada")
    queued.start(fill="casual")
    for table, token in [
        (shared, None),
        (shared, shared.host),
        (private, private.tokens[0]),
        (queued, queued.join("Bo")),
    ]:
        with table.socket(token) as socket:
            assert "deck" not in socket.receive()
    assert seed not in json.dumps(shared.view())


def test_a_host_chooses_a_shared_seed_on_the_home_page(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("More settings").click()
    expect(page.get_by_label("Shared seed")).to_be_hidden()
    page.get_by_text("For experts").click()
    page.get_by_label("Shared seed").check()
    page.get_by_role("button", name="Start a table").click()
    expect(page.locator(".seed-note")).to_be_visible()
