/** The sheet behind the mark: what was checked and what was not, and recent hands' receipts. */

import { fill, h } from "../dom.js";
import { t } from "../i18n.js";

/** @import { View } from "../room/table/visit.js" */
/** @import { Receipt } from "./types.js" */
/** @import { Alarm, Hand, Witness } from "./witness.js" */

const BLOB_KEPT_MS = 60_000;

/**
 * @param {Witness} witness
 * @returns {View}
 */
export function report(witness) {
  const element = h("div", { class: "stack fair-report" });
  let drawn = "";
  return {
    element,
    update({ family, settings }) {
      const { alarm, hands } = witness;
      // Drawing again would take a button from under a finger, so only news does it.
      const news = [alarm?.fault, hands.map((hand) => [hand.print, notes(hand)])].join();
      if (drawn === (drawn = news)) return;
      const revealing = family !== "poker" || Boolean(settings.revealSeed);
      fill(
        element,
        alarm ? failure(alarm) : hands[0] && verdict(hands[0]),
        part("checked", line("checked.cards"), revealing && line("checked.seed")),
        part("not", !revealing && line("not.seed"), line("not.server")),
        part("receipts", line("receipts.text"), h("ul", hands.map(row))),
      );
    },
  };
}

/** @type {(key: string, ...children: import("../dom.js").Child[]) => HTMLElement} */
const part = (key, ...children) => h("section", h("h3", t(`fair.${key}`)), ...children);

/** @param {string} key */
const line = (key) => h("p", t(`fair.${key}`));

/** @param {Hand} hand */
function verdict({ print, receipt }) {
  return h(
    "div",
    { class: "fair-verdict" },
    h("strong", t("fair.verdict", { hand: receipt.deal.hand })),
    h("code", print),
    h("p", t("fair.compare")),
  );
}

/** @param {Alarm} alarm */
function failure({ fault, hand, receipt }) {
  return h(
    "div",
    { class: "fair-verdict failed" },
    h("strong", t("fair.warning", { hand })),
    h("p", t(`fair.fault.${fault}`), " ", t("fair.advice")),
    receipt && saveButton(receipt, t("fair.save.failed")),
  );
}

/** @param {Hand} hand */
function notes({ fault, voided, withheld, receipt: { deal, nonce, seat, secret } }) {
  const own = nonce !== null && deal.nonces.includes(nonce);
  const passed = t(secret === null ? "fair.hand.cards" : "fair.hand.seed");
  return [
    fault ? t(`fair.fault.${fault}`) : passed,
    !fault && seat !== null && t(own ? "fair.hand.own" : "fair.hand.without"),
    ...withheld.map((name) => t("fair.hand.withheld", { name })),
    voided && t("fair.hand.void"),
  ].filter(Boolean);
}

/** @param {Hand} hand */
function row(hand) {
  const { print, receipt, fault, voided, withheld } = hand;
  const title = t("log.hand", { number: receipt.deal.hand });
  const tone = fault ? "failed" : (voided || withheld.length > 0) && "rerolled";
  const save = saveButton(receipt, t("fair.save"));
  save.ariaLabel = t("fair.save.hand", { hand: receipt.deal.hand });
  const words = h("div", h("b", title), h("code", print), h("p", notes(hand).join(" ")));
  return h("li", { class: tone }, words, save);
}

/**
 * @param {Receipt} receipt
 * @param {string} label
 */
function saveButton(receipt, label) {
  function onclick() {
    const file = new Blob([JSON.stringify(receipt)], { type: "application/json" });
    const href = URL.createObjectURL(file);
    h("a", { href, download: `receipt-${receipt.table}-${receipt.deal.hand}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
  }
  return h("button", { class: "button", onclick }, label);
}
