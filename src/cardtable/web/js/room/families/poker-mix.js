/** Poker's games by kind, and the mixes that have a name. */

/** @import { Game } from "../../types.js" */
/** @import { PokerSettings } from "./poker-setup.js" */

const STUD = ["stud", "stud8", "razz", "stud5"];

/** @type {Record<string, { games: string[], limit: string }>} */
export const NAMED = {
  horse: { games: ["holdem", "omaha8", "razz", "stud", "stud8"], limit: "fixed" },
  hose: { games: ["holdem", "omaha8", "stud", "stud8"], limit: "fixed" },
  half: { games: ["holdem", "omaha"], limit: "" },
};

/** @param {Game} game */
export function kindOf(game) {
  if (game.riverSize > 0) return "flop";
  return isStud(game.id) ? "stud" : "draw";
}

/** @param {string} id */
export function isStud(id) {
  return STUD.includes(id);
}

/**
 * The catalogue's name for a table's mix, less `mix.`.
 * @param {Pick<PokerSettings, "mix" | "games">} settings
 */
export function mixOf({ mix, games }) {
  if (mix !== "rotation") return mix ?? "none";
  return Object.keys(NAMED).find((name) => NAMED[name].games.join() === games.join()) ?? mix;
}
