/** The ledger: what each player at a poker table has bought, holds and has won so far. */

import { fill, h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { call } from "../net/api.js";
import { explain } from "../words.js";

/** @import { Visit, View } from "../table/visit.js" */

/**
 * @typedef {object} Account
 * @property {string} name
 * @property {number | null} seat
 * @property {number} bought
 * @property {number} stack
 * @property {number} net
 */

const CHIPS_MOVE = ["win", "rebuy", "joined", "left", "void"];

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function ledger(visit) {
  const path = `tables/${visit.code}/ledger`;
  const heads = ["name", "bought", "stack", "net"].map((key) =>
    h("th", { scope: "col" }, t(`ledger.${key}`)),
  );
  const rows = h("tbody");
  const fault = h("p", { class: "fault", role: "alert" });
  const note = h("p", { class: "muted small" }, t("ledger.note"));
  let asked = 0;

  async function refresh() {
    const mine = ++asked;
    try {
      /** @type {{ accounts: Account[] }} */
      const { accounts } = await call(path);
      if (mine !== asked) return;
      fill(rows, accounts.sort((a, b) => b.net - a.net).map(row));
      fill(fault);
    } catch (error) {
      fill(fault, explain(error));
    }
  }

  return {
    element: h(
      "div",
      { class: "stack" },
      h("table", { class: "ledger" }, h("thead", h("tr", heads)), rows),
      fault,
      note,
      h("a", { class: "button", href: `api/${path}.csv`, download: true }, t("ledger.csv")),
    ),
    update(table, events = [], catchUp = false) {
      note.hidden = table.toAct === null;
      if (!asked || catchUp || events.some(({ type }) => CHIPS_MOVE.includes(type))) refresh();
    },
  };
}

/** @param {Account} account */
function row({ name, seat, bought, stack, net }) {
  const gone = seat === null && h("small", { class: "muted" }, t("ledger.gone"));
  return h(
    "tr",
    h("th", { scope: "row" }, h("bdi", name), gone),
    h("td", num(bought)),
    h("td", num(stack)),
    netCell(net),
  );
}

/** @param {number} net */
export function netCell(net) {
  const way = net > 0 ? "up" : net < 0 ? "down" : "even";
  const figure = t(`ledger.${way}`, { net: Math.abs(net) });
  return h("td", { class: way }, h("span", { dir: "ltr" }, figure));
}
