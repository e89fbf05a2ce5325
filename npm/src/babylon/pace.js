/** Events come in bursts. This queues them, and lets each into the picture in its own time. */

/** @import { HandEvent, Picture } from "./picture.js" */

export const EVENTS = [
  ...["table.seated", "table.state", "table.stopped", "hand.started", "hand.event", "hand.ended"],
  ...["cards.flip", "seat.turn", "seat.refused", "seat.rebuy", "lockstep.seats"],
  ...["lockstep.refused", "lockstep.diverged"],
];
const OUTLASTS_A_HAND = ["table.seated", "lockstep.seats"];

/** Milliseconds: a card's flight, its turning over, and the gap between two that are dealt. */
export const [FLIGHT, TURNING, DEAL_GAP] = [380, 260, 55];
const [GATHERING, THINKING, ACTION, RESULT] = [480, 350, 450, 1100];
/** @type {Record<string, number>} */
const PAUSES = { ante: 40, "small-blind": 150, "big-blind": 200, board: 950, show: 700, win: 1300 };

export class Pace {
  /** @type {{name: string, payload: any}[]} */ #queue = [];
  #pause = 0;
  #picture;

  /** @param {Picture} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  get idle() {
    return !this.#queue.length && this.#pause <= 0;
  }

  /** How many times faster than usual to play. */
  get hurry() {
    return this.#starts().length > 1 ? 2.5 : this.#queue.length > 50 ? 1.5 : 1;
  }

  /** @param {string} name @param {unknown} payload */
  add(name, payload) {
    this.#queue.push({ name, payload });
    if (name !== "hand.started") return;
    // Far behind, as in a background tab, only the last two hands are worth showing.
    const starts = this.#starts();
    if (starts.length < 3) return;
    this.#queue = this.#queue.filter((e, n) => n >= starts[1] || OUTLASTS_A_HAND.includes(e.name));
  }

  /** Let time pass, and say whether the picture changed. @param {number} elapsed */
  advance(elapsed) {
    const waiting = this.#queue.length;
    let changed = false;
    this.#pause -= elapsed;
    while (this.#queue.length && (this.#pause <= 0 || elapsed === Infinity)) {
      this.#pause = this.#step();
      changed = true;
    }
    if (elapsed === Infinity || (!waiting && this.#pause < 0)) this.#pause = 0;
    return changed;
  }

  #starts() {
    return this.#queue.flatMap(({ name }, n) => (name === "hand.started" ? [n] : []));
  }

  /** Show the next thing, and return how long it needs. */
  #step() {
    const picture = this.#picture;
    const { name, payload } = this.#queue[0];
    if (name === "hand.event" && picture.closesBets(payload)) {
      picture.gatherBets();
      return GATHERING;
    }
    if (name === "hand.event" && payload.type === "deal") return this.#deal();
    const littered = picture.cards.size > 0;
    this.#takeOne();
    if (name === "hand.event") return PAUSES[payload.type] ?? ACTION;
    if (name === "hand.started") return littered ? FLIGHT + DEAL_GAP : 0;
    if (name === "seat.turn") return payload.legal.length ? 0 : THINKING;
    return name === "hand.ended" && picture.wins.some((win) => win.cards.length) ? RESULT : 0;
  }

  /** Events deal seat by seat, and a dealer goes round the table: so take them all together. */
  #deal() {
    /** @type {HandEvent[]} */
    const deals = [];
    while (this.#queue[0]?.name === "hand.event" && this.#queue[0].payload.type === "deal") {
      deals.push(this.#takeOne());
    }
    this.#picture.orderDeal(deals);
    return deals.flatMap((deal) => deal.indices).length * DEAL_GAP + FLIGHT + TURNING;
  }

  /** Take an event, with the flips that follow it. */
  #takeOne() {
    const { payload } = this.#queue[0];
    do {
      const [next] = this.#queue.splice(0, 1);
      this.#picture.take(next.name, next.payload);
    } while (this.#queue[0]?.name === "cards.flip");
    return payload;
  }
}
