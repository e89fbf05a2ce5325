/** The room's HTTP routes. Whatever goes wrong is thrown as a `Refusal`. */

import { admission } from "./admission.js";

/** @import { Command, Room, Table } from "../../types.js" */

const TIMEOUT_MS = 12_000;
const PAUSES_MS = [100, 300, 600, 1000, 2000];

/** The server's error, or the code `offline` when no answer came from it. */
export class Refusal extends Error {
  /** @param {{ code: string, message?: string, details?: Record<string, any> }} error */
  constructor({ code, message, details }) {
    super(message);
    this.code = code;
    this.details = details ?? {};
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function refused(error, code) {
  return error instanceof Refusal && error.code === code;
}

/** @param {any} error */
export function mayPass(error) {
  return ["offline", "try-again", "unreadable-table"].includes(error.code);
}

/** Only a GET is safe to try again. @type {typeof callOnce} */
export async function call(path, request = {}) {
  const end = Date.now() + TIMEOUT_MS / 2;
  for (const pause of request.body || request.method ? [] : PAUSES_MS) {
    try {
      return await callOnce(path, request);
    } catch (error) {
      if (!mayPass(error) || Date.now() > end) throw error;
      await new Promise((wake) => setTimeout(wake, pause));
    }
  }
  return callOnce(path, request);
}

/**
 * @param {string} path
 * @param {{ token?: string, body?: object, method?: string }} [request]
 */
export async function callOnce(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers();
  token ??= admission(path);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: deadline(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal({ code: "offline" });
  }
  if (!response.ok) throw new Refusal(answer?.error?.code ? answer.error : { code: "offline" });
  return answer;
}

/** @returns {Promise<Room>} */
export function getRoom() {
  return call("room");
}

/**
 * @param {object} settings
 * @param {string} [token] The room's password.
 * @returns {Promise<{ code: string, hostToken: string }>}
 */
export function createTable(settings, token) {
  return call("tables", { token, body: settings });
}

/**
 * @param {string} code
 * @param {string} [token]
 * @returns {Promise<Table>}
 */
export function getTable(code, token) {
  return call(`tables/${code}`, { token });
}

/**
 * @param {string} code
 * @param {{ name: string, formerToken?: string } | { bot: string, seat: number }} body
 * @param {string} [hostToken]
 * @returns {Promise<{ seat: number, token: string }>}
 */
export function sit(code, body, hostToken) {
  return call(`tables/${code}/seats`, { token: hostToken, body });
}

/**
 * @param {string} code
 * @param {{ fill?: string }} body
 * @param {string} [hostToken]
 */
export function start(code, body, hostToken) {
  return call(`tables/${code}/start`, { token: hostToken, body });
}

/**
 * @param {string} code
 * @param {Command} body
 * @param {string} [token]
 */
export function command(code, body, token) {
  return call(`tables/${code}/commands`, { token, body });
}

/** A signal that gives up on a request after so long. @param {number} milliseconds */
export function deadline(milliseconds) {
  const request = new AbortController();
  setTimeout(() => request.abort(), milliseconds);
  return request.signal;
}
