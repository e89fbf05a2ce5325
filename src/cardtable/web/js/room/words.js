/** Puts what the server sends into the player's words, and keeps its own where we have none. */

import { toast } from "../dialog.js";
import { has, t } from "../i18n.js";
import { Refusal } from "./net/api.js";

/** @import { Room } from "../types.js" */

/**
 * Why something was refused. Any other error is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = [`rule.${error.details.rule}`, `error.${error.code}`].find(has);
  return key ? t(key, { message: error.message, ...error.details }) : error.message;
}

/**
 * Whether a request went through. If not, a toast says why.
 * @param {Promise<unknown>} request
 */
export async function attempt(request) {
  try {
    await request;
    return true;
  } catch (error) {
    toast(explain(error));
    return false;
  }
}

/**
 * @param {Pick<Room, "games">} room
 * @param {string} id
 */
export function gameName(room, id) {
  if (has(`game.${id}`)) return t(`game.${id}`);
  return room.games.find((game) => game.id === id)?.name ?? id;
}

/** @param {number} seconds */
export function clockName(seconds) {
  if (seconds === 0) return t("setup.clock.off");
  if (seconds % 60 === 0) return t("setup.clock.minutes", { count: seconds / 60 });
  return t("setup.clock.seconds", { count: seconds });
}
