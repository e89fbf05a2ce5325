/**
 * Each hand's chance during an all-in. The figures are for the cards that have finished turning,
 * never for later ones, and nothing waits for them.
 */

import { callOnce } from "../../room/net/api.js";

/** @import { Picture, PokerTable } from "./picture.js" */
/** @typedef {{ dealt: number, shares: (number | null)[] }} Stage */

export class Odds {
  #show;
  #hand = 0;
  /** @type {Stage[]} */
  #stages = [];
  /** How far the felt's hand is dealt. @type {{ hand: number, dealt: number } | null} */
  #seen = null;

  /** @param {(shares: Stage["shares"]) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * Asks for the figures, if this message holds an all-in with cards to come.
   * @param {PokerTable} table
   * @param {import("../../types.js").TableEvent[]} events
   */
  async ask({ code, hand, phase, stakes, secondBoard }, events) {
    // The figures are for one board.
    if (stakes?.bombPot && secondBoard.length > 0) return;
    const types = events.map((event) => event.type);
    const shown = types.findIndex((type) => type === "show" || type.startsWith("run-"));
    const toCome = types.slice(shown).some((type) => type === "board" || type === "deal");
    if (shown < 0 || !(toCome || phase === "run")) return;
    // The run-out is whole without them, so a failure is passed over.
    const answer = await callOnce(`tables/${code}/equity`).catch(() => null);
    if (answer?.hand !== hand || hand < this.#hand) return;
    if (hand === this.#hand && answer.stages.length < this.#stages.length) return;
    [this.#hand, this.#stages] = [hand, answer.stages];
    this.#draw();
  }

  /** Notes what the viewer can now see. @param {Picture} picture */
  follow({ hand, hands, inHand, board, secondBoard, bringIn }) {
    const live = hands.filter((_, seat) => inHand[seat]);
    const open = live.length > 1 && live.every((cards) => cards[0]) && secondBoard.length === 0;
    this.#seen = open ? { hand, dealt: board.length + (bringIn ? live[0].length : 0) } : null;
    this.#draw();
  }

  #draw() {
    const stages = this.#seen?.hand === this.#hand ? this.#stages : [];
    this.#show(stages.find(({ dealt }) => dealt === this.#seen?.dealt)?.shares ?? []);
  }
}
