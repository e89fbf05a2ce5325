/** The score sheet: a row for each hand of the match, and a column for each side. */

import { fill, h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { sideName, sidesOf } from "./sides.js";

/** @import { Table } from "../../types.js" */

/** The server sends this many hands at most, so a full sheet may not begin with the first. */
const ROWS_SENT = 100;

export function scoreSheet() {
  const element = h("div", {
    class: "score-sheet",
    role: "group",
    "aria-label": t("match.sheet"),
    tabindex: 0,
  });
  return {
    element,
    /** @param {Table} table */
    update(table) {
      const { match } = table;
      if (!match) return fill(element);
      const sides = sidesOf(table);
      /** @type {(title: string, points: number[]) => HTMLElement} */
      const row = (title, points) =>
        h(
          "tr",
          h("th", { scope: "row" }, title),
          sides.map(({ side }) =>
            h("td", { class: points[side] ? null : "muted" }, h("bdi", num(points[side] ?? 0))),
          ),
        );
      const heads = sides.map(({ label, names }) =>
        h("th", { scope: "col" }, sideName(label), label !== names && h("small", sideName(names))),
      );
      const whole = match.sheet.length < ROWS_SENT;
      const hands = match.sheet.map(({ hand, points }, index) =>
        row(num(whole ? index + 1 : hand), points),
      );
      fill(
        element,
        h(
          "table",
          match.target ? h("caption", t("match.goal", { count: match.target })) : null,
          h("thead", h("tr", h("th", { scope: "col" }, t("match.hand")), heads)),
          h("tbody", hands),
          h("tfoot", row(t("match.total"), match.scores)),
        ),
      );
    },
  };
}
