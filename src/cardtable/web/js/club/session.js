/** This browser's tokens for its clubs, and requests that carry them. */

import { recallClubs, rememberClub } from "../room/memory.js";
import { call } from "../room/net/api.js";

/** @param {string} code */
export function clubToken(code) {
  const { token, ownerToken } = recallClubs()[code] ?? {};
  return token ?? ownerToken;
}

/** Drops this browser's tokens, so the club leaves the home page. @param {string} code */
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
