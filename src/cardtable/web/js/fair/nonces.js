/**
 * A seat's share in the shuffle: it commits to a nonce, and reveals it once the list has closed.
 *
 * Each nonce is a digest of a random key that this browser keeps for the table, so a reload and a
 * second tab arrive at the same one, and a server that changes its secret never meets it again.
 */

import { Refusal, command } from "../room/net/api.js";
import { recall, remember } from "../room/memory.js";
import { digest, hex } from "./digest.js";

/** @import { Commitment, Next } from "./types.js" */

export class Nonces {
  /** What has been sent, by the digest that it concerns. @type {Set<string>} */
  #sent = new Set();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /**
   * This browser's nonce for a deal, its commitment, and whether the deal lists that.
   * @param {{ hand: number, commitment: string, commitments: Commitment[] }} deal
   */
  ownFor({ hand, commitment: servers, commitments }) {
    const key = recall(this.code).nonceKey ?? this.#newKey();
    const nonce = digest("own", key, hand, servers);
    const commitment = digest("nonce", this.code, hand, nonce);
    return { nonce, commitment, listed: commitments.some((one) => one.commitment === commitment) };
  }

  /**
   * Takes the step that the coming deal waits for, if it is this seat's to take.
   * @param {Next} next
   * @param {string} token
   */
  answer(next, token) {
    const { hand, closed, revealed } = next;
    const { nonce, commitment, listed } = this.ownFor(next);
    if (!closed && !listed) this.#send(commitment, { type: "commit", hand, commitment }, token);
    if (closed && listed && !revealed.includes(commitment)) {
      this.#send(nonce, { type: "nonce", hand, nonce }, token);
    }
  }

  #newKey() {
    const nonceKey = hex(crypto.getRandomValues(new Uint8Array(32)));
    remember(this.code, { nonceKey });
    return nonceKey;
  }

  /**
   * Sends a step once, or two devices of one seat would replace each other's commitment for ever.
   * @param {string} step
   * @param {import("../types.js").Command} body
   * @param {string} token
   */
  async #send(step, body, token) {
    if (this.#sent.has(step)) return;
    this.#sent.add(step);
    try {
      await command(this.code, body, token);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A late step is nobody's fault, and the sheet says whose nonces a deal went without.
      if (["offline", "try-again"].includes(error.code)) this.#sent.delete(step);
    }
  }
}
