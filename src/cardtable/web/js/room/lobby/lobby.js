/** A table before its first deal: who has arrived, the invitation, and the host's start button. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { start } from "../net/api.js";
import { form, tickField } from "../forms.js";
import { invitation } from "./invite.js";
import { levelSelect } from "./seat-sheet.js";
import { resultsButton } from "../results/button.js";
import { switchButton } from "../menu/switch.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * @param {Visit} visit
 * @param {Table} first
 * @returns {View}
 */
export function lobby(visit, first) {
  const seats = visit.family.roster(visit);
  const count = h("span", { class: "muted small" });
  const { input: bots, element: tick } = tickField(t("lobby.fill"), undefined, true);
  const level = levelSelect(visit, first.botLevel);
  level.ariaLabel = t("level.label");
  bots.onchange = () => (level.disabled = !bots.checked);
  const option = h("div", { class: "lobby-fill" }, tick, level);
  const send = () =>
    start(visit.code, bots.checked ? { fill: level.value } : {}, visit.tokens().hostToken);
  const footer = first.you.host
    ? form(t("lobby.start"), send, option)
    : h("p", { class: "lobby-wait" }, t("lobby.waiting"));
  const element = h(
    "div",
    { class: "columns" },
    h(
      "section",
      { class: "panel stack" },
      h("h2", t("invite.title")),
      invitation(first, visit.room.reach),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("div", { class: "panel-head" }, h("h2", t("lobby.seats")), count),
      seats.element,
      first.results > 0 && resultsButton(visit),
      first.you.host && switchButton(visit, "button quiet"),
      h("div", { class: "lobby-foot" }, footer),
    ),
  );
  return {
    element,
    update(table) {
      const taken = table.seats.filter(Boolean).length;
      fill(count, t("lobby.count", { taken, seats: table.seats.length }));
      option.hidden = taken === table.seats.length;
      seats.update(table);
    },
  };
}
