/** What the table shows at one moment, and how each event changes it. It holds no rules. */

/**
 * @typedef {{x: number, y: number, z: number}} Point
 * @typedef {{allCards: {origin: Point, target: Point, rotY: number}[], dealOrder: number[],
 *   groups: Record<string, {start: number, count: number}>}} Layout
 * @typedef {{seat: number, group: string, name: string | null, bot: string | null}} Seat
 * @typedef {{type: string, seat: number | null, amount: number, cards: (string | null)[],
 *   detail: string, indices: number[]}} HandEvent
 * @typedef {{seat: number, turn: number, legal: string[]}} Turn
 * @typedef {{face: string | null, order: number, open?: boolean, dead?: boolean}} Card `order` is
 *   its turn among the cards dealt with it. Your own are `open` if the others see them too, and
 *   stay in view, `dead`, when you give up the hand.
 */

const PAID_IN = ["small-blind", "big-blind", "post", "straddle", "bring-in", "call"];
const ENDS_ROUND = ["board", "discard", "stand-pat", "show", "muck", "win"];
const SAID = /^(fold|check|call|bet|raise|muck|discard|straddle|bring-in|stand-pat|run-.*)$/;
/** @type {Record<string, number>} */
const BOARD_PLACE = { flop: 0, turn: 3, river: 4 };

export class Picture {
  /** @type {Layout | null} */ layout = null;
  /** @type {Seat[]} */ seats = [];
  /** @type {number | null} */ mySeat = null;
  /** @type {number | null} */ button = null;
  /** @type {Turn | null} */ turn = null;
  /** By index in the layout. A second board's cards follow its last. @type {Map<number, Card>} */
  cards = new Map();
  /** @type {number[]} */ stacks = [];
  /** @type {number[]} */ bets = [];
  /** @type {number[]} */ prizes = [];
  /** @type {boolean[]} */ inHand = [];
  /** Each seat's last action in this round. @type {Map<number, HandEvent>} */ said = new Map();
  /** @type {HandEvent[]} */ wins = [];
  /** The cards that you have picked to discard. @type {Set<number>} */ picked = new Set();
  /** @type {{away: number[], free: number[]}} */ peers = { away: [], free: [] };
  /** The chips in the middle, without the bets. */ middle = 0;
  toCall = 0;
  hand = 0;
  game = "";
  refusal = "";

  get pot() {
    return this.bets.reduce((sum, bet) => sum + bet, this.middle);
  }

  /** The indices of the cards that lie in a group. @param {string} group */
  lying(group) {
    const { start, count } = this.layout?.groups[group] ?? { start: 0, count: 0 };
    return Array.from({ length: count }, (_, n) => start + n).filter((n) => this.cards.has(n));
  }

  /** Whether the bets must go to the middle before this event. @param {HandEvent} event */
  closesBets({ type }) {
    const ends = ENDS_ROUND.includes(type) || (type === "deal" && this.cards.size > 0);
    return ends && this.bets.some(Boolean);
  }

  gatherBets() {
    this.middle = this.pot;
    this.bets = this.bets.map(() => 0);
  }

  /** @param {string} name @param {any} payload */
  take(name, payload) {
    if (name === "table.seated") {
      const plan = (/** @type {Layout | null} */ layout) => JSON.stringify(layout?.groups);
      if (plan(payload.layout) !== plan(this.layout) || payload.mySeat !== this.mySeat)
        this.clear();
      ({ game: this.game, layout: this.layout, seats: this.seats, mySeat: this.mySeat } = payload);
    } else if (name === "hand.started") {
      this.clear();
      this.hand = payload.hand;
    } else if (name === "table.state") {
      if (!payload.inHand.length) this.clear();
      // In stud the open cards say who acts first, so it has no button.
      this.button = /stud|razz/.test(this.game) ? null : payload.button;
      this.toCall = payload.toCall;
      [this.stacks, this.inHand] = [[...payload.stacks], [...payload.inHand]];
      if (this.wins.length) return;
      this.bets = [...payload.bets];
      this.middle = payload.pot;
    } else if (name === "hand.event") this.#happen(payload);
    else if (name === "cards.flip") {
      payload.indices.forEach((/** @type {number} */ index, /** @type {number} */ n) => {
        const card = this.cards.get(index);
        if (card) card.face = payload.cards[n];
      });
    } else if (name === "seat.turn") {
      this.#ask(payload);
      this.said.delete(payload.seat);
    } else if (name === "seat.refused") {
      if (this.turn && payload.seat === this.turn.seat) {
        [this.turn, this.refusal] = [{ ...this.turn }, payload.message];
      }
    } else if (name === "seat.rebuy") {
      this.stacks[payload.seat] = (this.stacks[payload.seat] ?? 0) + payload.amount;
    } else if (name === "lockstep.seats") this.peers = payload;
    else this.#ask(null);
  }

  clear() {
    this.cards.clear();
    this.said.clear();
    [this.wins, this.prizes, this.bets, this.middle] = [[], [], [], 0];
    this.#ask(null);
  }

  /** Put cards that are dealt together in the layout's order. @param {HandEvent[]} deals */
  orderDeal(deals) {
    const dealt = new Set(deals.flatMap((deal) => deal.indices));
    const order = this.layout?.dealOrder.filter((index) => dealt.has(index)) ?? [];
    order.forEach((index, n) => Object.assign(this.cards.get(index) ?? {}, { order: n }));
    for (const { seat, indices, cards } of deals) {
      if (seat === this.mySeat || !cards[0]) continue;
      for (const index of indices) {
        const mine = this.cards.get(this.#start(this.mySeat) + index - this.#start(seat));
        if (mine) mine.open = true;
      }
    }
  }

  /** @param {number | null} seat */
  #start(seat) {
    const group = this.seats.find((one) => one.seat === seat)?.group ?? "";
    return this.layout?.groups[group]?.start ?? NaN;
  }

  /** @param {Turn | null} turn */
  #ask(turn) {
    [this.turn, this.refusal] = [turn, ""];
    this.picked.clear();
  }

  /** @param {HandEvent} event */
  #happen(event) {
    const { type, seat, amount, indices, cards } = event;
    this.#ask(null);
    if (type === "deal" || type === "board") {
      indices.forEach((index, order) => this.cards.set(index, { face: null, order }));
      for (const [who, said] of this.said) if (said.type !== "discard") this.said.delete(who);
    } else if (["fold", "muck", "discard"].includes(type)) {
      for (const index of indices) {
        const card = this.cards.get(index);
        if (card && seat === this.mySeat && type !== "discard") card.dead = true;
        else this.cards.delete(index);
      }
    }
    // The layout has no places for a second board, or for cards shown after the hand.
    if (type === "reveal" || (type === "board" && amount)) {
      const board = (this.layout?.allCards.length ?? 0) + BOARD_PLACE[event.detail];
      const start = type === "reveal" ? this.#start(seat) : board;
      cards.forEach((face, order) => this.cards.set(start + order, { face, order }));
    }
    if (seat === null) return;
    if (SAID.test(type)) this.said.set(seat, event);
    if (type === "fold" || type === "muck") this.inHand[seat] = false;
    const bet = this.bets[seat] ?? 0;
    let paid = 0;
    if (PAID_IN.includes(type)) this.bets[seat] = bet + (paid = amount);
    else if (type === "bet" || type === "raise") [this.bets[seat], paid] = [amount, amount - bet];
    else if (type === "ante" || type === "dead-blind") this.middle += paid = amount;
    else if (type === "refund") this.bets[seat] = bet + (paid = -amount);
    else if (type === "win") {
      this.middle += paid = -amount;
      this.prizes[seat] = (this.prizes[seat] ?? 0) + amount;
      this.wins.push(event);
      this.said.clear();
    }
    this.stacks[seat] -= paid;
  }
}
