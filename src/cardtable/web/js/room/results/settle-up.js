/** Who pays whom, with a button that copies it for a chat. The room itself handles no money. */

import { copy } from "../../clipboard.js";
import { toast } from "../../dialog.js";
import { h, loadStyle } from "../../dom.js";
import { language, loadStrings, t } from "../../i18n.js";
import { figure, money } from "../../money.js";

/** @typedef {{ from: string, to: string, amount: number | string }} Transfer */

await Promise.all([loadStrings("ledger"), loadStyle("settle-up")]);

/**
 * @param {Transfer[]} transfers
 * @param {object} [about]
 * @param {string} [about.chip] What one of `amount` is worth. Without it, they are money already.
 * @param {string} [about.name] The table's or the night's, to head the copied text.
 */
export function settleUp(transfers, { chip, name } = {}) {
  const worth = chip ?? (transfers.every(({ amount }) => Number(amount) % 1 === 0) ? 1 : 0.01);
  const chips = (/** @type {Transfer} */ { amount }) => Number(amount) / Number(chip ? 1 : worth);
  const heading = h("h3", t("settle.title"));
  if (transfers.length === 0) {
    const even = h("p", { class: "muted" }, t("settle.even"));
    return h("section", { class: "settle-up" }, heading, even);
  }
  const rows = transfers.map((each) =>
    h(
      "li",
      h("span", t("settle.pays", { from: each.from, to: each.to })),
      h("b", figure(chips(each), worth)),
    ),
  );
  const lines = transfers.map((each) =>
    t("settle.line", { from: each.from, to: each.to, amount: money(chips(each), worth) }),
  );
  const text = [name ? t("settle.named", { name }) : t("settle.title"), ...lines].join("\n");
  // English with Latin names needs no marks of direction, and some chats draw them as boxes.
  const plain = language() === "en" && !/[\u0590-\u08ff]/.test(text);
  const attributes = { class: "field", readonly: true, hidden: true, rows: lines.length + 1 };
  const field = h("textarea", { ...attributes, "aria-label": t("settle.title") });
  field.value = plain ? text.replace(/[\u2066-\u2069]/g, "") : text;

  async function onclick() {
    field.hidden = false;
    const copied = await copy(field);
    if (copied) button.focus();
    field.hidden = copied;
    toast(t(copied ? "settle.copied" : "settle.uncopied"));
  }
  const button = h("button", { class: "button", type: "button", onclick }, t("settle.copy"));
  return h("section", { class: "settle-up" }, heading, h("ul", rows), button, field);
}
