/** A shared-seed table sends a deck's seed and places in it. This turns the places into cards. */

import { shuffledDeck } from "../../shuffle.js";

/**
 * @template T
 * @param {T} message
 * @param {{ seed: string, handNumber: number }} shared
 * @returns {T}
 */
export function withCards(message, { seed, handNumber }) {
  const deck = shuffledDeck(seed, handNumber);
  /** @type {(value: any) => any} */
  const turn = (value) => {
    if (Array.isArray(value)) return value.map(turn);
    if (value === null || typeof value !== "object") return value;
    if ("at" in value) return deck[value.at];
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, turn(part)]));
  };
  return turn(message);
}
