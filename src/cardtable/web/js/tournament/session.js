/** This browser's tokens for its tournaments, requests that carry them, and the way to a seat. */

import { go } from "../room/address.js";
import { recallClubs, recallTournaments, remember, rememberTournament } from "../room/memory.js";
import { call } from "../room/net/api.js";

/** @import { Lobby } from "./types.js" */

/** The entrant's `token` and the `hostToken`. @param {string} code */
export function tournamentTokens(code) {
  return recallTournaments()[code] ?? {};
}

/** The club of this tournament, if this browser is in it. @param {string} code */
export function membershipOf(code) {
  const { club } = tournamentTokens(code);
  for (const [key, held] of Object.entries(recallClubs())) {
    const token = held.token ?? held.ownerToken;
    if (club && held.id === club && token) return { code: key, token };
  }
  return null;
}

/** The entrant's token, else the host's, else a member's. @param {string} code */
export function bestToken(code) {
  const { token, hostToken } = tournamentTokens(code);
  return token ?? hostToken ?? membershipOf(code)?.token;
}

/**
 * @param {string} code
 * @param {string} [path] What follows the tournament's own route, such as `/commands`.
 * @param {object} [body]
 */
export function callTournament(code, path = "", body) {
  return call(`tournaments/${code}${path}`, { token: bestToken(code), body });
}

/** @type {(code: string, path: string, body?: object, method?: string) => Promise<any>} */
export function callAsHost(code, path, body, method) {
  const token = tournamentTokens(code).hostToken;
  return call(`tournaments/${code}${path}`, { token, body, method });
}

/**
 * Goes to the table where this browser's entrant sits, or to the lobby if they sit at none.
 * @param {string} code
 * @param {Lobby} [known] The lobby, if it has just been read.
 */
export async function goToSeat(code, known) {
  /** @type {Lobby} */
  const { you, club, status } = known ?? (await callTournament(code));
  if (!you?.table || status === "ended") return go(`tournament/${code}`);
  const { token } = tournamentTokens(code);
  remember(you.table, { token, club: club?.id, watching: undefined });
  rememberTournament(code, { at: Date.now() });
  go(`t/${you.table}`);
}
