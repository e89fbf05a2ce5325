/** Poker's stakes, as a host sets them and as the room words them. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { Mistake, more, numberField, tickField } from "../forms.js";

/** @import { Game, Settings } from "../../types.js" */

export const turnSeconds = 30;

export const keys = [
  ["F", "keys.fold"],
  ["C", "keys.call"],
  ["R", "keys.raise"],
];

/** @param {Game} game */
export function settingsFields(game) {
  const small = numberField(t("stakes.small"), 1);
  const big = numberField(t("stakes.big"), 2);
  const stack = numberField(t("stakes.stack"), 200);
  const shared = tickField(t("seed.option"), t("seed.option.text"));
  return {
    element: h("div", { class: "field-row" }, small.element, big.element, stack.element),
    extras: game.riverSize > 0 && more(shared.element),
    read() {
      if (small.read() > big.read()) throw new Mistake(big.input, t("stakes.big.low"));
      if (big.read() > stack.read()) throw new Mistake(stack.input, t("stakes.stack.low"));
      const blinds = [small.read(), big.read()];
      return { blinds, stack: stack.read(), sharedSeed: shared.read() };
    },
  };
}

/** @param {Settings} settings */
export function summary({ blinds: [small, big], ante }) {
  return t(ante ? "stakes.summary.ante" : "stakes.summary", { small, big, ante });
}
