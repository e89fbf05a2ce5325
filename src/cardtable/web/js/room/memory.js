/**
 * What this browser remembers: the player's name and avatar, and its tables' and clubs' tokens.
 *
 * Where localStorage is blocked or full, the history entry holds them, which survives a reload.
 */

import { basePath } from "./address.js";

/**
 * @typedef {object} Visit
 * @property {string} [token] The seat's.
 * @property {string} [hostToken]
 * @property {string} [formerToken] Of a seat that was given up. It keeps its line in the ledger.
 * @property {{ token: string, name: string }[]} [otherSeats] Put aside for the seat of `token`.
 * @property {{ token: string, code: string, name: string }} [claim] Waits for the host.
 * @property {number} [openHand] The hand that the seat was in, until its end has been seen.
 * @property {string} [club] The id of the table's club.
 * @property {boolean} [gone] The room did not know the table when it was last asked.
 * @property {boolean} [watching] Chose to watch, and is not asked for a name again.
 * @property {string} [nonceKey] The source of its shares in the shuffle.
 * @property {number} [at] When it was last opened, in milliseconds.
 *
 * @typedef {object} Membership
 * @property {string} [id] How the club's tables name it.
 * @property {string} [name] The club's.
 * @property {string} [token] A member's.
 * @property {string} [ownerToken] It serves until the owner has joined as a member.
 *
 * @typedef {{ token?: string, hostToken?: string, club?: string, at?: number }} Entry
 *
 * @typedef {object} Memory
 * @property {string} [name]
 * @property {string} [avatar]
 * @property {Record<string, Visit>} [tables]
 * @property {Record<string, Membership>} [clubs]
 * @property {Record<string, Entry>} [tournaments]
 * @property {{ base: string, token: string, check: string }} [request] Waits for a club's admin.
 */

const KEY = `cardtable:${basePath}`;

/** @type {Memory | null} What localStorage would not take. */
let unsaved = history.state?.memory ?? null;

/** @returns {Memory} */
function read() {
  if (unsaved) return unsaved;
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Memory} memory */
function write(memory) {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
    unsaved = null;
  } catch {
    unsaved = memory;
  }
  if (unsaved || history.state?.memory) {
    history.replaceState({ ...history.state, memory: unsaved }, "");
  }
}

export function recallName() {
  return read().name ?? "";
}

/** @param {string} name */
export function rememberName(name) {
  write({ ...read(), name });
}

export function recallAvatar() {
  return read().avatar;
}

/** @param {string} avatar */
export function rememberAvatar(avatar) {
  write({ ...read(), avatar });
}

/**
 * @param {string} code
 * @returns {Visit}
 */
export function recall(code) {
  return read().tables?.[code] ?? {};
}

/**
 * @param {string} code
 * @param {Visit} change A key that is `undefined` is forgotten.
 */
export function remember(code, change) {
  const memory = read();
  write({ ...memory, tables: { ...memory.tables, [code]: { ...recall(code), ...change } } });
}

/** @param {string} code */
export function forget(code) {
  const memory = read();
  delete memory.tables?.[code];
  write(memory);
}

/** The codes of the tables where this browser has a seat or is the host, latest first. */
export function recentTables() {
  return Object.entries(read().tables ?? {})
    .filter(([, visit]) => visit.token || visit.hostToken || visit.otherSeats?.length)
    .sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0))
    .map(([code]) => code);
}

export function recallClubs() {
  return read().clubs ?? {};
}

/**
 * @param {string} code
 * @param {Membership} change A key that is `undefined` is forgotten.
 */
export function rememberClub(code, change) {
  const clubs = recallClubs();
  write({ ...read(), clubs: { ...clubs, [code]: { ...clubs[code], ...change } } });
}

export function recallTournaments() {
  return read().tournaments ?? {};
}

/** @type {(code: string, change: Entry) => void} A key that is `undefined` is forgotten. */
export function rememberTournament(code, change) {
  const all = recallTournaments();
  write({ ...read(), tournaments: { ...all, [code]: { ...all[code], ...change } } });
}

export function recallRequest() {
  return read().request;
}

/** @param {Memory["request"]} request */
export function rememberRequest(request) {
  write({ ...read(), request });
}
