"""As a browser draws it, nothing in a layout's picture is cut off."""

from cardtable.core.layout import build_layout
from cardtable.core.layout.picture import layout_svg

COUNTS = [(0, 0, 0), (2, 5, 1), (2, 5, 9), (7, 0, 6), (13, 0, 3), (52, 52, 0), (1, 0, 51)]
OUTSIDE = """(svg) => {
  const [all, view] = [svg.getBBox(), svg.viewBox.baseVal];
  return Math.max(view.x - all.x, view.y - all.y, all.width - view.width, all.height - view.height);
}"""


def test_everything_is_inside_the_view_box(new_page):
    page = new_page("desktop")
    for counts in COUNTS:
        for title in ("", "Wide " * 100):
            page.set_content(layout_svg(build_layout(*counts, seed=1), title))
            assert page.locator("svg").evaluate(OUTSIDE) < 0.01, (counts, title)
