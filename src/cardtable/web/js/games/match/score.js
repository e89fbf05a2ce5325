/** What every match's screen shows: the score, who is waited for, and the state of a seat. */

import { openSheet } from "../../dialog.js";
import { fill, h, loadStyle } from "../../dom.js";
import { loadStrings, num, t } from "../../i18n.js";
import { scoreSheet } from "./sheet.js";
import { sideName, sidesOf } from "./sides.js";

/** @import { Seat, Table } from "../../types.js" */

await Promise.all([loadStyle("match"), loadStrings("match")]);

/** A slim score, which opens the score sheet. */
export function scoreBar() {
  const sheet = scoreSheet();
  const onclick = () => openSheet(t("match.sheet"), sheet.element);
  const element = h("button", { class: "score-bar", title: t("match.sheet"), onclick });
  element.hidden = true;
  let shown = "";
  return {
    element,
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
