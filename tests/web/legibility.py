"""Whether a screen can be read and pressed, measured as it is rendered."""

import os
from contextlib import contextmanager
from pathlib import Path

SCREENS = [(320, 568), (390, 844), (750, 342), (1280, 800)]
LONG = bool(os.environ.get("CARDTABLE_LONG"))
SETTLE = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# A felt is laid out a frame after its room changes, so the waiting and the measuring are one call.
_MEASURE_AT_REST = f"""async (within) => {{
  const measure =
{_MEASURE};
  const sliding = [...document.querySelectorAll("dialog")].flatMap((one) => one.getAnimations());
  await Promise.allSettled(sliding.map((one) => one.finished));
  const room = () => [innerWidth, innerHeight, document.fonts.status,
    ...[...document.querySelectorAll(".view, .felt")].map((one) => one.offsetHeight)].join();
  for (let before; before !== (before = room()) || document.fonts.status === "loading"; )
    await ({SETTLE})();
  return measure(within);
}}"""


def faults(page, within="body"):
    """Small text, small or covered controls, and what is cut off. An open dialog is judged alone.

    Text that ends in an ellipsis is not cut off, so long as a few letters of it show.
    """
    return page.evaluate(_MEASURE_AT_REST, within)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLE)


def text_size(page, selector):
    """The rendered size, in pixels, of the smallest text that the selector finds."""
    return page.locator(f"{selector} >> visible=true").evaluate_all(
        """(all) => Math.min(...all.map((text) => {
          let size = parseFloat(getComputedStyle(text).fontSize);
          for (let one = text; one; one = one.parentElement) {
            const { a, b } = new DOMMatrix(getComputedStyle(one).transform);
            size *= Math.hypot(a, b);
          }
          return size;
        }))"""
    )


@contextmanager
def large_text(page):
    """The browser's own text size at 200%, as its settings would make it."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    page.wait_for_function("() => matchMedia(`(width < ${innerWidth / 24}em)`).matches")
    page.evaluate(SETTLE)
    yield
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16, "fixed": 13}})
    session.detach()
    page.evaluate(SETTLE)
