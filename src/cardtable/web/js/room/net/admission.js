/** A club's table answers nothing without a token, so every request to one carries the best at hand. */

import { recall, recallClubs } from "../memory.js";

/**
 * The club of this table, if this browser is in it.
 * @param {string} table
 */
export function membershipAt(table) {
  const { club } = recall(table);
  for (const [code, held] of Object.entries(recallClubs())) {
    const token = held.token ?? held.ownerToken;
    if (club && held.id === club && token) return { code, token };
  }
  return null;
}

/**
 * The token for a request that names none. A member's comes first, as it outlasts any seat.
 * @param {string} path
 */
export function admission(path) {
  const table = /^tables\/([^/?]+)/.exec(path)?.[1] ?? "";
  const { club, token, hostToken } = recall(table);
  return club && (membershipAt(table)?.token ?? token ?? hostToken);
}

/** Whether a club kept the visitor from its table. @param {any} error */
export function keptOut(error) {
  return Boolean(error.details?.club);
}
