/** Amounts as the viewer likes to read them: in chips, or in big blinds. */
import { num, t } from "../../i18n.js";
import { preference } from "../../preferences.js";

/** @typedef {{ bigBlind: number, hand?: number, chip?: number }} Stakes */

/** An amount to put into a text. @param {Stakes} table @param {number} chips */
export function amountAt({ bigBlind, hand, chip = 1 }, chips) {
  // Before the first deal there is no big blind to count in.
  if (!preference("bigBlinds") || hand === 0) return chips * chip;
  const blinds = chips / bigBlind;
  const places = blinds < 1 ? 2 : blinds < 100 ? 1 : 0;
  return t("poker.bigBlinds", { amount: Number(blinds.toFixed(places)) });
}

/** An amount that stands alone. @param {Stakes} table @param {number} chips */
export function figureAt(table, chips) {
  const amount = amountAt(table, chips);
  return typeof amount === "number" ? num(amount) : amount;
}
