/** The routes for finished hands. A token travels only in a header, so a download is fetched. */

import { toast } from "../dialog.js";
import { h } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { admission } from "../room/net/admission.js";
import { Refusal, call, deadline } from "../room/net/api.js";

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
 * @property {number} [chip]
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

/**
 * @param {string} name
 * @param {Blob} body
 * @param {number} skip
 * @returns {Promise<{ hands: (Replay | BadHand)[], more: boolean }>}
 */
export function readHands(name, body, skip) {
  return transfer(`replay?name=${encodeURIComponent(name)}&skip=${skip}`, { body }).then(parse);
}

/**
 * Saves one hand, or all those of the family of games that was played last.
 * @param {Viewer} viewer
 * @param {number} [hand]
 */
export function saveHands(viewer, hand) {
  return saveExports(viewer, [hand ? `${hand}/export` : "export"]);
}

/**
 * Saves poker in one file, and the other games in another.
 * @param {Viewer} viewer
 */
export function saveAllHands(viewer) {
  return saveExports(viewer, ["export?format=phh", "export?format=jsonl"]);
}

/**
 * Saves each of these exports that has any hands, and says which hands were damaged.
 * @param {Viewer} viewer
 * @param {string[]} paths
 */
async function saveExports({ code, token }, paths) {
  const asked = paths.map((path) => transfer(`tables/${code}/hands/${path}`, { token }));
  const [files] = await Promise.all([Promise.all(asked), loadStrings("replay")]);
  files.filter((file) => file.content.size > 0).forEach(save);
  const damaged = files.flatMap((file) => file.headers.get("Damaged-Hands")?.split(",") ?? []);
  const hands = [...new Set(damaged.map(Number))].map((number) => t("replay.hand", { number }));
  if (hands.length > 0) toast(t("replay.savedWithout", { hands: hands.join(" · ") }));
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
