/** Amounts as people read and type them. The room counts whole chips, each worth `chip`. */

import { language, parseNumber } from "./i18n.js";

/** @typedef {string | number} Worth */

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * An amount that stands alone. Where a chip has a fraction, so has every amount: 0.50, not 0.5.
 * @param {number} chips
 * @param {Worth} [chip]
 */
export function figure(chips, chip = 1) {
  const own = String(Number(chip)).split(".")[1]?.length ?? 0;
  const minimumFractionDigits = own && Math.max(own, 2);
  const key = `${language()} ${minimumFractionDigits}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(language(), { minimumFractionDigits });
  formats.set(key, format);
  return format.format(chips * Number(chip));
}

/** An amount to put into a text. @type {(chips: number, chip?: Worth) => { figure: string }} */
export const money = (chips, chip) => ({ figure: figure(chips, chip) });

/**
 * The chips that a typed amount stands for, or `null` if it is no whole number of them.
 * @param {string} text
 * @param {Worth} [chip]
 */
export function parseChips(text, chip = 1) {
  const amount = parseDecimal(text, Number(chip) < 0.01);
  if (amount === null) return null;
  const chips = amount / Number(chip);
  return Math.abs(chips - Math.round(chips)) < 1e-5 ? Math.round(chips) : null;
}

/**
 * A typed number that may have a fraction. Its mark is a point, the Persian mark or slash, or a
 * comma that cannot be one of thousands: many phones offer no other.
 * @param {string} text
 * @param {boolean} [fine] Whether three places are expected. Else `1.000` may mean a thousand.
 */
export function parseDecimal(text, fine = true) {
  const [, before, after] = text.trim().match(/^(.*)(?:[.٫/]|,(?!\p{Nd}{3}))(\p{Nd}*)$/u) ?? [];
  if (!before && !after) return parseNumber(text);
  if (!fine && after.length > 2) return null;
  const [whole, part] = [before, after].map((digits) => parseNumber(digits || "0"));
  return whole === null || part === null ? null : whole + part / 10 ** after.length;
}
