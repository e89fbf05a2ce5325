/** The host as banker: answering requests for a rebuy, and selling chips to a seat. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { command } from "../net/api.js";
import { form, numberField } from "../forms.js";
import { nudge } from "../table/nudge.js";

/** @import { Table } from "../../types.js" */
/** @import { Family } from "../family.js" */
/** @import { Night } from "./poker.js" */

/** @type {Family["requests"]} */
export function requests(visit) {
  const element = h("div", { class: "requests", "aria-live": "polite" });
  /** @type {Map<number, HTMLElement>} A card stays as it is, so that a press on it is not lost. */
  const cards = new Map();

  /** @type {(seat: number, text: string) => HTMLElement} */
  function card(seat, text) {
    /** @param {boolean} ok */
    const answer = (ok) => () => visit.hostCommand({ type: "approve", seat, ok });
    return h(
      "div",
      { class: "banner request" },
      h("p", text),
      h("button", { class: "button", onclick: answer(false) }, t("rebuy.refuse")),
      h("button", { class: "button primary", onclick: answer(true) }, t("rebuy.approve")),
    );
  }

  return {
    element,
    update(table) {
      const { seats, settings } = /** @type {Night} */ (/** @type {unknown} */ (table));
      seats.forEach((seat, index) => {
        if (!table.you.host || !seat?.asksRebuy) {
          cards.get(index)?.remove();
          cards.delete(index);
        } else if (!cards.has(index)) {
          const text = t("rebuy.asks", { name: table.seats[index]?.name, amount: settings.stack });
          cards.set(index, element.appendChild(card(index, text)));
          nudge(text);
        }
      });
    },
  };
}

/** @type {Family["seatForm"]} */
export function seatForm(visit, table, seat, { name }, done) {
  const { settings } = /** @type {Table & Night} */ (table);
  if (settings.tournament) return null;
  const chips = numberField(t("give.amount"), settings.stack);
  async function send() {
    const amount = chips.read();
    await command(visit.code, { type: "give", seat, amount }, visit.tokens().hostToken);
    done();
    toast(t("give.done", { name, amount }));
  }
  const note = h("p", { class: "muted small" }, t("give.text"));
  return form(t("give.submit"), send, chips.element, note);
}
