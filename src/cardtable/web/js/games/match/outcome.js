/** The end of a match: who won, the score sheet, and the hands to keep. */

import { h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { saveAllHands } from "../../replay/requests.js";
import { resultsButton } from "../../room/results/button.js";
import { attempt } from "../../room/words.js";
import { resultSheet } from "./sheet.js";
import { sidesOf, sidesOfResult } from "./sides.js";
import { teams } from "./teams.js";

/** @import { Result, Table } from "../../types.js" */
/** @import { Visit } from "../../room/table/visit.js" */
/** @import { Viewer } from "./sides.js" */

// A table that has since changed to poker lists its matches too.
await Promise.all([loadStyle("match"), loadStrings("match")]);

/**
 * A stored result: who won, and the score sheet with its totals.
 * @param {Result} result
 * @param {Viewer} you
 */
export function matchResult(result, you) {
  const verdict = h("p", { class: "match-verdict" }, whoWon(result, you));
  return h("div", { class: "stack outcome" }, verdict, resultSheet(result, you));
}

/**
 * @param {Visit} visit
 * @param {Table} table
 */
export function outcome(visit, table) {
  const { finalResult: result, you } = table;
  const save = () => attempt(saveAllHands({ code: visit.code, token: visit.tokens().token }));
  const change = () => visit.sheets.open(t("match.partners"), () => teams(visit));
  // A move takes everyone back to the lobby, so here it is the host who begins.
  const partnered = you.host && sidesOf(table).some(({ seats }) => seats.length > 1);
  const element = h(
    "div",
    { class: "stack outcome" },
    result && resultSheet(result, you),
    h(
      "div",
      { class: "button-row" },
      result && h("button", { class: "button quiet", onclick: save }, t("match.download")),
      table.results > 1 && resultsButton(visit),
      partnered && h("button", { class: "button quiet", onclick: change }, t("match.partners")),
    ),
    !you.host && h("p", { class: "muted small" }, t("match.awaited")),
  );
  const title = result ? whoWon(result, you) : t("match.unfinished");
  return { title, view: { element, update() {} } };
}

/** @param {Result} result @param {Viewer} you */
function whoWon(result, you) {
  const won = sidesOfResult(result, you).find(({ side }) => side === result.winner);
  if (!won) return t("match.unfinished");
  return t(won.mine ? "match.won.you" : "match.won", { names: won.names, count: won.seats.length });
}
