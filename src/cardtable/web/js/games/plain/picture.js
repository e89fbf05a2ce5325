/**
 * What lies on the table in a game that the page does not know. A plain view has only the viewer's
 * cards and the board, so the rest is counted from the events, as docs/library/adding-a-game.md says.
 */

/** @import { TableEvent } from "../../types.js" */

/**
 * @typedef {object} Picture
 * @property {string[]} cards The viewer's.
 * @property {string[]} board
 * @property {number[]} held How many cards each seat holds.
 * @property {(string | null)[][]} laid What each seat has played to the open trick.
 * @property {(number | null)[]} taken Each seat's points from tricks; `null` before its first.
 * @property {number | null} taker Whose trick is resting on the table.
 * @property {number | null} toAct
 * @property {number[] | null} payoffs
 */

/** @param {number} seats @returns {Picture} */
export function beforeDeal(seats) {
  return {
    cards: [],
    board: [],
    held: Array(seats).fill(0),
    laid: Array.from({ length: seats }, () => []),
    taken: Array(seats).fill(null),
    taker: null,
    toAct: null,
    payoffs: null,
  };
}

/** @param {Picture} picture @param {TableEvent} event @param {number | null} viewer */
export function advance(picture, { type, seat, amount, cards = [] }, viewer) {
  if (type === "hand") Object.assign(picture, beforeDeal(picture.held.length));
  // The opening's cards come from a deal of their own.
  if (seat == null || !(seat in picture.held) || type === "opening") return;
  if (type === "trick") {
    picture.taker = seat;
    picture.taken[seat] = (picture.taken[seat] ?? 0) + (amount ?? 0);
  } else if (type === "deal") {
    picture.held[seat] += cards.length;
    if (seat === viewer) picture.cards = [...picture.cards, ...cards.flatMap((card) => card ?? [])];
  } else {
    picture.held[seat] = Math.max(0, picture.held[seat] - cards.length);
    picture.cards = picture.cards.filter((card) => seat !== viewer || !cards.includes(card));
    if (type === "play") picture.laid[seat].push(...cards);
  }
}

/** Takes a resting trick off the table. @param {Picture} picture */
export function gather(picture) {
  picture.board = looseCards(picture);
  picture.laid = picture.laid.map(() => []);
  picture.taker = null;
}

/**
 * Takes the view's word over the events'.
 * @param {Picture} picture
 * @param {Partial<Pick<Picture, "cards" | "board" | "toAct" | "payoffs">>} view
 */
export function settle(picture, { cards = [], board = [], toAct = null, payoffs = null }) {
  Object.assign(picture, { cards, board, toAct, payoffs });
  picture.laid = picture.laid.map((own) => own.filter((card) => !card || board.includes(card)));
}

/** The board's cards that lie before no seat. @param {Picture} picture */
export function looseCards({ board, laid }) {
  return board.filter((card) => !laid.flat().includes(card));
}

/** By suit, black and red in turn, then by rank. @param {string[]} cards */
export function sorted(cards) {
  const place = (/** @type {string} */ [rank, suit]) =>
    "cdsh".indexOf(suit) * 13 + "23456789TJQKA".indexOf(rank);
  return [...cards].sort((a, b) => place(a) - place(b));
}
