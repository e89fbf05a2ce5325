/** The line above a tournament's felt: the level, the time that it has left, and the next blinds. */

import { h } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { night, soon, stakeName } from "../families/poker.js";

/** @import { Table } from "../../types.js" */

/**
 * A table's `tournament`. Only a sit-and-go's has `prizes`, and only one of many tables a `code`.
 * @typedef {object} Progress
 * @property {number} level
 * @property {number[]} nextBlinds
 * @property {number | null} handsLeft
 * @property {number} [secondsLeft]
 * @property {number[]} [prizes]
 * @property {string} code
 * @property {number} table
 * @property {boolean} final
 * @property {number | null} endsAt
 * @property {"paused" | "break" | "deal" | "final-table" | null} held
 * @property {boolean} handForHand
 */

const TICK_MS = 250;

/** @param {Table} table */
export const progress = (table) => /** @type {Table & { tournament: Progress }} */ (table).tournament;

/** @param {Pick<Progress, "table" | "final">} where */
export const tableName = ({ table, final }) => t(final ? "seat.final" : "seat.table", { table });

/**
 * Minutes and seconds, which keep themselves up to date for as long as they are on the page.
 * @param {() => number} secondsLeft
 */
export function countdown(secondsLeft) {
  const element = h("span", { class: "countdown", role: "timer", dir: "ltr" });
  function draw() {
    const left = Math.max(0, Math.ceil(secondsLeft()));
    const text = [Math.floor(left / 60), left % 60]
      .map((part, at) => part.toLocaleString(language(), { minimumIntegerDigits: at + 1 }))
      .join(":");
    if (element.textContent !== text) element.textContent = text;
    setTimeout(() => element.isConnected && draw(), TICK_MS);
  }
  draw();
  return element;
}

/**
 * @param {Table} table
 * @param {HTMLElement | null} clock
 */
export function levelLine(table, clock) {
  const { settings, limit = settings.limit } = night(table);
  const { level, nextBlinds, handsLeft } = progress(table);
  const what = stakeName(limit === "fixed" ? "fixed" : "blinds", nextBlinds, settings.chip);
  const next = handsLeft === null ? t("seat.next", { what }) : soon(what, handsLeft);
  return [t("tournament.level", { level }), ...(clock ? [clock] : []), next];
}
