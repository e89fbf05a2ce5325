"""`joinRelay`: who gets which seat, and what a tab is told when something goes wrong."""

import pytest

pytestmark = pytest.mark.browser

SCENE = {
    "DeckDealer": {"roomCode": "table-7", "playerCount": 3},
    "PokerTableDirector": {"hands": 2},
}
JOIN = "([url, options]) => world.joinRelay(url, options).then(at => at.seat, error => error.code)"


def load(page, playing=False):
    page.wait_for_function("window.load !== undefined")
    page.evaluate("([scene, playing]) => load(scene, playing)", [SCENE, playing])
    return page


def join(page, url, **options):
    return page.evaluate(JOIN, [url, options])


def heard(page, name):
    page.wait_for_function("name => events.some(event => event[0] === name)", arg=name)
    return [payload for event, payload in page.evaluate("events") if event == name]


@pytest.fixture
def new_tab(game, new_page):
    def open_tab(playing=False):
        page = new_page()
        page.goto(game)
        return load(page, playing)

    return open_tab


def test_a_reload_keeps_its_seat_and_a_duplicate_takes_another(game, new_tab, start_relay):
    url, first = start_relay().url, new_tab()
    assert join(first, url, seat=2) == 2
    # Like a duplicate, a tab that another opens starts with a copy of its sessionStorage.
    with first.expect_popup() as opened:
        first.evaluate("void open(location.href)")
    duplicate = opened.value
    duplicate.wait_for_url(game)
    assert duplicate.evaluate("Object.keys(sessionStorage).some(key => key.includes('ws:'))")
    load(duplicate, playing=True)
    assert join(duplicate, url, seat=2) == "seat-taken"
    assert join(duplicate, url, roomCode="table-8") == "wrong-room-code"
    assert join(duplicate, url) == 0
    assert join(duplicate, url) == "bad-request"
    [turn] = heard(first, "seat.turn")
    first.evaluate("intent => world.bus.emit('seat.intent', intent)", turn | {"action": "call"})
    heard(first, "seat.acted")
    first.reload()
    assert join(load(first, playing=True), url) == 2
    for tab in (first, duplicate):
        heard(tab, "table.stopped")
    assert heard(first, "hand.ended") == heard(duplicate, "hand.ended")
    assert heard(first, "lockstep.caughtUp")


def test_two_tabs_that_pick_one_seat_both_sit_down(new_tab, start_relay):
    url, tabs = start_relay().url, [new_tab(), new_tab()]
    # Each is told of an empty table, since the other is still busy with scrypt.
    for tab in tabs:
        tab.evaluate("url => void (window.joining = world.joinRelay(url))", url)
    assert sorted(tab.evaluate("joining")["seat"] for tab in tabs) == [0, 1]


def test_a_lost_relay_is_reported_and_tried_again(new_tab, start_relay):
    relay, tab = start_relay(), new_tab()
    port = relay.url.rpartition(":")[2]
    relay.kill()
    relay.wait()
    assert join(tab, relay.url) == "no-relay"
    assert join(tab, "friday") == "bad-request"
    relay = start_relay(port)
    assert join(tab, relay.url, seat=2) == 2
    [turn] = heard(tab, "seat.turn")
    relay.kill()
    heard(tab, "line.lost")
    tab.evaluate("intent => world.bus.emit('seat.intent', intent)", turn | {"action": "call"})
    relay = start_relay(port)
    heard(tab, "line.back")
    assert heard(tab, "seat.acted")[0] == {"seat": 2, "turn": 0, "action": "call"}
    # A relay keeps its games in memory, so a new one cannot go on with a game that has begun.
    relay.kill()
    relay.wait()
    start_relay(port)
    assert heard(tab, "lockstep.refused")[0]["code"] == "table-lost"
