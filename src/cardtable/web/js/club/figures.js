/** A poker player's figures, each with what it means, and tables of several players' figures. */

import { h } from "../dom.js";
import { num, t } from "../i18n.js";
import { percent, signed } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Share } from "./types.js" */

/** @typedef {Record<Share, number | null> & { bb100: number | null, showdowns: number }} Figures */

/** @type {Share[]} */
const SHARES = ["vpip", "pfr", "threeBet", "aggression"];
/** @type {Share[]} */
const SHOWDOWN_SHARES = ["wentToShowdown", "wonAtShowdown"];

/** @type {(key: string, value: Child) => HTMLElement} */
export const stat = (key, value) => figure(t(`club.stat.${key}`), t(`club.stat.${key}.note`), value);

/** @type {(value: number | null) => string} */
export const share = (value) => (value === null ? "–" : percent(value));

/** How somebody plays. @param {Figures} own */
export function playFigures(own) {
  return [
    stat("bb100", signed(Math.round(own.bb100 ?? 0))),
    ...SHARES.map((key) => stat(key, share(own[key]))),
    stat("showdowns", num(own.showdowns)),
    ...SHOWDOWN_SHARES.map((key) => stat(key, share(own[key]))),
  ];
}

/** @param {string} key @param {HTMLElement[]} rows */
export function section(key, rows) {
  return rows.length > 0 && h("section", h("h3", { class: "club-heading" }, t(key)), h("dl", rows));
}

/**
 * @param {string} name
 * @param {string} note
 * @param {Child} value
 */
export function figure(name, note, value) {
  return h(
    "div",
    { class: "club-row" },
    h("dt", name, h("small", { class: "muted" }, note)),
    h("dd", value),
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string[]} columns
 * @param {(HTMLElement | string)[][]} rows Each starts with whose it is.
 */
export function table(id, title, columns, rows) {
  if (rows.length === 0) return null;
  const heads = [title, ...columns.map((key) => t(`club.column.${key}`))];
  const lines = rows.map(([name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    ),
  );
  return h(
    "table",
    { class: "ledger", "data-standings": id },
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", lines),
  );
}
