/** What the room must know of a family of games before its screen loads: `families/FAMILY.js`. */

/** @import { Game, Settings } from "../types.js" */

/**
 * @typedef {object} SettingsFields
 * @property {HTMLElement} element
 * @property {HTMLElement | false} extras They follow the fields that every game has.
 * @property {() => object} read
 */

/**
 * @typedef {object} Family
 * @property {number} turnSeconds The clock that a new table is offered.
 * @property {(game: Game) => SettingsFields} settingsFields
 * @property {(settings: Settings) => string} summary The settings in a few words.
 * @property {[key: string, does: string][]} keys Keyboard help; `does` is a catalogue key.
 */

/**
 * @param {string} name
 * @returns {Promise<Family>}
 */
export function loadFamily(name) {
  return import(`./families/${name}.js`);
}
