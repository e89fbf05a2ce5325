/** What a player sees of the checks: a quiet mark in the top bar, or a warning that stays. */

import { fill, h, svg } from "../dom.js";
import { t } from "../i18n.js";
import { report } from "./report.js";

/** @import { Visit } from "../room/table/visit.js" */
/** @import { Witness } from "./witness.js" */

const SHIELD = "M12 3l8 3v6q0 6-8 9-8-3-8-9V6Z";
const SIGNS = { ok: "M8.5 12l2.5 2.5 4.5-5", reroll: "M8.5 12h7", fault: "M12 8v5M12 16v.5" };

/**
 * @param {Visit} visit
 * @param {Witness} witness
 */
export function seal({ sheets }, witness) {
  const open = () => sheets.open(t("fair.title"), () => report(witness));
  const mark = h("button", { class: "seal", hidden: true, onclick: open });
  const warning = h("div", { class: "fair-warning", role: "alert", hidden: true });
  let drawn = "";

  function update() {
    const { alarm, hands } = witness;
    const hand = hands.at(0);
    mark.hidden = !alarm && !hand;
    const rerolled = hand?.withheld.length || hands.slice(0, 2).some(({ voided }) => voided);
    const state = alarm ? "fault" : rerolled ? "reroll" : "ok";
    if (drawn === (drawn = state)) return;
    const words = t(`fair.mark.${state}`);
    const sign = svg("path", { d: SHIELD + SIGNS[state] });
    const shield = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, sign);
    mark.dataset.state = state;
    mark.title = words;
    fill(mark, h("span", shield, h("span", words)));
    if (!alarm || !warning.hidden) return;
    warning.hidden = false;
    fill(
      warning,
      h("p", h("strong", t("fair.warning", { hand: alarm.hand })), t(`fair.fault.${alarm.fault}`)),
      h("button", { class: "button", onclick: open }, t("fair.details")),
    );
  }

  return { mark, warning, update };
}
