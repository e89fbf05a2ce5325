/**
 * Follows a table's proofs: builds each hand's receipt, and checks it whenever it grows.
 *
 * The first fault is kept with its receipt, across reloads, and nothing later clears it. What the
 * server has promised is kept too, so that a reconnect is no chance to promise something else.
 */

import { kindOf } from "../room/families/poker-mix.js";
import { faultIn, keeps, showsOnly } from "./checks.js";
import { fingerprint } from "./digest.js";
import { Nonces } from "./nonces.js";

/** @import { Room, Table, TableEvent } from "../types.js" */
/** @import { Deal, Fault, Kind, Next, Proof, Receipt } from "./types.js" */

/**
 * @typedef {object} Hand
 * @property {Receipt} receipt
 * @property {string} print Its deck's fingerprint.
 * @property {string[]} withheld The names of those whose nonce the deal went without.
 * @property {boolean} voided
 * @property {Fault | null} fault
 *
 * @typedef {{ fault: Fault, hand: number, receipt: Receipt | null }} Alarm
 */

const HANDS_KEPT = 20;
const FAMILIES = ["poker", "hokm", "pasur"];

/** The events of a hand itself. All others are the table's news. */
const OWN_EVENTS = new Set(
  [
    "ante dead-blind small-blind big-blind post straddle bring-in",
    "deal board rabbit discard stand-pat reshuffle",
    "fold check call bet raise run-once run-twice refund show muck reveal win",
    "trump redeal offer keep reject draw burn play trick pool bury take sur sweep",
  ].flatMap((types) => types.split(" ")),
);

export class Witness {
  /** Latest first. @type {Hand[]} */
  hands = [];
  /** @type {Alarm | null} */
  alarm;
  /** For the coming deal, then the one before. @type {Next[]} */
  #promises;
  /** @type {Next | null} */
  #next = null;
  /** The hand that events now belong to. @type {Hand | null} */
  #open = null;
  #nonces;

  /**
   * @param {string} code
   * @param {Room} room
   */
  constructor(code, room) {
    this.code = code;
    this.room = room;
    this.#nonces = new Nonces(code);
    this.alarm = stored("localStorage", `alarm:${code}`);
    // Tabs hear the same news at different moments, so each has its own promises.
    this.#promises = stored("sessionStorage", `promises:${code}`) ?? [];
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   * @param {Proof} proof
   * @param {string} [token] The seat's.
   */
  hear(table, events, proof, token) {
    if (table.settings.sharedSeed || !FAMILIES.includes(table.family)) {
      this.#next = this.#open = null;
      this.hands = [];
      return this.#keep([]);
    }
    try {
      this.#follow(table, events, proof);
      if (proof.next) this.#promise(proof.next);
      if (this.#next && token && table.you.seat !== null && !table.you.queued) {
        this.#nonces.answer(this.#next, token);
      }
    } catch (error) {
      // Proofs too malformed to check must not pass for checked, nor stop the game.
      console.error(error);
      this.#raise("garbled", table.hand, this.#open);
    }
  }

  /** @type {(table: Table, events: TableEvent[], proof: Proof) => void} */
  #follow(table, events, { deal, packs = [], openings = [], secret }) {
    const types = events.map(({ type }) => type);
    const goesOn = deal?.hand === this.#open?.receipt.deal.hand;
    if (types.includes("void") && this.#open && !goesOn) this.#open.voided = true;
    if (deal) this.#open = this.#begin(deal, table, packs);
    else if (types.includes("hand") || table.hand !== this.#open?.receipt.deal.hand) {
      this.#open = null;
    }
    const hand = this.#open;
    if (!hand) {
      // A server that has promised a deal may not then deal without proofs.
      if (types.includes("hand") && this.#promised(table.hand)) {
        this.#raise("unopened", table.hand, null);
      }
      return;
    }
    const { receipt } = hand;
    receipt.events.push(...events.filter(({ type }) => OWN_EVENTS.has(type)));
    receipt.packs.push(...packs);
    receipt.openings.push(...openings);
    receipt.secret = secret ?? receipt.secret;
    const fault =
      faultIn(receipt, this.#kindOf(receipt.deal.game)) ??
      (showsOnly(table, receipt.events) ? null : "table");
    if (fault) this.#raise(fault, receipt.deal.hand, hand);
  }

  /**
   * Starts a receipt. A reconnect tells the open hand again, and must tell of the same deck.
   * @type {(deal: Deal, table: Table, packs: Receipt["packs"]) => Hand}
   */
  #begin(deal, { seats, you }, packs) {
    const print = fingerprint(packs[0]);
    const told = this.hands.find(({ receipt }) => receipt.deal.hand === deal.hand);
    if (told && told.print !== print) this.#raise("promise", deal.hand, told);
    const { nonce, listed } = this.#nonces.ownFor(deal);
    /** @type {Hand} */
    const hand = {
      print,
      withheld: deal.commitments
        .filter((_, at) => deal.nonces[at] === null)
        .map(({ seat }) => seats[seat]?.name ?? "?"),
      voided: false,
      fault: told?.fault ?? null,
      receipt: {
        format: "cardtable-receipt",
        version: 1,
        table: this.code,
        seat: you.queued ? null : you.seat,
        promised: this.#promised(deal.hand),
        nonce: listed ? nonce : null,
        deal,
        packs: [],
        openings: [],
        events: [],
        secret: null,
      },
    };
    this.hands = [hand, ...this.hands.filter((each) => each !== told)].slice(0, HANDS_KEPT);
    return hand;
  }

  /** @param {number} hand */
  #promised(hand) {
    return this.#promises.find((each) => each.hand === hand) ?? null;
  }

  /** @param {Next} next */
  #promise(next) {
    const before = this.#promised(next.hand);
    if (before && !keeps(before, next)) {
      // The first promise stands, so that the receipt shows it broken.
      this.#next = null;
      return this.#raise("promise", next.hand, null);
    }
    this.#next = next;
    this.#keep([next, ...this.#promises.filter((each) => each !== before)].slice(0, 2));
  }

  /** @param {Next[]} promises */
  #keep(promises) {
    this.#promises = promises;
    store("sessionStorage", `promises:${this.code}`, promises);
  }

  /** @type {(fault: Fault, number: number, hand: Hand | null) => void} */
  #raise(fault, number, hand) {
    if (hand) hand.fault ??= fault;
    if (this.alarm && (this.alarm.receipt || this.alarm.hand !== number)) return;
    this.alarm = { fault, hand: number, receipt: hand?.receipt ?? null };
    store("localStorage", `alarm:${this.code}`, this.alarm);
  }

  /** @type {(id: string) => Kind} */
  #kindOf(id) {
    const [game] = this.room.games.filter((each) => each.id === id);
    return game.family === "hokm" || game.family === "pasur" ? game.family : kindOf(game);
  }
}

/** @type {(where: "localStorage" | "sessionStorage", key: string) => any} */
function stored(where, key) {
  try {
    return JSON.parse(window[where].getItem(`cardtable:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(where: "localStorage" | "sessionStorage", key: string, value: object) => void} */
function store(where, key, value) {
  try {
    window[where].setItem(`cardtable:${key}`, JSON.stringify(value));
  } catch {
    // Where storage is blocked, it lasts until the page is reloaded.
  }
}
