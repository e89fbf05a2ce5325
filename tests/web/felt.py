"""Sitting at a table in the browser, and reading what the poker screen shows."""

from playwright.sync_api import expect

from tests.room import until

SIZES = [(390, 844), (1280, 800), (390, 664), (360, 640), (844, 390)]
# For text and for titles, narrow and then wide. A machine that lacks a family draws the next one.
FONTS = [
    ["Liberation Sans, Arial, sans-serif", "Liberation Serif, Times, serif"],
    ["DejaVu Sans, Verdana, sans-serif", "DejaVu Serif, Georgia, serif"],
]
# A screen that nobody is watching skips its rests.
UNWATCHED = "() => void Object.defineProperty(document, 'hidden', { value: true })"
_SET_FONT = """(families) => ["--font", "--font-display"].forEach((name, at) =>
  document.documentElement.style.setProperty(name, families[at] ?? ""))"""
_SETTLE = "for (const _ of [1, 2]) await new Promise(requestAnimationFrame)"
USE_FONT = f"async (families) => {{ ({_SET_FONT})(families); {_SETTLE} }}"

# Parts of the poker table that overlap or outgrow their place. legibility.py judges each by itself.
COLLISIONS = """() => {
  const screen = document.querySelector(".replay[open]") ?? document;
  const all = (selector) => [...screen.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }));
  const parts = all(`.seat-plate, .seat-tag, .playing-card, .bet, .felt-marker, .felt-caption > *,
    .felt-note > *, .poker-bar :is(button, input), .bar-status p:not(:empty)`);
  // Any card might have won, so all are measured as winners lie.
  if (document.querySelector(".result"))
    for (const card of all(".playing-card")) card.classList.add("lifted");
  const name = (part) => `${part.className} "${part.textContent}"`;
  const faults = [];
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    const room = part.closest(".felt-stage")?.getBoundingClientRect() ?? a;
    if (Math.max(room.left - a.left, a.right - room.right, room.top - a.top) > 0.5)
      faults.push(`${name(part)} leaves the table`);
    for (const other of parts.slice(index + 1)) {
      if (part.closest(".seat, .twin")?.contains(other)) continue;
      if (part.closest(".felt[tabindex]") && other.closest(".poker-bar")) continue;
      const b = other.getBoundingClientRect();
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5)
        faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const text of all(".seat-figure, .result-who, .result-hand, .poker-bar :is(button, .field)"))
    if (text.scrollWidth > text.clientWidth) faults.push(`${name(text)} is cut off`);
  for (const bet of all(".bet"))
    if (Math.max(bet.offsetWidth, bet.scrollWidth) > bet.parentElement.offsetWidth)
      faults.push(`${name(bet)} outgrows its spot`);
  return parts.length < 8 ? ["the table is not drawn"] : faults;
}"""
# The same in each font, and last in the system's. No frame is painted between, since that is slow.
FAULTS = f"""async () => {{
  {_SETTLE};
  return [...{FONTS}, []].flatMap((families) => {{
    ({_SET_FONT})(families);
    return ({COLLISIONS})().map((fault) => `${{fault}} in ${{families[0] ?? "the system's font"}}`);
  }});
}}"""


def sit(new_page, table, seat, screen="phone", motion="reduce"):
    page = new_page(screen, reduced_motion=motion)
    page.goto(f"{table.link}#seat={table.tokens[seat]}")
    return page


def heads_up(server, **settings):
    """A hand between two people that waits for ever, and the seat that is first to act."""
    table = server.table(seats=2, turnSeconds=0, **settings)
    table.join("Ada")
    table.join("Bo")
    table.start()
    return table, until(lambda: table.view()["hand"] and table.view())["toAct"]


def await_controls(page, table):
    """The buttons of the table's present turn, once they listen. A page may be a turn behind."""
    slots = page.locator(f".poker-bar[data-turn='{table.view()['turn']}'] .slots:visible")
    expect(slots).to_be_visible()
    expect(page.locator(".poker-bar")).to_have_attribute("aria-disabled", "false")
    return slots


def cards_in(page, selector):
    cards = page.locator(f"{selector} .playing-card")
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def expect_table(page, view):
    """The page shows this seat's view, with its own cards below everyone else's."""
    seat = view["you"]["seat"]
    for number, stack in enumerate(view["stacks"]):
        figure = page.locator(f".seat[data-seat='{number}'] .seat-figure")
        expect(figure).to_have_text(f"{stack:,}")
    expect(page.locator(".seat.to-act")).to_have_attribute("data-seat", str(view["toAct"]))
    own = f".seat[data-seat='{seat}']"
    until(lambda: cards_in(page, own) == view["cards"])
    until(lambda: cards_in(page, ".felt-board") == view["board"])
    assert not any(cards_in(page, f".seat:not({own})"))
    bottoms = page.locator(".seat").evaluate_all(
        "seats => seats.map((seat) => seat.getBoundingClientRect().bottom)"
    )
    assert bottoms.index(max(bottoms)) == seat


def own_view(table):
    """The view of the person to act."""
    return table.view(table.tokens[table.view()["toAct"]])
