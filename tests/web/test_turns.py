"""On every screen a turn is answered once, whether its reply or the next table comes first."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import UNWATCHED, await_controls, heads_up, own_view
from tests.web.test_plain import HEARTS

# Holds back tables or replies.
SLOW_LINE = """
  const [wait, ask] = [setTimeout, fetch];
  const hearing = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  window.line = { sent: 0, replied: 0 };
  window.hold = (what) => (line[what] = new Promise((resolve) => (line.release = resolve)), null);
  fetch = async (url, options) => {
    if (!String(url).endsWith("/actions")) return ask(url, options);
    const first = ++line.sent === 1;
    const reply = await ask(url, options);
    const body = await reply.text();
    if (first) await line.reply;
    wait(() => line.replied++, 50);
    return new Response(body, reply);
  };
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      hearing.set.call(this, hear && (async (message) => {
        line.turn = JSON.parse(message.data).table?.turn ?? line.turn;
        await line.tables;
        hear(message);
      }));
    },
  });
"""
# Long timers never ring, so the page does not mend the line itself.
PATIENT = "setTimeout = (then, ms) => wait(then, ms >= 1000 ? 1e6 : ms)"
ASKING = ".hokm-line.yours, .pasur-prompt.asking, .plain-bar.your-turn"
CHOSEN = "[...document.querySelectorAll('.stage [aria-pressed=true]')].map((it) => it.ariaLabel)"


@pytest.fixture(params=["holdem", "hokm", "pasur", "hearts"])
def table(request, server, start_server):
    """Four people, past any naming of trump or passing of cards."""
    if request.param == "hearts":
        server = start_server("--plugin", str(HEARTS))
    table = server.table(request.param, seats=4, turnSeconds=0)
    for name in ("Ada", "Bo", "Cy", "Di"):
        table.join(name)
    table.start()
    until(lambda: table.view()["hand"])
    while (action := plainest(table)).startswith(("trump", "pass")):
        table.act(action)
    return table


@pytest.fixture
def page(new_page, table):
    return sit_to_act(new_page, table)


def sit_to_act(new_page, table):
    """The page of the seat that is to act, on a line that the test can hold."""
    page = new_page("desktop", reduced_motion="reduce")
    page.add_init_script(f"{SLOW_LINE}; {PATIENT}; ({UNWATCHED})()")
    page.goto(f"{table.link}#seat={table.tokens[table.view()['toAct']]}")
    return page


def plainest(table):
    return next(action for action in own_view(table)["legal"] if action != "fold")


def prepare(page, table):
    """Does all of the plainest move but its last tap, and gives what that tap is on."""
    view = own_view(table)
    if view["family"] == "poker":
        return await_controls(page, table).locator(".call")
    expect(page.locator(".hand-card")).to_have_count(len(view["cards"]))
    expect(page.locator(ASKING)).to_be_visible()
    _, card, *taken = plainest(table).split()
    held = page.locator(f".hand-card[data-card='{card}']")
    held.press("Enter")
    for one in taken[1:]:
        if (pooled := page.locator(f".pool-card[data-card='{one}'][aria-pressed=false]")).count():
            pooled.press("Enter")
    return held


def tap_and_come_round(page, table):
    """Makes a move on the page. The others then play until its seat is to act again."""
    view = table.view()
    prepare(page, table).press("Enter")
    until(lambda: table.view()["turn"] > view["turn"])
    while table.view()["toAct"] != view["toAct"]:
        table.act(plainest(table))


def test_while_the_next_table_is_late_the_screen_is_busy_and_sends_nothing_more(page, table):
    last = prepare(page, table)
    page.evaluate("hold('tables')")
    last.press("Enter")
    page.wait_for_function("() => line.replied === 1")
    for _ in range(2):
        last.press("Enter")
    chosen = page.evaluate(CHOSEN)
    for other in page.locator(".hand-card:last-child, .hand-card:first-child, .pool-card").all():
        other.dispatch_event("click")
        assert page.evaluate(CHOSEN) == chosen
    assert page.evaluate("line.sent") == 1
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "true")
    page.evaluate("line.release()")
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")


@pytest.mark.parametrize("reply", ["is still out", "comes between two taps"])
def test_a_late_reply_does_not_spoil_the_next_turn(page, table, reply):
    page.evaluate("hold('reply')")
    tap_and_come_round(page, table)
    turn, last = table.view()["turn"], prepare(page, table)
    if reply == "comes between two taps":
        page.evaluate("line.release()")
        page.wait_for_function("() => line.replied === 1")
    last.press("Enter")
    assert page.evaluate("line.sent") == 2
    until(lambda: table.view()["turn"] > turn)


def test_a_raise_leaves_no_focus_for_a_turn_that_comes_in_the_same_frame(new_page, server):
    table, seat = heads_up(server)
    page = sit_to_act(new_page, table)
    await_controls(page, table)
    page.evaluate("hold('tables')")
    page.keyboard.type("r13\n")
    until(lambda: table.view()["bets"][seat] == 13)
    table.act("raise 40")
    page.wait_for_function("turn => line.turn === turn", arg=table.view()["turn"])
    page.evaluate("line.release()")
    await_controls(page, table)
    page.keyboard.press("c")
    assert page.evaluate("line.sent") == 2
    until(lambda: table.view()["pot"] == 80)


def test_a_turn_that_a_restored_room_has_lost_can_be_answered_again(new_page, start_server):
    server = start_server()
    table, seat = heads_up(server)
    page = new_page(reduced_motion="reduce")
    page.add_init_script(SLOW_LINE)
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    call, turn = prepare(page, table), table.view()["turn"]
    backup = server.data.with_name("backup")
    command = [sys.executable, "-m", "cardtable", "backup", backup, "--data", server.data]
    subprocess.run(command, check=True)
    page.evaluate("hold('tables')")
    call.click()
    page.wait_for_function("() => line.replied === 1")
    server.stop()
    backup.replace(server.data / "cardtable.sqlite3")
    page.evaluate("line.tables = null")
    server.start()
    assert table.view()["turn"] == turn
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
    prepare(page, table).click()
    until(lambda: table.view()["turn"] > turn)
