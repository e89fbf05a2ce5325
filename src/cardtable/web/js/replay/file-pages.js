/** Reads a file's hands a page at a time. A long file goes up in parts, cut between hands. */

import { Refusal } from "../room/net/api.js";
import { readHands } from "./requests.js";

/** The most that the server takes at once. */
export const MOST_BYTES = 256_000;

/** The line break before a numbered PHH hand, or before a hand that is a line of JSON. */
const BETWEEN_HANDS = /\n(?=\[\d+\]\r?\n|\{")/g;

export class FilePages {
  more = true;
  #name;
  /** @type {Blob} The part that is being read, and all after it. */
  #rest;
  #readOfPart = 0;
  #handsBeforePart = 0;

  /** @param {File} file */
  constructor(file) {
    this.#name = file.name;
    this.#rest = file;
  }

  /** The next page. After a failure, it may be asked for again. */
  async next() {
    const part = await firstPart(this.#rest);
    const { hands, more } = await readHands(this.#name, part, this.#readOfPart);
    for (const each of hands) each.hand += this.#handsBeforePart;
    this.#readOfPart += hands.length;
    if (!more) {
      this.#rest = this.#rest.slice(part.size);
      this.#readOfPart = 0;
      this.#handsBeforePart = hands.at(-1)?.hand ?? this.#handsBeforePart;
    }
    this.more = this.#rest.size > 0;
    return hands;
  }
}

/** @param {Blob} file */
async function firstPart(file) {
  if (file.size <= MOST_BYTES) return file;
  // In Latin-1 each byte is one character, so a place in the text is a place in the file.
  const start = new TextDecoder("latin1").decode(await file.slice(0, MOST_BYTES).arrayBuffer());
  const cut = [...start.matchAll(BETWEEN_HANDS)].at(-1)?.index;
  if (!cut) throw new Refusal({ code: "too-large" });
  return file.slice(0, cut + 1);
}
