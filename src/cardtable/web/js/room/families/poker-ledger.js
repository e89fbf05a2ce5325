/** The ledger: what each player at a poker table has bought, holds and has won so far. */

import { fill, h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { figure } from "../../money.js";
import { admission } from "../net/admission.js";
import { call } from "../net/api.js";
import { netCell } from "../results/poker.js";
import { settleUp } from "../results/settle-up.js";
import { attempt, explain } from "../words.js";

/** @import { Transfer } from "../results/settle-up.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * @typedef {object} Account
 * @property {string} name
 * @property {number | null} seat
 * @property {number} bought
 * @property {number} stack
 * @property {number} net
 */

await loadStrings("ledger");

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
  const settling = h("div");
  let asked = 0;

  async function refresh() {
    const mine = ++asked;
    try {
      /** @type {{ accounts: Account[], transfers: Transfer[], chip: string }} */
      const { accounts, transfers, chip } = await call(path);
      if (mine !== asked) return;
      fill(rows, accounts.sort((a, b) => b.net - a.net).map((account) => row(account, chip)));
      fill(settling, settleUp(transfers, { chip, name: visit.sheets.table.settings.name }));
      fill(fault);
    } catch (error) {
      fill(fault, explain(error));
    }
  }

  /** A link carries no token, and a club's table asks for one. @param {Event} event */
  async function save(event) {
    const token = admission(path);
    if (!token) return;
    event.preventDefault();
    await attempt((await import("../../replay/requests.js")).saveFile(`${path}.csv`, token));
  }

  return {
    element: h(
      "div",
      { class: "stack" },
      h("table", { class: "ledger" }, h("thead", h("tr", heads)), rows),
      fault,
      note,
      settling,
      h("a", { class: "button", href: `api/${path}.csv`, download: true, onclick: save }, t("ledger.csv")),
    ),
    update(table, events = [], catchUp = false) {
      note.hidden = table.toAct === null;
      if (!asked || catchUp || events.some(({ type }) => CHIPS_MOVE.includes(type))) refresh();
    },
  };
}

/** @param {Account} account @param {string} chip */
function row({ name, seat, bought, stack, net }, chip) {
  const gone = seat === null && h("small", { class: "muted" }, t("ledger.gone"));
  return h(
    "tr",
    h("th", { scope: "row" }, h("bdi", name), gone),
    h("td", figure(bought, chip)),
    h("td", figure(stack, chip)),
    netCell(net, chip),
  );
}
