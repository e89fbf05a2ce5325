/**
 * What the felt shows of a hand of Hokm. Events move a picture on, one step at a time, and the
 * server's view then replaces it. Nothing here decides what is legal or who won.
 */

/** @import { Table, TableEvent } from "../../types.js" */

/**
 * @typedef {object} View
 * @property {number} hakem
 * @property {number[]} sides
 * @property {string} phase
 * @property {string | null} trump
 * @property {string | null} offered
 * @property {number[]} held
 * @property {number} stock
 * @property {string[]} discards
 * @property {number} leader
 * @property {number[]} tricks
 * @property {string[]} lastTrick
 * @property {number | null} lastLeader
 * @property {number | null} lastWinner
 */

/** @typedef {Table & View} HokmTable */
/** @typedef {{ cards: string[], leader: number, winner: number | null }} Trick */

/**
 * @typedef {object} Picture
 * @property {number | null} hakem
 * @property {number | null} toAct
 * @property {string | null} trump
 * @property {(string | null)[][]} hands
 * @property {Trick} trick On the cloth; it has a winner while it rests.
 * @property {Trick | null} last
 * @property {number[]} tricks By side.
 * @property {number} stock Cards left to draw; 0 outside the draw.
 * @property {string | null} offered
 * @property {string | null} thrown The viewer's latest discard.
 * @property {string[]} opening The draw for the hakem so far.
 * @property {string[]} shown A low hand that was thrown in.
 * @property {{ kind: string, seat: number, points: number } | null} result
 */

const RANKS = "AKQJT98765432";
/** Black, red, black, red. */
const SUITS = "shcd";

/** The table before any card is dealt. @param {HokmTable} table @returns {Picture} */
export function bare({ seats, tricks = [], hakem }) {
  return {
    hakem: hakem ?? null,
    toAct: null,
    trump: null,
    hands: seats.map(() => []),
    trick: { cards: [], leader: 0, winner: null },
    last: null,
    tricks: tricks.map(() => 0),
    stock: 0,
    offered: null,
    thrown: null,
    opening: [],
    shown: [],
    result: null,
  };
}

/**
 * @param {HokmTable} table
 * @param {Pick<Picture, "shown" | "result">} told How the hand ended, which its events tell.
 * @returns {Picture}
 */
export function pictureOf(table, { shown, result } = bare(table)) {
  if (!table.held) return bare(table);
  const { hakem, toAct, trump, tricks, offered, lastTrick, lastLeader, lastWinner } = table;
  const own = (/** @type {number} */ holder) => (holder === table.you.seat ? table.cards : []);
  return {
    ...bare(table),
    ...{ hakem, toAct, trump, offered, shown, result },
    hands: table.held.map((length, holder) =>
      Array.from({ length }, (_, index) => own(holder)[index] ?? null),
    ),
    trick: { cards: [...table.board], leader: table.leader, winner: null },
    last: lastLeader === null ? null : { cards: lastTrick, leader: lastLeader, winner: lastWinner },
    tricks: [...tricks],
    stock: table.phase === "draw" ? table.stock : 0,
    thrown: table.discards.at(-1) ?? null,
  };
}

/** @param {Picture} picture @param {TableEvent} event @param {number[]} sides */
export function advance(picture, { type, cards = [], detail, amount, ...event }, sides) {
  const seat = event.seat ?? 0;
  const hand = picture.hands[seat];
  const faces = cards.filter((card) => card !== null);
  if (type === "deal" || type === "draw") hand.push(...cards);
  if (type === "draw") picture.offered = null;
  if (type === "offer") picture.offered = faces[0] ?? null;
  if (type === "draw" || type === "burn") picture.stock = Math.max(0, picture.stock - 1);
  if (type === "burn" || type === "discard") picture.thrown = faces.at(-1) ?? picture.thrown;
  if (type === "discard" || type === "play") {
    for (const card of cards) hand.splice(hand.indexOf(hand.includes(card) ? card : null), 1);
  }
  if (type === "trump") picture.trump = detail ?? null;
  if (type === "redeal") {
    picture.shown = faces;
    picture.result = { kind: "redeal", seat, points: 0 };
  }
  if (type === "play") {
    if (picture.trick.cards.length === 0) picture.trick.leader = seat;
    picture.trick.cards.push(...faces);
  }
  if (type === "trick") {
    picture.trick.winner = seat;
    picture.tricks[sides[seat]] += 1;
  }
  if (type === "win") picture.result = { kind: detail ?? "win", seat, points: amount ?? 0 };
}

/** Clears a trick that has been won from the cloth. @param {Picture} picture */
export function gather(picture) {
  if (picture.trick.winner === null) return;
  picture.last = picture.trick;
  picture.trick = { cards: [], leader: picture.trick.winner, winner: null };
}

/**
 * Events in steps: a run of deals is one, and so is all of one draw.
 * @param {TableEvent[]} events
 */
export function beats(events) {
  /** @type {TableEvent[][]} */
  const all = [];
  for (const event of events) {
    const last = all.at(-1);
    const dealing = event.type === "deal" && last?.[0].type === "deal";
    if (last && (dealing || ["draw", "burn"].includes(event.type))) last.push(event);
    else all.push([event]);
  }
  return all;
}

/**
 * The known cards by suit, high to low, with the colours alternating wherever the suits allow.
 * @param {(string | null)[]} hand
 */
export function sorted(hand) {
  const cards = hand.filter((card) => card !== null);
  const suits = [...SUITS].filter((suit) => cards.some((card) => card[1] === suit));
  const [black, red] = ["sc", "hd"].map((pair) => suits.filter((suit) => pair.includes(suit)));
  const [more, fewer] = red.length > black.length ? [red, black] : [black, red];
  const order = more.flatMap((suit, index) => [suit, fewer[index]]);
  const place = (/** @type {string} */ card) =>
    order.indexOf(card[1]) * RANKS.length + RANKS.indexOf(card[0]);
  return cards.sort((a, b) => place(a) - place(b));
}
