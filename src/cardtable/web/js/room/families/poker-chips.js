/** Buying chips: a newcomer's buy-in, requests and the host's answers, and selling to a seat. */

import { toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { money } from "../../money.js";
import { command } from "../net/api.js";
import { form, moneyField } from "../forms.js";
import { nudge } from "../table/nudge.js";

/** @import { Settings, Table } from "../../types.js" */
/** @import { Family } from "../family.js" */
/** @import { View } from "../table/visit.js" */
/** @import { Night } from "./poker.js" */

/** Whether players choose how much they buy in for. @param {Settings} settings */
export function hasRange({ stack, minBuyIn, maxBuyIn }) {
  return (minBuyIn ?? stack) < (maxBuyIn ?? stack);
}

/** @param {Settings} settings */
export function buyInField({ stack, minBuyIn, maxBuyIn, chip }) {
  const [least, most] = [minBuyIn ?? stack, maxBuyIn ?? stack];
  const label = t("buyIn.range", { least: money(least, chip), most: money(most, chip) });
  return moneyField(label, stack, { chip, least, most });
}

/** @type {NonNullable<Family["joinFields"]>} */
export function joinFields() {
  const element = h("div");
  /** @type {ReturnType<typeof buyInField> | null} */
  let field = null;
  let offered = "";
  return {
    element,
    update(table) {
      const { settings } = /** @type {Table & Night} */ (table);
      const range = [settings.minBuyIn, settings.stack, settings.maxBuyIn].join();
      if (range === offered) return;
      offered = range;
      field = hasRange(settings) && !settings.tournament ? buyInField(settings) : null;
      fill(element, field?.element);
      element.hidden = !field;
    },
    read: () => (field ? { buyIn: field.read() } : {}),
  };
}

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
        const same = asking.find((each) => each.player === player);
        // A press on Approve must be for the amount that the card shows.
        if (same && shown.dataset.chips === String(asks(table, same.seat))) continue;
        shown.remove();
        cards.delete(player);
      }
      for (const { seat, player, name } of asking.filter((each) => !cards.has(each.player))) {
        const amount = money(asks(table, seat), table.settings.chip);
        const text = t("rebuy.asks", { name, amount });
        const shown = element.appendChild(card(seat, player, text));
        shown.dataset.chips = String(asks(table, seat));
        cards.set(player, shown);
        nudge(text);
      }
    },
  };
}

/** The chips that a seat asks for, or 0. @type {(table: Table, seat: number) => number} */
function asks(table, seat) {
  const { seats } = /** @type {Night} */ (/** @type {unknown} */ (table));
  return seats[seat]?.asksFor ?? 0;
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
      const asking = seat !== null && !queued && asks(table, seat) > 0;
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
  const chips = moneyField(t("give.amount"), settings.stack, { chip: settings.chip });
  async function send() {
    const amount = chips.read();
    await command(visit.code, { type: "give", seat, player, amount }, visit.tokens().hostToken);
    done();
    toast(t("give.done", { name, amount: money(amount, settings.chip) }));
  }
  const note = h("p", { class: "muted small" }, t("give.text"));
  return form(t("give.submit"), send, chips.element, note);
}
