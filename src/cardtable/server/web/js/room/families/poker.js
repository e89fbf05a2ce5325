/** Poker's stakes, as a host sets them and as the room words them. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { Mistake, numberField } from "../forms.js";

/** @import { Settings } from "../../types.js" */

export const turnSeconds = 30;

export const keys = [
  ["F", "keys.fold"],
  ["C", "keys.call"],
  ["R", "keys.raise"],
];

export function settingsFields() {
  const small = numberField(t("stakes.small"), 1);
  const big = numberField(t("stakes.big"), 2);
  const stack = numberField(t("stakes.stack"), 200);
  return {
    element: h("div", { class: "field-row" }, small.element, big.element, stack.element),
    read() {
      if (small.read() > big.read()) throw new Mistake(big.input, t("stakes.big.low"));
      if (big.read() > stack.read()) throw new Mistake(stack.input, t("stakes.stack.low"));
      return { blinds: [small.read(), big.read()], stack: stack.read() };
    },
  };
}

/** @param {Settings} settings */
export function summary({ blinds: [small, big], ante }) {
  return t(ante ? "stakes.summary.ante" : "stakes.summary", { small, big, ante });
}
