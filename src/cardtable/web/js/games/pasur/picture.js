/** What lies on a Pasur table at one moment: from the server's view, or one event further on. */

/** @import { Table, TableEvent } from "../../types.js" */

/**
 * One side's count. All but `clubs` are points.
 * @typedef {Record<"clubs" | "mostClubs" | "tenOfDiamonds" | "twoOfClubs" | "aces" | "jacks"
 *   | "surs" | "total", number>} Count
 */

/**
 * @typedef {object} PasurView
 * @property {number} dealer
 * @property {number[]} sides
 * @property {number[]} held
 * @property {number} stock
 * @property {string | null} buried
 * @property {string[][]} piles
 * @property {number[]} surs
 * @property {boolean} sursCancel
 * @property {number | null} lastCapture
 * @property {Count[] | null} count
 */

/** There is no view before the first deal. @typedef {Table & Partial<PasurView>} PasurTable */

/**
 * @typedef {object} Picture
 * @property {PasurTable} table Who sits where.
 * @property {number[]} sides
 * @property {(string | null)[][]} hands
 * @property {string[]} pool
 * @property {string[]} played The card just played, on its way to the pool or a pile.
 * @property {number | null} player Who played it.
 * @property {number} stock
 * @property {string | null} buried
 * @property {string[][]} piles
 * @property {number[]} surs
 * @property {number | null} lastCapture
 * @property {number | null} toAct
 * @property {Count[] | null} count
 */

const DECK = 52;

/** @param {PasurTable} table @returns {Picture} */
export function beforeDeal(table) {
  const sides = table.sides ?? table.seats.map((_, seat) => seat);
  const each = [...new Set(sides)];
  return {
    table,
    sides,
    hands: sides.map(() => []),
    pool: [],
    played: [],
    player: null,
    stock: DECK,
    buried: null,
    piles: each.map(() => []),
    surs: each.map(() => 0),
    lastCapture: null,
    toAct: null,
    count: null,
  };
}

/** @param {PasurTable} table @returns {Picture} */
export function pictureOf(table) {
  const { held, piles, surs, stock = 0, buried = null, lastCapture = null, count = null } = table;
  if (!held || !piles || !surs) return beforeDeal(table);
  return {
    ...beforeDeal(table),
    ...structuredClone({ piles, surs, stock, buried, lastCapture, count }),
    hands: held.map((size, seat) =>
      seat === table.you.seat ? [...table.cards] : Array(size).fill(null),
    ),
    pool: [...table.board],
    toAct: table.toAct,
  };
}

/** An event's face-up cards. @param {TableEvent} event */
export function cardsOf(event) {
  return (event.cards ?? []).filter((card) => card !== null);
}

/**
 * Moves a picture on by one event. A played card stays out until a `take`, or until `trail`.
 * @param {Picture} picture
 * @param {TableEvent} event
 */
export function advance(picture, event) {
  const [seat, cards] = [event.seat ?? 0, cardsOf(event)];
  const side = picture.sides[seat];
  switch (event.type) {
    case "deal":
      picture.hands[seat] = [...(event.cards ?? [])];
      picture.stock -= picture.hands[seat].length;
      break;
    case "pool":
      picture.pool.push(...cards);
      picture.stock -= cards.length;
      break;
    case "bury":
      picture.pool = picture.pool.filter((card) => card !== cards[0]);
      picture.buried = cards[0];
      picture.stock += 1;
      break;
    case "play":
      // A face-down hand loses its last card.
      picture.hands[seat].splice(picture.hands[seat].indexOf(cards[0]), 1);
      Object.assign(picture, { played: cards, player: seat, toAct: null });
      break;
    case "take":
    case "sweep":
      picture.pool = picture.pool.filter((card) => !cards.includes(card));
      picture.piles[side].push(...picture.played, ...cards);
      Object.assign(picture, { played: [], lastCapture: side });
      break;
    case "sur":
      picture.surs[side] += 1;
  }
}

/** The played card took nothing, and joins the pool. @param {Picture} picture */
export function trail(picture) {
  picture.pool.push(...picture.played.splice(0));
}
