/**
 * How this player likes the page, at every table. Kept in localStorage, or where that is blocked,
 * until the page is closed.
 */

const KEY = "cardtable:preferences";
const DEFAULTS = {
  sound: true,
  effects: true,
  vibrate: true,
  awake: true,
  notify: false,
  fourColour: false,
  bigBlinds: false,
};

/** @typedef {keyof typeof DEFAULTS} Preference */

/** @type {Set<(name: Preference, value: boolean) => void>} */
const handlers = new Set();
const chosen = stored();

/** @returns {Partial<Record<Preference, unknown>>} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Preference} name */
export function preference(name) {
  const value = chosen[name];
  return typeof value === "boolean" ? value : DEFAULTS[name];
}

/**
 * @param {Preference} name
 * @param {boolean} value
 */
export function setPreference(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
  } catch {
    // The choice still holds for this page.
  }
  for (const handler of handlers) handler(name, value);
}

/**
 * @param {(name: Preference, value: boolean) => void} handler
 * @returns {() => void} Unsubscribes.
 */
export function onPreference(handler) {
  handlers.add(handler);
  return () => void handlers.delete(handler);
}
