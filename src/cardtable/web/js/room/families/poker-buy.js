/** The sheet in which a player chooses how much to buy: a rebuy, or a top-up. */

import { openSheet, toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { money } from "../../money.js";
import { form, moneyField } from "../forms.js";
import { buyInField } from "./poker-chips.js";

/** @import { ScreenContext, Table } from "../../types.js" */

await loadStrings("ledger");

/**
 * @param {"rebuy" | "top-up"} type
 * @param {Table} table
 * @param {ScreenContext["command"]} command
 */
export function openBuying(type, { settings, you }, command) {
  const { chip, rebuys } = settings;
  const most = you.topUp ?? 0;
  const label = t("topUp.amount", { most: money(most, chip) });
  const field = type === "rebuy" ? buyInField(settings) : moneyField(label, most, { chip, most });
  const asking = rebuys === "ask";
  async function send() {
    if (!(await command({ type, amount: field.read() }))) return;
    sheet.close();
    await sheet.closed;
    if (!asking) toast(t("buy.done"));
  }
  const note = h("p", { class: "muted small" }, t("buy.text"));
  const fields = form(t(asking ? "buy.ask" : "buy.submit"), send, field.element, note);
  const sheet = openSheet(t(type === "rebuy" ? "buyIn.again" : "topUp.title"), fields);
}
