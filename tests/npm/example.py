"""Drives the page of `make scene`."""

from urllib.parse import urlencode

from playwright.sync_api import expect

SMALL = (360, 240)
LOADING = 90_000
# The page sets `game` before its first event. While `playing()` holds, this checks and calls.
WATCH = """
window.heard = {};
window.playing = () => false;
window.moves = 0;
let game;
Object.defineProperty(window, "game", {
  get: () => game,
  set(value) {
    game = value;
    game.scene.getEngine().setHardwareScalingLevel(10); // Software draws each pixel dearly.
    game.bus.tap((name, payload) => (heard[name] ??= []).push(payload));
  },
});
window.hand = () => Number(document.querySelector(".ct-table").dataset.hand);
window.cards = () => {
  const m = game.scene.getTransformMatrix().m;
  const height = ({ x, y, z }) =>
    (x * m[1] + y * m[5] + z * m[9] + m[13]) / (x * m[3] + y * m[7] + z * m[11] + m[15]);
  return game.scene.meshes
    .filter((mesh) => mesh.name.startsWith("card.") && mesh.isEnabled())
    .sort((a, b) => height(a.absolutePosition) - height(b.absolutePosition))
    .map((mesh) => mesh.metadata.face);
};
setInterval(() => {
  const button = document.querySelector("[data-action=check], [data-action=call]");
  if (button && playing()) moves++, button.click();
}, 10);
"""


def open_example(new_page, address, **link):
    page = new_page(SMALL)
    page.add_init_script(WATCH)
    visit(page, address, **link)
    return page


def visit(page, address, **link):
    page.goto("about:blank")
    page.goto(f"{address}#{urlencode({'speed': 'Infinity', **link})}")


def hear(page, name, count=1):
    """The payloads of the event `name`, once there are `count`."""
    enough = f"heard['{name}']?.length >= {count}"
    page.wait_for_function(f"{enough} || !fault.hidden", polling=50, timeout=LOADING)
    assert page.evaluate(enough), page.locator("#fault").inner_text()
    return page.evaluate(f"heard['{name}']")


def play_while(page, condition):
    page.evaluate(f"void (playing = () => {condition})")


def cards_from_the_bottom(page):
    """The faces of the cards as they lie on the screen, lowest first. A hidden one is `None`."""
    page.wait_for_function("game.table.idle")
    return page.evaluate("cards()")


def expect_fault(page, text):
    expect(page.locator("#fault")).to_contain_text(text, timeout=LOADING)
    expect(page.locator("#fault")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
