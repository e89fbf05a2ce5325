"""The page and a bot behind a load balancer, while nodes and the database come and go."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from queue import SimpleQueue

from playwright.sync_api import expect

from tests.client.test_seat import Recorder, begin
from tests.room import until
from tests.site import site
from tests.web.felt import heads_up, sit

# Keeps every toast, however short its life.
TOASTS = """() => {
  window.toasts = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      if (node.className === "toast") toasts.push(node.textContent);
  }).observe(document.body, { childList: true, subtree: true });
}"""
BAD_GATEWAY = {"status": 502, "body": "<h1>Bad Gateway</h1>"}


def refusal(code):
    return {"error": {"code": code, "message": code}}


def watched(page):
    expect(page.locator(".log")).to_contain_text("big blind")
    page.evaluate(TOASTS)
    return page


def tap(page):
    page.locator(".stage[aria-busy=false] .slots .call").click()


def moves(page):
    return page.locator(".log li:is([data-type=call], [data-type=check])")


@contextmanager
def frozen(node):
    node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        node.process.send_signal(signal.SIGCONT)


class HeldBot(Recorder):
    """Plays a hand of Pasur at a table of its own. Each of its first moves waits to be let go."""

    def __init__(self, front, held):
        super().__init__(*[self._wait] * held)
        self._let_go = SimpleQueue()
        self.table = front.table("pasur", pace=0.001, turnSeconds=0)
        self.game = begin(self.table.link, self, hands=1, think_seconds=120)
        until(lambda: self.table.view()["seats"][0])
        self.table.start(fill="random")
        until(lambda: self.views)

    def _wait(self, view):
        self._let_go.get(timeout=120)
        return view.legal[0]

    @contextmanager
    def moving(self):
        asked = len(self.views)
        self._let_go.put(None)
        yield
        until(lambda: len(self.views) > asked, seconds=60)


class Lines:
    """Stands between a page and its sockets. The next ones are ended with `refusals`.

    One that is `stalled` passes only pongs, like a node that has lost the database.
    """

    def __init__(self, page):
        self.opened, self.refusals, self.stalled = [], [], []
        page.route_web_socket("**/socket", self._open)

    def _open(self, line):
        self.opened.append(line)
        if self.refusals:
            code = self.refusals.pop(0)
            line.on_message(lambda _: (line.send(error_text(code)), line.close()))
        else:
            line.connect_to_server().on_message(lambda text: self._pass(line, text))

    def _pass(self, line, text):
        if line not in self.stalled or '"pong"' in text[:16]:
            line.send(text)


def error_text(code):
    return json.dumps({"type": "error", **refusal(code)})


def sit_behind_lines(new_page, table, seat):
    page = new_page("desktop", reduced_motion="reduce")
    lines = Lines(page)
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    return watched(page), lines


def test_a_hand_outlasts_restarts_of_every_node_a_frozen_one_and_the_databases_absence(
    tmp_path, postgres, url, missing, new_page
):
    with site(tmp_path, url, missing, nodes=2) as front:
        table, first = heads_up(front)
        bot = HeldBot(front, held=4)
        pages = [watched(sit(new_page, table, seat, "desktop")) for seat in (first, 1 - first)]
        table.command(table.host, "end")
        # Heads-up, whoever is first before the flop is last after it.
        turns = enumerate([pages[0], pages[1], *[pages[1], pages[0]] * 3], start=1)

        def play(meanwhile=lambda page: None):
            count, page = next(turns)
            tap(page)
            meanwhile(page)
            for page in pages:
                expect(moves(page)).to_have_count(count)

        def bring_database_back(page):
            try:
                expect(page.get_by_text("Reconnecting")).to_be_visible()
            finally:
                postgres.start()

        for number, node in enumerate(front.nodes):
            table.at(node).command(table.host, "chat", text=f"before {number}")
            node.stop()
            table.at(front.nodes[1 - number]).command(table.host, "chat", text=f"during {number}")
            with bot.moving():
                play()
            node.start()
        # The last restart left everyone on the first node.
        with frozen(front.nodes[0]), bot.moving():
            play()
        postgres.stop()
        with bot.moving():
            play(bring_database_back)
        for _ in range(4):
            play()

        assert bot.game.result(60) == 1
        assert [len(view.cards) for view in bot.views] == [4, 3, 2, 1] * 6
        for page in pages:
            said = ["before 0", "during 0", "before 1", "during 1"]
            expect(page.locator(".chat-lines li p")).to_have_text(said)
            expect(page.locator(".log [data-type=ending]")).to_have_count(1)
            expect(page.locator(".reconnecting")).to_be_empty()
            expect(page.locator(".seal")).to_have_attribute("data-state", "ok")
            assert page.evaluate("toasts") == []
        page.locator(".seal").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save the receipt").click()
    receipt = download.value.path()
    assert [e["type"] for e in json.loads(receipt.read_text())["events"]].count("check") == 7
    subprocess.run([sys.executable, "-m", "cardtable", "verify", receipt], check=True)


def test_a_load_and_a_tap_are_tried_again_quietly_and_chat_is_sent_once(server, new_page):
    table, first = heads_up(server)
    page, chats = new_page("desktop", reduced_motion="reduce"), []

    def answer_is_lost(route):
        route.fetch()
        route.fulfill(**BAD_GATEWAY)

    def refuse_chat(route):
        if route.request.post_data_json["type"] != "chat":
            return route.continue_()
        chats.append(route)
        return route.fulfill(**BAD_GATEWAY)

    failures = [
        lambda route: route.abort(),
        lambda route: route.fulfill(**BAD_GATEWAY),
        lambda route: route.fulfill(status=503, json=refusal("try-again")),
    ]
    # The route that is added last is met first.
    page.route("**/actions", answer_is_lost, times=1)
    for fail in failures:
        for path in "api/room", f"api/tables/{table.code}", "actions":
            page.route(f"**/{path}", fail, times=1)
    page.route("**/commands", refuse_chat)
    page.goto(f"{table.link}#seat={table.tokens[first]}")
    turn = table.view()["turn"]
    tap(watched(page))
    expect(moves(page)).to_have_count(1)
    expect(page.locator(".reconnecting")).to_be_empty()
    assert (table.view()["turn"], page.evaluate("toasts")) == (turn + 1, [])
    page.locator(".chat input").fill("hello")
    page.keyboard.press("Enter")
    expect(page.locator(".chat input")).to_have_value("hello")
    assert (len(chats), len(page.evaluate("toasts"))) == (1, 1)


def test_a_table_opens_by_itself_when_the_database_is_back(server, new_page):
    table, _ = heads_up(server)
    page, path = new_page(), f"**/api/tables/{table.code}"
    page.add_init_script("const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms / 10)")
    page.route(path, lambda route: route.fulfill(status=503, json=refusal("try-again")))
    page.goto(table.link)
    expect(page.get_by_role("heading")).to_have_text("The room needs a moment")
    page.unroute(path)
    expect(page.locator(".top-bar")).to_contain_text("Hand 1")


def test_refused_and_stalled_sockets_are_replaced_with_no_toast_or_lost_chat(server, new_page):
    table, first = heads_up(server)
    page, lines = sit_behind_lines(new_page, table, first)
    # More lines than a new socket is told, shared out to stay within the limit on chat.
    said = [f"line {number}" for number in range(33)]
    for text, token in zip(said[:-1], [*table.tokens.values()] * 16, strict=True):
        table.command(token, "chat", text=text)
    expect(page.locator(".chat-lines li")).to_have_count(32)
    lines.refusals = ["try-again", "unreadable-table"]
    lines.opened[0].close()
    table.command(table.host, "chat", text=said[-1])
    expect(page.locator(".chat-lines li p")).to_have_text(said)
    assert (lines.refusals, page.evaluate("toasts")) == ([], [])

    lines.stalled = list(lines.opened)
    tap(page)
    expect(moves(page)).to_have_count(1)
