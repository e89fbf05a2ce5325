/** What every match's screen shows: the score, who is waited for, and the state of a seat. */

import { openSheet } from "../../dialog.js";
import { fill, h, loadStyle } from "../../dom.js";
import { loadStrings, num, t } from "../../i18n.js";
import { scoreSheet } from "./sheet.js";
import { sideName, sidesOf } from "./sides.js";

/** @import { Seat, Table, TableEvent } from "../../types.js" */

await Promise.all([loadStyle("match"), loadStrings("match")]);

/** The newest score bar, and its sheet. @type {{ bar: HTMLElement, sheet: HTMLElement } | null} */
let onFelt = null;

/** The sheet for the menu. Beside a felt it is the score bar's, so that it gives nothing away. */
export function menuSheet() {
  return onFelt?.bar.isConnected ? { element: onFelt.sheet, update() {} } : scoreSheet();
}

/** A slim score, which opens the score sheet. */
export function scoreBar() {
  const sheet = scoreSheet();
  const onclick = () => openSheet(t("match.sheet"), sheet.element);
  const element = h("button", { class: "score-bar", title: t("match.sheet"), onclick });
  element.hidden = true;
  onFelt = { bar: element, sheet: sheet.element };
  let shown = "";
  return {
    element,
    /**
     * Shows the score as it stood before a message's events, which the felt is about to play.
     * @param {Table} table
     * @param {TableEvent[]} events
     */
    before(table, events) {
      const { match, payoffs } = table;
      if (!payoffs) return this.update(table);
      if (!match || !events.some(({ type }) => type === "hand")) return;
      const last = match.sheet.at(-1)?.points ?? [];
      const scores = match.scores.map((score, side) => score - (last[side] ?? 0));
      const earlier = { scores, sheet: match.sheet.slice(0, -1), hands: match.hands - 1 };
      this.update({ ...table, match: { ...match, ...earlier } });
    },
    /** @param {Table} table */
    update(table) {
      const { match } = table;
      element.hidden = !match;
      if (!match) return;
      sheet.update(table);
      const sides = sidesOf(table);
      const state = JSON.stringify([sides, match.scores, match.target]);
      if (state === shown) return;
      shown = state;
      const scores = sides.map(({ side, label, mine }) =>
        h(
          "span",
          { class: mine ? "score-side mine" : "score-side" },
          sideName(label),
          h("b", num(match.scores[side] ?? 0)),
        ),
      );
      const target = match.target ? h("small", t("match.target", { target: match.target })) : null;
      fill(element, h("span", { class: "sr-only" }, t("match.sheet")), scores, target);
    },
  };
}

/**
 * Whose turn it is and why it may take a while, or nothing between turns.
 * @param {Table} table
 */
export function waitingLine({ status, toAct, seats, you }) {
  if (status === "paused") return t("match.paused");
  if (status === "waiting") return t("match.short");
  const seat = toAct === null ? null : seats[toAct];
  if (!seat) return "";
  const { name } = seat;
  if (seat.covered) return t(toAct === you.seat ? "match.covered.you" : "match.covered", { name });
  if (toAct === you.seat) return t("match.turn.yours");
  return t(isMissing(seat) ? "match.turn.dropped" : "match.turn", { name });
}

/**
 * @param {Seat | null} seat
 * @returns {{ text: string, tone: "covered" | "dropped" } | null}
 */
export function seatTag(seat) {
  if (seat?.covered) return { text: t("match.tag.covered"), tone: "covered" };
  return isMissing(seat) ? { text: t("match.tag.dropped"), tone: "dropped" } : null;
}

/**
 * Whether this is a person who has gone, and for whom no bot plays yet.
 * @param {Seat | null} seat
 */
export function isMissing(seat) {
  return seat !== null && !seat.bot && !seat.covered && (seat.dropped || !seat.present);
}
