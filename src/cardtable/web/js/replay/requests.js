/** The routes for finished hands. A token travels only in a header, so a download is fetched. */

import { toast } from "../dialog.js";
import { h } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { admission } from "../room/net/admission.js";
import { Refusal, call, deadline } from "../room/net/api.js";

/** @import { Replay } from "./types.js" */

/** @typedef {{ code: string, token?: string }} Viewer */
/** @typedef {{ hand: number, file?: string, error: { action: number | null, message: string } }} BadHand */

/**
 * @typedef {object} Summary
 * @property {number} hand
 * @property {string} game
 * @property {number} at
 * @property {(string | null)[]} seats
 * @property {number | null} seat
 * @property {string[]} cards
 * @property {number[]} payoffs
 * @property {number} [chip]
 */

/** The most that the server takes. */
export const MOST_BYTES = 5_000_000;
const TIMEOUT_MS = 120_000;
/** Some browsers read a saved blob only after the click has returned. */
const BLOB_KEPT_MS = 60_000;
const MISSING = { "Damaged-Hands": "replay.savedWithout", "Left-Out-Hands": "replay.leftOut" };
const MOST_NAMED = 8;

/**
 * As `call`, but for a file going up or coming down.
 * @param {string} path
 * @param {{ token?: string, body?: Blob }} request With a body it is a POST.
 */
async function transfer(path, { token, body }) {
  if (body && body.size > MOST_BYTES) throw new Refusal({ code: "too-large" });
  token ??= admission(path);
  let response, content;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: deadline(TIMEOUT_MS),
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
 * @returns {Promise<{ hands: Summary[], damaged: number[], more: boolean }>}
 */
export function listHands({ code, token }, before) {
  const query = before ? `?before=${before}` : "";
  return call(`tables/${code}/hands${query}`, { token });
}

/**
 * @param {Viewer} viewer
 * @param {number} hand
 * @returns {Promise<Replay>}
 */
export function getHand({ code, token }, hand) {
  return call(`tables/${code}/hands/${hand}`, { token });
}

/** @param {Viewer} viewer @param {number} hand */
export function getReview({ code, token }, hand) {
  return call(`tables/${code}/hands/${hand}/review`, { token });
}

/**
 * Gives the answer of a route that reads a file.
 * @type {(path: string, file: File, query?: Record<string, string>, token?: string) => Promise<any>}
 */
export function sendFile(path, file, query = {}, token = undefined) {
  const asked = new URLSearchParams({ name: file.name, ...query });
  return transfer(`${path}?${asked}`, { token, body: file }).then(parse);
}

/** @type {(file: File, skip: number, most?: number) => Promise<{ hands: (Replay | BadHand)[], more: boolean }>} */
export function readHands(file, skip, most = 200) {
  return sendFile("replay", file, { skip: String(skip), most: String(most) });
}

/** Saves a file's hands in another format. @param {File} file @param {string} format */
export function saveConverted(file, format) {
  const asked = new URLSearchParams({ name: file.name, format });
  return saveExports([transfer(`replay/export?${asked}`, { body: file })]);
}

/** @type {(viewer: Viewer, hand: number, format?: string) => Promise<void>} */
export function saveHand({ code, token }, hand, format) {
  const query = format ? `?format=${format}` : "";
  return saveExports([transfer(`tables/${code}/hands/${hand}/export${query}`, { token })]);
}

/**
 * Saves poker in one file, and the other games in another.
 * @param {Viewer} viewer
 */
export function saveAllHands({ code, token }, format = "phh") {
  const paths = [format, "jsonl"].map((each) => `tables/${code}/hands/export?format=${each}`);
  return saveExports(paths.map((path) => transfer(path, { token })));
}

/**
 * Saves each of these exports that has any hands, and says which hands are missing.
 * @param {ReturnType<typeof transfer>[]} asked
 */
async function saveExports(asked) {
  const [files] = await Promise.all([Promise.all(asked), loadStrings("replay")]);
  files.filter((file) => file.content.size > 0).forEach(save);
  const missing = Object.entries(MISSING).flatMap(([header, key]) => {
    const numbers = files.flatMap((file) => file.headers.get(header)?.split(",") ?? []);
    const hands = [...new Set(numbers.map(Number))].map((number) => t("replay.hand", { number }));
    if (hands.length > MOST_NAMED) hands.splice(MOST_NAMED, Infinity, "…");
    return hands.length > 0 ? t(key, { hands: hands.join(" · ") }) : [];
  });
  if (missing.length > 0) toast(missing.join(" "));
}

/**
 * Saves a file under the name that the server gives.
 * @param {{ content: Blob, headers: Headers }} file
 */
function save({ content, headers }) {
  const download = headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1] ?? "";
  // With a text type, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
}

/**
 * Saves a file that needs a token, which a link cannot carry.
 * @param {string} path
 * @param {string} [token]
 */
export async function saveFile(path, token) {
  save(await transfer(path, { token }));
}

/**
 * Fetches several files of text as one.
 * @type {(name: string, paths: string[], token?: string) => Promise<File>}
 */
export async function joinedFile(name, paths, token) {
  const parts = await Promise.all(paths.map((path) => transfer(path, { token })));
  return new File(parts.map(({ content }) => content), name);
}
