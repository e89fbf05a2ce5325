/**
 * Every word and number on the page comes through here.
 *
 * The catalogue is `strings/LANGUAGE/PART.js`, one part for each area of the page. An entry is a
 * text with `{name}` placeholders, or plural forms (`{ one: …, other: … }`) chosen by `count`.
 */

/**
 * @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Plural
 * @typedef {Record<string, string | Plural>} Strings
 */

const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language);
const plurals = new Intl.PluralRules(language);

/** @type {Map<string, string | Plural>} */
const catalogue = new Map();

/**
 * Adds one part of the catalogue.
 * @param {string} part
 */
export async function loadStrings(part) {
  /** @type {{ default: Strings }} */
  const { default: strings } = await import(`../strings/${language}/${part}.js`);
  for (const [key, entry] of Object.entries(strings)) catalogue.set(key, entry);
}

/** @param {string} key */
export function has(key) {
  return catalogue.has(key);
}

/**
 * The text for a key. Texts put into it are isolated, so a name in another script cannot scramble
 * the line.
 * @param {string} key
 * @param {Record<string, string | number | null | undefined>} [params]
 */
export function t(key, params = {}) {
  const entry = catalogue.get(key);
  if (entry === undefined) {
    console.error(`The catalogue has no "${key}"`);
    return key;
  }
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name] ?? "";
    return typeof value === "number" ? num(value) : `\u2068${value}\u2069`;
  });
}

/** @param {number} value */
export function num(value) {
  return numbers.format(value);
}

/**
 * A typed whole number, in Latin, Persian or Arabic digits, with or without thousands separators.
 * @param {string} text
 * @returns {number | null} `null` for anything else: `1,5` is not fifteen.
 */
export function parseNumber(text) {
  // Both runs of digits start at a multiple of sixteen.
  const latin = text.trim().replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  if (!/^(\d+|\d{1,3}([,٬\s]\d{3})+)$/.test(latin)) return null;
  const value = Number(latin.replace(/\D/g, ""));
  return Number.isSafeInteger(value) ? value : null;
}
