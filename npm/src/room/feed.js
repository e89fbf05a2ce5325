/** Turns a room's messages into the events that a scene's director emits. */

import { shuffledDeck } from "../shuffle.js";
import { Places } from "./places.js";

/** @import { EventBus } from "../bus.js" */

const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const DECISIONS = ["fold", "check", "call", "bet", "raise", "bring-in", "discard", "stand-pat"];
const ADDS_TO_BET = ["small-blind", "big-blind", "post", "straddle", "bring-in", "call"];
const NEW_STREET = ["deal", "board", "discard", "stand-pat"];
const HAND_EVENTS = new Set([
  ...DECISIONS,
  ...["ante", "small-blind", "big-blind", "post", "dead-blind", "straddle", "deal", "board"],
  ...["reshuffle", "run-once", "run-twice", "refund", "show", "muck", "reveal", "win"],
]);

/** `Qs` as `queen_of_spades`. @param {string} text */
function longName([rank, suit]) {
  const names = /** @type {Record<string, string>} */ ({ ...RANKS, ...SUITS });
  return `${names[rank] ?? rank}_of_${names[suit]}`;
}

export class Feed {
  #bus;
  /** @type {Places | null} */
  #places = null;
  #seated = "";
  /** The number of the hand that is being told, and how many of its events have been. */
  #hand = 0;
  #told = 0;
  #ended = false;
  #asked = "";

  /** @param {EventBus} bus */
  constructor(bus) {
    this.#bus = bus;
  }

  /**
   * @param {any} message A `table` message of the room's socket.
   * @param {any} layout For that table's three counts.
   */
  take(message, layout) {
    const { table, events, catchUp } = withCards(message);
    const mySeat = table.you.queued ? null : table.you.seat;
    /** @param {number} seat */
    const groupOf = (seat) => {
      const after = (seat - (mySeat ?? 0) + table.seats.length) % table.seats.length;
      return after ? `npc${after - 1}` : "player";
    };
    /** @type {any[]} */
    const happened = events.filter((/** @type {any} */ { type }) => HAND_EVENTS.has(type));
    const dealt = table.hand !== this.#hand && happened.length > 0;
    const over = table.payoffs !== null && table.payoffs !== undefined;
    // A lobby has no hand on its table, and the host's switch of games makes a table a lobby again.
    if (!table.inHand) this.#places = null;

    // Cards keep their groups to the end of a hand, so a new point of view waits for the next.
    const sameView = this.#seated.startsWith(`[${mySeat},`);
    if (dealt || !this.#places || sameView) this.#seat(table, mySeat, groupOf, layout);
    for (const { type, seat, amount } of events) {
      if (type === "rebuy") this.#bus.emit("seat.rebuy", { seat, amount });
    }
    if (dealt) this.#begin(table, happened, new Places(layout.groups, groupOf));
    // A new socket tells the whole hand again.
    for (const event of happened.slice(catchUp ? this.#told : 0)) this.#tell(event);
    if (!table.inHand) this.#bus.emit("table.state", stateInLobby(table));
    else if (this.#places) this.#bus.emit("table.state", stateOf(table));
    this.#ask(table);
    if (over && this.#places && !this.#ended) {
      this.#ended = true;
      this.#bus.emit("hand.ended", { hand: table.hand, payoffs: table.payoffs });
    }
    this.#bus.emit("room.table", table);
  }

  /** Has the open turn asked again, because its answer was lost. */
  askAgain() {
    this.#asked = "";
  }

  /** @type {(table: any, mySeat: number | null, groupOf: (seat: number) => string, layout: any) => void} */
  #seat(table, mySeat, groupOf, layout) {
    /** @type {any[]} */
    const players = table.seats;
    const seats = players.flatMap((player, seat) =>
      player ? [{ seat, group: groupOf(seat), name: player.name, bot: player.bot }] : [],
    );
    const seated = JSON.stringify([mySeat, table.game, seats]);
    if (seated === this.#seated) return;
    this.#seated = seated;
    this.#bus.emit("table.seated", { game: table.game, mySeat, seats, layout });
  }

  /** @param {any} table @param {any[]} events @param {Places} places */
  #begin(table, events, places) {
    [this.#hand, this.#places, this.#told, this.#ended] = [table.hand, places, 0, false];
    this.#bus.emit("hand.started", { hand: table.hand });
    this.#bus.emit("table.state", stateBeforeDeal(table, events));
  }

  /** @param {any} event */
  #tell({ type, seat = null, amount = 0, cards = [], detail = "" }) {
    const names = cards.map((/** @type {string | null} */ card) => card && longName(card));
    const event = { type, seat, amount, cards: names, detail };
    const { indices, flips } = this.#places?.follow(event) ?? { indices: [], flips: [] };
    this.#told++;
    this.#bus.emit("hand.event", { ...event, indices });
    for (const flip of flips) this.#bus.emit("cards.flip", flip);
  }

  /** @param {any} table */
  #ask({ toAct, turn, legal, status }) {
    const open = status === "paused" ? [] : legal;
    const asked = `${turn} ${open.length}`;
    if (toAct === null || asked === this.#asked) return;
    this.#asked = asked;
    this.#bus.emit("seat.turn", { seat: toAct, turn, legal: open });
  }
}

/** At a table with a shared seed, a message gives each card as its place in the deck. @param {any} message */
function withCards(message) {
  if (!message.deck) return message;
  const deck = shuffledDeck(message.deck.seed, message.deck.handNumber);
  return JSON.parse(JSON.stringify(message), (_, value) =>
    value && Object.keys(value).join() === "at" ? deck[value.at] : value,
  );
}

/** @param {any} table */
function stateOf({ button, bigBlind, stacks, bets, pot, pots, inHand, toAct, toCall }) {
  return { button, bigBlind, stacks, bets, pot, pots, inHand, toAct, toCall };
}

/** @param {any} table */
function stateInLobby({ stacks, bets, pot }) {
  const noHand = { button: null, bigBlind: null, pots: [], inHand: [], toAct: null, toCall: 0 };
  return { ...noHand, stacks, bets, pot };
}

/**
 * The chips before the blinds: what each seat has now, less what the hand's events did to it.
 * @param {any} table
 * @param {any[]} events
 */
function stateBeforeDeal(table, events) {
  /** @type {number[]} */
  const stacks = [...table.stacks];
  const bets = stacks.map(() => 0);
  const inHand = stacks.map(() => false);
  let decided = false;
  for (const { type, seat, amount = 0 } of events) {
    if (type === "deal") inHand[seat] = true;
    if (type === "win" || type === "refund") stacks[seat] -= amount;
    else if (type === "ante" || type === "dead-blind") stacks[seat] += amount;
    else if (ADDS_TO_BET.includes(type) || type === "bet" || type === "raise") {
      const added = ADDS_TO_BET.includes(type) ? amount : amount - bets[seat];
      stacks[seat] += added;
      bets[seat] += added;
    } else if (decided && NEW_STREET.includes(type)) bets.fill(0);
    decided ||= DECISIONS.includes(type);
  }
  const nothing = { bets: bets.fill(0), pot: 0, pots: [], toAct: null, toCall: 0 };
  return { ...stateOf(table), ...nothing, stacks, inHand };
}
