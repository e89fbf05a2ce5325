/**
 * Every word and number on the page comes through here.
 *
 * The catalogue is `strings/LANGUAGE/PART.js`, one part for each area of the page. An entry is a
 * text with `{name}` placeholders, or plural forms (`{ one: …, other: … }`) chosen by `count`.
 * English stands in for a part or a key that another language lacks. The server marks a part that
 * lacks none as `whole`, and then its English is not fetched.
 */

/**
 * @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Plural
 * @typedef {Record<string, string | Plural>} Strings
 */

/** @type {[code: string, name: string][]} Each language, under its own name. */
export const LANGUAGES = [
  ["en", "English"],
  ["fa", "فارسی"],
];

const ENGLISH = "en";
const RIGHT_TO_LEFT = ["fa"];
const KEY = "cardtable:language";
const [ISOLATE_RIGHT_TO_LEFT, ISOLATE, END] = "\u2067\u2068\u2069";

/** @type {Set<string>} The parts that the page has asked for. */
const parts = new Set();
/** @type {Record<string, Map<string, string | Plural>>} */
const catalogues = Object.fromEntries(LANGUAGES.map(([code]) => [code, new Map()]));

let current = ENGLISH;
/** Runs ahead of `current` while a language's words are loading. */
let wanted = ENGLISH;
let numbers = new Intl.NumberFormat(current);
let plurals = new Intl.PluralRules(current);

/** The code of the language that the page is in. */
export function language() {
  return current;
}

/**
 * Puts the page into the player's own choice, else the table's default, else the browser's
 * language. What is already drawn keeps its words, so call this before drawing.
 * @param {string | null} [tableDefault]
 */
export async function useLanguage(tableDefault = null) {
  const browser = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const offered = [...ownChoices(), tableDefault, ...browser];
  const code = offered.find((each) => LANGUAGES.some(([known]) => known === each)) ?? ENGLISH;
  wanted = code;
  await Promise.all([...parts].map((part) => load(code, part)));
  if (wanted !== code) return;
  current = code;
  numbers = new Intl.NumberFormat(code);
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
  document.documentElement.dir = RIGHT_TO_LEFT.includes(code) ? "rtl" : "ltr";
}

/**
 * Remembers the player's own choice, for every table, and loads the page again in it.
 * @param {string} code
 */
export function chooseLanguage(code) {
  try {
    localStorage.setItem(KEY, code);
    window.name = "";
  } catch {
    // A tab's name survives a reload, and is not storage that a browser blocks.
    window.name = `${KEY}=${code}`;
  }
  location.reload();
}

function ownChoices() {
  const inTab = window.name.split(`${KEY}=`)[1];
  try {
    return [inTab, localStorage.getItem(KEY)];
  } catch {
    return [inTab];
  }
}

/**
 * Adds one part of the catalogue.
 * @param {string} part
 */
export async function loadStrings(part) {
  parts.add(part);
  await Promise.all([...new Set([current, wanted])].map((code) => load(code, part)));
}

/**
 * @param {string} code
 * @param {string} part
 */
async function load(code, part) {
  try {
    /** @type {{ default: Strings, whole?: boolean }} */
    const { default: strings, whole } = await import(`../strings/${code}/${part}.js`);
    for (const [key, entry] of Object.entries(strings)) catalogues[code].set(key, entry);
    if (whole) return;
  } catch (error) {
    if (code === ENGLISH) throw error;
    console.warn(`The part "${part}" did not load in "${code}", so it is shown in English`);
  }
  if (code !== ENGLISH) await load(ENGLISH, part);
}

/** @param {string} key */
function lookUp(key) {
  return catalogues[current].get(key) ?? catalogues[ENGLISH].get(key);
}

/** @param {string} key */
export function has(key) {
  return lookUp(key) !== undefined;
}

/**
 * The text for a key. Texts put into it are isolated, so a name in another script cannot scramble
 * the line.
 * @param {string} key
 * @param {Record<string, string | number | { figure: string } | null | undefined>} [params]
 */
export function t(key, params = {}) {
  const entry = lookUp(key);
  if (entry === undefined) {
    console.error(`The catalogue has no "${key}"`);
    return key;
  }
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(params.count))] ?? entry.other);
  const rightToLeft = RIGHT_TO_LEFT.includes(current) && catalogues[current].has(key);
  const line = text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name] ?? "";
    if (typeof value === "number") return num(value);
    if (typeof value === "object" && "figure" in value) return value.figure;
    // A list of right-to-left lines has no letter outside their isolates to guess from.
    const stated = String(value).startsWith(ISOLATE_RIGHT_TO_LEFT);
    return `${stated ? ISOLATE_RIGHT_TO_LEFT : ISOLATE}${value}${END}`;
  });
  // A browser skips isolates when it guesses a direction, so a line made of them, such as
  // "{rank} {suit}", would run backwards inside another. It states its own.
  return rightToLeft && line.includes(ISOLATE) ? `${ISOLATE_RIGHT_TO_LEFT}${line}${END}` : line;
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
