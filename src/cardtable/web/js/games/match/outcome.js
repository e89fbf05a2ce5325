/** The end of a match: who won, the score sheet, and the hands to keep. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { saveHands } from "../../replay/requests.js";
import { attempt } from "../../room/words.js";
import { scoreSheet } from "./sheet.js";
import { sidesOf } from "./sides.js";
import { teams } from "./teams.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit } from "../../room/table/visit.js" */

/**
 * @param {Visit} visit
 * @param {Table} table
 */
export function outcome(visit, table) {
  const sides = sidesOf(table);
  const won = sides.find(({ side }) => side === table.match?.winner);
  const title = !won
    ? t("match.unfinished")
    : t(won.mine ? "match.won.you" : "match.won", { names: won.names, count: won.seats.length });
  const sheet = scoreSheet();
  const save = () => attempt(saveHands({ code: visit.code, token: visit.tokens().token }));
  const change = () => visit.sheets.open(t("match.partners"), () => teams(visit));
  // A move clears everyone's results, so here it is the host who begins.
  const partnered = table.you.host && sides.some(({ seats }) => seats.length > 1);
  const element = h(
    "div",
    { class: "stack outcome" },
    sheet.element,
    h(
      "div",
      { class: "button-row" },
      h("button", { class: "button quiet", onclick: save }, t("match.download")),
      partnered && h("button", { class: "button quiet", onclick: change }, t("match.partners")),
    ),
    !table.you.host && h("p", { class: "muted small" }, t("match.awaited")),
  );
  return { title, view: { element, update: sheet.update } };
}
