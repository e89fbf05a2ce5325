/** The settings that only a cash game has: the range of buy-ins, and bomb pots. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { Mistake, moneyField, numberField, selectField } from "../forms.js";

/** @import { PokerSettings } from "./poker-setup.js" */

const MOST_HANDS = 1000;

/** @param {PokerSettings} now */
export function cashFields(now) {
  /** @type {(key: string, chips: number | null, zero: string) => ReturnType<typeof moneyField>} */
  const amount = (key, chips, zero) => moneyField(t(key), chips ?? 0, { chip: now.chip, zero });
  const least = amount("range.least", now.minBuyIn, t("range.usual"));
  const most = amount("range.most", now.maxBuyIn, t("range.usual"));
  const bomb = amount("bomb.ante", now.bombPot, t("bomb.none"));
  const every = numberField(t("bomb.every"), now.bombEvery, t("bomb.called"));
  const name = (/** @type {string} */ count) => t(`bomb.boards.${count}`);
  const boards = selectField(t("bomb.boards"), ["1", "2"], name, String(now.bombBoards));
  const how = h("div", { class: "field-row" }, every.element, boards.element);
  const note = h("p", { class: "muted small" }, t("bomb.text"));
  const bombs = h("div", { class: "stack" }, bomb.element, note, how);
  const range = h("div", { class: "field-row" }, least.element, most.element);
  const unfold = () => void (how.hidden = note.hidden = !bomb.input.value.trim());
  bomb.input.oninput = unfold;
  unfold();

  return {
    element: h("div", { class: "stack" }, range, bombs),

    /** The amounts that count. */
    amounts: () => [...(range.hidden ? [] : [least, most]), ...(bombs.hidden ? [] : [bomb])],

    /** @type {(cash: boolean, flop: boolean) => void} */
    follow(cash, flop) {
      this.element.hidden = range.hidden = !cash;
      bombs.hidden = !cash || !flop;
    },

    /** @type {(chip: string, stack: number, bigBlind: number) => object} */
    read(chip, stack, bigBlind) {
      if (range.hidden) return {};
      const [minBuyIn, maxBuyIn] = [least, most].map((field) => field.read(chip) || null);
      if (minBuyIn && (minBuyIn > stack || minBuyIn < bigBlind)) {
        throw new Mistake(least.input, t("range.least.wrong"));
      }
      if (maxBuyIn && maxBuyIn < stack) throw new Mistake(most.input, t("range.most.low"));
      if (bombs.hidden) return { minBuyIn, maxBuyIn };
      const bombPot = bomb.read(chip);
      const bombEvery = bombPot && every.read();
      if (bombEvery > MOST_HANDS) {
        throw new Mistake(every.input, t("bomb.every.high", { most: MOST_HANDS }));
      }
      return { minBuyIn, maxBuyIn, bombPot, bombEvery, bombBoards: Number(boards.read()) };
    },
  };
}
