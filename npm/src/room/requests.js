/** A room's HTTP routes. */

import { CardtableError } from "../error.js";

const PATIENCE_MS = 15_000;

/**
 * The address of the API of the table that a link points to.
 * @param {string | URL} link Such as `https://cards.example/t/abcdefgh2345`.
 */
export function readLink(link) {
  const parts = /^(https?:\/\/[^?#]+)\/t\/(\w+)\/?(?:[?#].*)?$/i.exec(String(link).trim());
  if (!parts) {
    const message = "that is no table's link: it looks like https://cards.example/t/abcdefgh2345";
    throw new CardtableError("bad-link", message);
  }
  return { api: `${parts[1]}/api`, table: `${parts[1]}/api/tables/${parts[2]}` };
}

/**
 * Sends a request, and returns the JSON of its answer. With a `body` it is a POST.
 * @param {string} url
 * @param {{ token?: string | null, body?: object }} [options]
 * @returns {Promise<any>}
 */
export async function request(url, { token, body } = {}) {
  let response, answer;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    // A browser does not tell a page whether the room is away or has refused its origin.
    const advice = `see that it runs, with --allow-origin ${globalThis.location?.origin ?? "URL"}`;
    throw new CardtableError("no-answer", `the room did not answer this page: ${advice}`);
  }
  if (!response.ok) {
    const { code = "no-answer", message = "that address is not a card room" } = answer?.error ?? {};
    throw new CardtableError(code, message);
  }
  return answer;
}
