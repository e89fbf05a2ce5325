/** This browser's tokens for its clubs, and requests that carry them. */

import { recallClubs, rememberClub } from "../room/memory.js";
import { call } from "../room/net/api.js";

/** @param {string} code */
export function clubToken(code) {
  const { token, ownerToken } = recallClubs()[code] ?? {};
  return token ?? ownerToken;
}

/**
 * The code of the club that a table names by its id, if this browser is in that club.
 * @param {string} id
 */
export function codeForClubId(id) {
  return Object.entries(recallClubs()).find(([code, club]) => club.id === id && clubToken(code))?.[0];
}

/** @param {string} id */
export function tokenForClubId(id) {
  const code = codeForClubId(id);
  return code && clubToken(code);
}

/** Drops this browser's tokens, and with them the club's place on the home page. @param {string} code */
export function forgetClub(code) {
  if (clubToken(code)) rememberClub(code, { token: undefined, ownerToken: undefined });
}

/**
 * @param {string} code
 * @param {string} [path] What follows the club's own route, such as `/commands`.
 * @param {object} [body]
 * @param {string} [method]
 */
export function callClub(code, path = "", body, method) {
  return call(`clubs/${code}${path}`, { token: clubToken(code), body, method });
}
