/** The host as banker: requests for chips and their answers, and selling chips to a seat. */

import { toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { command } from "../net/api.js";
import { form, numberField } from "../forms.js";
import { nudge } from "../table/nudge.js";

/** @import { Table } from "../../types.js" */
/** @import { Family } from "../family.js" */
/** @import { View } from "../table/visit.js" */
/** @import { Night } from "./poker.js" */

/** @type {Family["requests"]} */
export function requests(visit) {
  const own = ownRequest();
  const element = h("div", { class: "requests", "aria-live": "polite" }, own.element);
  /** @type {Map<number, HTMLElement>} By player. A card stays, so that no press on it is lost. */
  const cards = new Map();

  /** @type {(seat: number, player: number, text: string) => HTMLElement} */
  function card(seat, player, text) {
    /** @param {boolean} ok */
    const answer = (ok) => () => visit.hostCommand({ type: "approve", seat, player, ok });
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
    update(table, events) {
      own.update(table, events);
      const asking = table.seats.flatMap((held, seat) =>
        held && table.you.host && asks(table, seat) ? [{ ...held, seat }] : [],
      );
      for (const [player, shown] of cards) {
        if (asking.some((each) => each.player === player)) continue;
        shown.remove();
        cards.delete(player);
      }
      for (const { seat, player, name } of asking.filter((each) => !cards.has(each.player))) {
        const text = t("rebuy.asks", { name, amount: table.settings.stack });
        cards.set(player, element.appendChild(card(seat, player, text)));
        nudge(text);
      }
    },
  };
}

/** @type {(table: Table, seat: number) => boolean} */
function asks(table, seat) {
  const { seats } = /** @type {Night} */ (/** @type {unknown} */ (table));
  return Boolean(seats[seat]?.asksRebuy);
}

/**
 * Tells a player that their chips wait for the host, if they did not ask, and of a refusal.
 * @returns {View}
 */
function ownRequest() {
  const element = h("div");
  let asked = false;
  return {
    element,
    update(table, events = []) {
      const { seat, queued, canRebuy, host } = table.you;
      const asking = seat !== null && !queued && asks(table, seat);
      const pressed = events.some((event) => event.type === "asks-rebuy" && event.seat === seat);
      if (asking && !asked && !pressed && !host) toast(t("rebuy.waits"));
      if (asking || !canRebuy) fill(element);
      else if (asked) fill(element, h("div", { class: "banner" }, h("p", t("rebuy.refused"))));
      asked = asking;
    },
  };
}

/** @type {Family["seatForm"]} */
export function seatForm(visit, table, seat, { name, player }, done) {
  const { settings } = /** @type {Table & Night} */ (table);
  if (settings.tournament) return null;
  const chips = numberField(t("give.amount"), settings.stack);
  async function send() {
    const amount = chips.read();
    await command(visit.code, { type: "give", seat, player, amount }, visit.tokens().hostToken);
    done();
    toast(t("give.done", { name, amount }));
  }
  const note = h("p", { class: "muted small" }, t("give.text"));
  return form(t("give.submit"), send, chips.element, note);
}
