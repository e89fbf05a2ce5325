/** The digests of docs/protocol/proofs.md. The server computes the very same. */

import { sha256 } from "../shuffle.js";

/** @import { Pack } from "./types.js" */

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} label
 * @param {...(string | number)} parts
 */
export function digest(label, ...parts) {
  return hex(sha256(new TextEncoder().encode(["cardtable/fair/1", label, ...parts].join("\0"))));
}

/**
 * The eight digits by which players compare their decks.
 * @param {Pack} pack
 */
export function fingerprint({ byPosition, byCard }) {
  return digest("print", ...byPosition, ...byCard).slice(0, 8);
}
