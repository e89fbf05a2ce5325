/** The score sheet: a row for each hand of the match, and a column for each side. */

import { fill, h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { sideName, sidesOf, sidesOfResult } from "./sides.js";

/** @import { Match, Result, Table } from "../../types.js" */
/** @import { Side, Viewer } from "./sides.js" */

/** The server sends this many hands at most, so a full sheet may not begin with the first. */
const ROWS_SENT = 100;

const sheetBox = () =>
  h("div", { class: "score-sheet", role: "group", "aria-label": t("match.sheet"), tabindex: 0 });

/** The sheet of the match on the table. */
export function scoreSheet() {
  const element = sheetBox();
  return {
    element,
    /** @param {Table} table */
    update: (table) => fill(element, table.match && sheetTable(table.match, sidesOf(table))),
  };
}

/**
 * The sheet of a match that has ended.
 * @param {Result} result
 * @param {Viewer} you
 */
export function resultSheet(result, you) {
  const { sheet = [], scores = [], target = null, firstHand, lastHand } = result;
  const hands = sheet.length < ROWS_SENT ? sheet.length : lastHand - firstHand + 1;
  const element = sheetBox();
  fill(element, sheetTable({ sheet, scores, target, hands }, sidesOfResult(result, you)));
  return element;
}

/**
 * @param {Pick<Match, "sheet" | "scores" | "target" | "hands">} match
 * @param {Side[]} sides
 */
function sheetTable({ sheet, scores, target, hands }, sides) {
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
  const first = hands - sheet.length + 1;
  return h(
    "table",
    target ? h("caption", t("match.goal", { count: target })) : null,
    h("thead", h("tr", h("th", { scope: "col" }, t("match.hand")), heads)),
    h("tbody", sheet.map(({ points }, index) => row(num(first + index), points))),
    h("tfoot", row(t("match.total"), scores)),
  );
}
