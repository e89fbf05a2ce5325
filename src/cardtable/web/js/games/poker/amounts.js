/** Amounts as the viewer likes to read them: at what a chip is worth, or in big blinds. */
import { num, t } from "../../i18n.js";
import { figure, money } from "../../money.js";
import { preference } from "../../preferences.js";

/** @typedef {{ bigBlind: number, hand?: number, chip?: number }} Stakes */

/** Before the first deal there is no big blind to count in. @param {Stakes} table */
export function inBlinds({ hand }) {
  return preference("bigBlinds") && hand !== 0;
}

/** An amount to put into a text. @param {Stakes} table @param {number} chips */
export function amountAt(table, chips) {
  if (!inBlinds(table)) return money(chips, table.chip);
  const blinds = chips / table.bigBlind;
  const places = blinds < 1 ? 2 : blinds < 100 ? 1 : 0;
  return t("poker.bigBlinds", { amount: Number(blinds.toFixed(places)) });
}

/** An amount that stands alone. @param {Stakes} table @param {number} chips */
export function figureAt(table, chips) {
  const amount = amountAt(table, chips);
  return typeof amount === "string" ? amount : amount.figure;
}

/** Chips in big blinds, as finely as they are typed. @param {Stakes} table @param {number} chips */
export function blindsAt(table, chips) {
  return Number((chips / table.bigBlind).toFixed(2));
}

/** What a player would type for a raise. @param {Stakes} table @param {number} chips */
export function typedAt(table, chips) {
  return inBlinds(table) ? num(blindsAt(table, chips)) : figure(chips, table.chip);
}

/** A raise as it is typed, with its unit. @param {Stakes} table @param {number} chips */
export function raiseAt(table, chips) {
  if (!inBlinds(table)) return figure(chips, table.chip);
  return t("poker.bigBlinds", { amount: blindsAt(table, chips) });
}
