/** The routes for finished hands. A token travels only in a header, so a download is fetched. */

import { h } from "../dom.js";
import { Refusal, call } from "../room/net/api.js";

/** @import { Replay } from "./types.js" */

/** @typedef {{ code: string, token?: string }} Viewer */
/** @typedef {{ hand: number, error: { action: number | null, message: string } }} BadHand */

/**
 * @typedef {object} Summary
 * @property {number} hand
 * @property {string} game
 * @property {number} at
 * @property {(string | null)[]} seats
 * @property {number | null} seat
 * @property {string[]} cards
 * @property {number[]} payoffs
 */

const TIMEOUT_MS = 60_000;
/** Some browsers read a saved blob only after the click has returned. */
const BLOB_KEPT_MS = 60_000;

/**
 * As `call`, but for a file going up or coming down.
 * @param {string} path
 * @param {{ token?: string, body?: Blob }} request With a body it is a POST.
 */
async function transfer(path, { token, body }) {
  let response, content;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    content = await response.blob();
  } catch {
    throw new Refusal({ code: "offline" });
  }
  if (response.ok) return { content, headers: response.headers };
  throw new Refusal((await parse({ content })).error ?? { code: "offline" });
}

/** @param {{ content: Blob }} answer */
async function parse({ content }) {
  try {
    return JSON.parse(await content.text());
  } catch {
    throw new Refusal({ code: "offline" });
  }
}

/**
 * @param {Viewer} viewer
 * @param {number} [before]
 * @returns {Promise<Summary[]>}
 */
export async function listHands({ code, token }, before) {
  const query = before ? `?before=${before}` : "";
  return (await call(`tables/${code}/hands${query}`, { token })).hands;
}

/**
 * @param {Viewer} viewer
 * @param {number} hand
 * @returns {Promise<Replay>}
 */
export function getHand({ code, token }, hand) {
  return call(`tables/${code}/hands/${hand}`, { token });
}

/**
 * @param {File} file
 * @returns {Promise<(Replay | BadHand)[]>}
 */
export async function readHands(file) {
  const path = `replay?name=${encodeURIComponent(file.name)}`;
  return (await transfer(path, { body: file }).then(parse)).hands;
}

/**
 * Saves one hand, or all of them, under the name that the server gives.
 * @param {Viewer} viewer
 * @param {number} [hand]
 */
export async function saveHands({ code, token }, hand) {
  const path = `tables/${code}/hands/${hand ? `${hand}/` : ""}export`;
  const { content, headers } = await transfer(path, { token });
  const download = headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1] ?? "";
  // With a text type, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
}
