"""What the page asks of a phone: a place on its home screen, light, sound and notifications."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.room import until
from tests.web.test_night import choose
from tests.web.test_room import button, expect_own_seat, heads_up

# A browser without a window is never hidden, has no screen to keep awake and shows no notification.
PHONE = """
window.seen = { locks: 0, asked: 0, sockets: 0, bursts: 0, shown: [] };
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
navigator.wakeLock.request = async () => (seen.locks++, { release: () => seen.locks-- });
Object.defineProperty(Notification, "permission", { get: () => window.answer ?? "default" });
Notification.requestPermission = async () => (seen.asked++, Notification.permission);
Object.assign(ServiceWorkerRegistration.prototype, {
  async showNotification(title, { body }) { if (this.active) seen.shown.push([title, body]); },
  getNotifications: async () => [{ close: () => seen.shown.pop() }],
});
for (const [name, count] of [["WebSocket", "sockets"], ["AudioBufferSourceNode", "bursts"]]) {
  window[name] = class extends window[name] {
    constructor(...given) { super(...given); seen[count]++; }
  };
}
"""
INSTALLED = """
const match = matchMedia;
window.matchMedia = (query) => match(query.replace("standalone", "browser"));
"""


def seated(server, new_page):
    """The page of the player who is not to act."""
    table, _ = heads_up(server)
    page = new_page()
    page.add_init_script(PHONE)
    page.goto(f"{table.link}#seat={table.tokens[1 - table.view()['toAct']]}")
    expect(page.locator(".log")).to_contain_text("big blind")
    return table, page


def expect_seen(page, name, value):
    until(lambda: page.evaluate(f"seen.{name}") == value)


def test_browser_takes_the_manifest_and_its_icons_under_a_prefix(start_server, new_page):
    room = start_server("--public-url", "https://cards.example/games/room")
    home, page = f"{room.url}/games/room/", new_page()
    page.goto(home)
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = read["manifest"]
    assert (read["errors"], manifest["startUrl"], manifest["scope"]) == ([], home, home)
    for_ios = urljoin(home, page.locator("[rel=apple-touch-icon]").get_attribute("href"))
    icons = [for_ios, *(icon["url"] for icon in manifest["icons"])]
    widths = {int.from_bytes(room.http.get(url).content[16:20]) for url in icons}
    assert widths == {180, 192, 512}


def test_installed_app_reaches_a_seat_by_a_pasted_link(server, new_page):
    table = server.table()
    link, page = f"{table.link}#seat={table.join('Ada')}", new_page()
    page.add_init_script(INSTALLED)
    page.goto(server.url)
    page.get_by_label("The table's link").fill(f"{server.url}/other/t/{table.code}")
    button(page, "Open the table").click()
    expect(page.get_by_text("not a link to a table in this room")).to_be_visible()
    page.get_by_label("The table's link").fill(f"My seat: {link} ")
    button(page, "Open the table").click()
    expect_own_seat(page, "Ada")


def test_screen_stays_awake_only_while_playing_in_sight(server, new_page):
    table, page = seated(server, new_page)
    expect_seen(page, "locks", 1)
    for hidden in (True, False):
        page.evaluate("hide", hidden)
        expect_seen(page, "locks", int(not hidden))
    for paused in (True, False):
        table.command(table.host, "pause", on=paused)
        expect_seen(page, "locks", int(not paused))
    page.locator(".to-home").click()
    expect_seen(page, "locks", 0)


def test_turn_is_notified_once_allowed_and_withdrawn_on_return(server, new_page):
    table, page = seated(server, new_page)
    choose(page, "Preferences")
    switch = page.get_by_label("Notify me")
    expect(switch).not_to_be_checked()
    assert page.evaluate("seen.asked") == 0
    switch.click()
    expect(page.get_by_text("did not allow notifications")).to_be_visible()
    expect(switch).not_to_be_checked()
    page.evaluate("window.answer = 'granted'")
    switch.click()
    until(lambda: '"notify":true' in page.evaluate("Object.values(localStorage).join()"))
    page.evaluate("hide(true)")
    table.act("call")
    until(lambda: page.evaluate("seen.shown.length"))
    [[title, body]] = page.evaluate("seen.shown")
    assert ("your turn" in title.lower(), body) == (True, "Texas hold'em")
    page.evaluate("hide(false)")
    expect_seen(page, "shown", [])
    page.reload()
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_page_that_has_slept_tries_a_new_socket_without_waiting(server, new_page):
    table, page = seated(server, new_page)
    away = """(ms) => {
      const [before, now] = [seen.sockets, Date.now];
      hide(true);
      Date.now = () => now() + ms;
      hide(false);
      Date.now = now;
      return seen.sockets - before;
    }"""
    assert page.evaluate(away, 60_000) == 1
    table.act("call")
    expect(button(page, "Check")).to_be_visible()


def test_chips_are_heard_until_they_are_muted(server, new_page):
    table, page = seated(server, new_page)
    choose(page, "Preferences")
    assert page.evaluate("seen.bursts") == 0
    table.act("call")
    expect_seen(page, "bursts", 3)
    page.get_by_label("Cards and chips").uncheck()
    table.act("check")
    expect(page.locator(".log")).to_contain_text("Flop", ignore_case=True)
    assert page.evaluate("seen.bursts") == 3
