/**
 * What the room must know of a family of games, apart from its screen.
 *
 * `families/FAMILY-setup.js` is all that the home page loads, and `families/FAMILY.js` is for a
 * table. Every family but poker is played as a match, and they share the files named `match`.
 */

import { loadStrings } from "../i18n.js";

/** @import { IconName } from "../icons.js" */
/** @import { Preference } from "../preferences.js" */
/** @import { Game, Seat, Settings, Table } from "../types.js" */
/** @import { Visit, View } from "./table/visit.js" */

/**
 * @typedef {object} SettingsFields
 * @property {HTMLElement} basics What every host sees.
 * @property {HTMLElement} extras What follows the choice of game, under "More settings".
 * @property {(game: Game) => { games: Game[], mix: string | null }} follow Shows the fields that
 *   apply, and tells which games will be played and, if they are mixed, under what name.
 * @property {(game: Game) => object} read
 */

/**
 * @typedef {object} Setup
 * @property {number} turnSeconds The clock that a new table is offered.
 * @property {(game: Game) => number} usualSeats
 * @property {(game: Game) => string} group The heading that a game is listed under.
 * @property {(games: Game[], running?: Settings, underWay?: boolean) => SettingsFields}
 *   settingsFields With `running` they are for a table that exists, where play may be under way.
 */

/**
 * @typedef {object} Family
 * @property {(table: Table) => string[]} facts The stakes, in a few words each.
 * @property {(table: Table, room: Visit["room"]) => (string | HTMLElement)[]} upcoming What is
 *   about to change.
 * @property {(table: Table) => number} [sheetHand] The hand's number, where it is not the table's.
 * @property {(table: Table) => string | null} closed Why nobody may join, if the game forbids it.
 * @property {(visit: Visit) => View} requests What waits for an answer, above the felt.
 * @property {(visit: Visit) => View} roster The seats, in the lobby.
 * @property {(visit: Visit, table: Table) => { title?: string, view: View, again: string }} results
 *   For the end.
 * @property {(table: Table, sinceWin: number) => number} resultsWait How long the last hand still
 *   has the table to itself, once the felt has played it out. Both times are in milliseconds.
 * @property {(table: Table) => { icon: IconName, title: string, open: (visit: Visit) => unknown }[]}
 *   tiles For the menu; `title` is a catalogue key.
 * @property {() => View & { read(): object }} [joinFields] What else a newcomer chooses.
 * @property {(visit: Visit, table: Table, index: number, seat: Seat, done: () => void) =>
 *   HTMLElement | null} seatForm What else the host may do for one seat.
 * @property {Preference[]} preferences Those that only this family's screen honours.
 * @property {[key: string, does: string][]} keys Keyboard help; `does` is a catalogue key.
 */

/** @param {string} family */
const filesOf = (family) => (family === "poker" ? family : "match");

/**
 * @param {string} family
 * @returns {Promise<Setup>}
 */
export async function loadSetup(family) {
  const name = filesOf(family);
  const words = Promise.all([`${name}-setup`, "games"].map(loadStrings));
  return (await Promise.all([import(`./families/${name}-setup.js`), words]))[0];
}

/**
 * @param {string} family
 * @returns {Promise<Family>}
 */
export async function loadFamily(family) {
  const name = filesOf(family);
  const words = (name === "poker" ? ["poker-room"] : ["match-setup", "match"]).map(loadStrings);
  return (await Promise.all([import(`./families/${name}.js`), ...words]))[0];
}
