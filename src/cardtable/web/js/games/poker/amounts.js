/** Amounts as the viewer likes to read them: in chips, or in big blinds. */
import { num, parseNumber, t } from "../../i18n.js";
import { preference } from "../../preferences.js";

/** @typedef {{ bigBlind: number, hand?: number, chip?: number }} Stakes */

/** Before the first deal there is no big blind to count in. @param {Stakes} table */
export function inBlinds({ hand }) {
  return preference("bigBlinds") && hand !== 0;
}

/** An amount to put into a text. @param {Stakes} table @param {number} chips */
export function amountAt(table, chips) {
  const { bigBlind, chip = 1 } = table;
  if (!inBlinds(table)) return chips * chip;
  const blinds = chips / bigBlind;
  const places = blinds < 1 ? 2 : blinds < 100 ? 1 : 0;
  return t("poker.bigBlinds", { amount: Number(blinds.toFixed(places)) });
}

/** An amount that stands alone. @param {Stakes} table @param {number} chips */
export function figureAt(table, chips) {
  const amount = amountAt(table, chips);
  return typeof amount === "number" ? num(amount) : amount;
}

/** The number that a player would type for a raise. @param {Stakes} table @param {number} chips */
export function typedAt(table, chips) {
  return inBlinds(table) ? Number((chips / table.bigBlind).toFixed(2)) : chips;
}

/** A raise as it is typed, with its unit. @param {Stakes} table @param {number} chips */
export function raiseAt(table, chips) {
  const amount = typedAt(table, chips);
  return inBlinds(table) ? t("poker.bigBlinds", { amount }) : num(amount);
}

/**
 * A typed number that may have a fraction. Its mark is a point, the Persian mark or slash, or a
 * comma that cannot be one of thousands: many phones offer no other.
 * @param {string} text
 */
export function parseDecimal(text) {
  const [, before, after] = text.trim().match(/^(.*)(?:[.٫/]|,(?!\p{Nd}{3}))(\p{Nd}*)$/u) ?? [];
  if (!before && !after) return parseNumber(text);
  const [whole, part] = [before, after].map((digits) => parseNumber(digits || "0"));
  return whole === null || part === null ? null : whole + part / 10 ** after.length;
}
