/**
 * Where everything lies on a Pasur table, in the table's own pixels. The pool has the whole middle.
 * Place 0 is the viewer's, at the bottom; the places then run counter-clockwise, to the right.
 */

/** @import { Box } from "../../felt/shapes.js" */
/** @typedef {{ seat: Box, played: Box, pile: Box }} Place */

const LARGEST_SCALE = 1.7;
const LARGEST_CARD = 66;
const CARD_SHAPE = 1.4;
const GAP = 7;

/** @type {(w: number, h: number) => (x: number, y: number) => Box} */
const sized = (w, h) => (x, y) => ({ x, y, w, h });
const [seat, played, pile] = [sized(92, 80), sized(150, 68), sized(76, 62)];

/**
 * @param {number} width
 * @param {number} height
 * @param {number} players
 * @param {number} growth of the browser's text
 */
export function planTable(width, height, players, growth) {
  const roomy = roomyTable(width, height, players);
  return roomy.scale >= 0.95 && growth <= 1.2 ? roomy : smallTable(width, height, players, growth);
}

/**
 * For a small phone, one on its side, or large text: the opponents in a row, the pool, and the
 * viewer between the stock and the piles. Where the text is large those have a row of their own.
 * @param {number} width @param {number} height @param {number} players @param {number} growth
 */
function smallTable(width, height, players, growth) {
  const scale = Math.min(1, width / 320, height / 280);
  const [w, h] = [Math.min(width / scale, 720), Math.min(height / scale, 640)];
  const x = w / 2;
  const chair = sized(Math.min(w / 3 - 4, 92 * growth), 26 + 43 * growth);
  const { w: wide, h: high } = chair(0, 0);
  const shelved = growth > 1.2;
  const heaps = players === 3 ? 4 : 3;
  const flank = Math.min(x - wide / 2 - 16, 150);
  const heap = sized(shelved ? (w - 24) / heaps : flank / 2, 46 + 16 * growth);
  const size = heap(0, 0);
  const shelf = h - size.h / 2 - (shelved ? high - 24 : 16);
  /** The middle of each heap, from the left. @param {number} index */
  const spot = (index) => {
    if (shelved) return heap(12 + size.w * (index + 0.5), shelf);
    const [side, out] = [[-1, 0.5], [1, 0.5], [1, 1.5], [-1, 1.5]][index];
    return heap(x + side * (wide / 2 + 3 + size.w * out), shelf);
  };
  const [top, bottom] = [high + 12, shelf - size.h / 2 - 2];
  const apart = Math.min(x - wide / 2 - 2, wide * 1.6) * (players === 3 ? 0.7 : 1);
  const across = [[0], [apart, -apart], [apart, 0, -apart]][players - 2];
  /** @type {Place[]} */
  const places = [
    { seat: chair(x, h - high / 2), played: played(x, bottom), pile: spot(1) },
    ...across.map((offset, index) => ({
      seat: chair(x + offset, high / 2 + 11 + 40 * (1 / scale - 1)),
      played: played(x + offset * 0.7, top + 6),
      pile: spot(Math.min(2 + index, 3)),
    })),
  ];
  const rail = { x, y: h / 2 + 16, w: w - 2, h: h - 36 };
  return {
    scale,
    small: true,
    radius: 56,
    stage: { x, y: h / 2, w, h },
    rail,
    pool: { x, y: (top + bottom) / 2, w: w - 36, h: bottom - top },
    stock: spot(0),
    places,
  };
}

/** @param {number} width @param {number} height @param {number} players */
function roomyTable(width, height, players) {
  const tall = width < height * 1.1;
  const least = tall ? { w: 376, h: 490 } : { w: 700, h: 410 };
  const scale = Math.min(width / least.w, height / least.h, LARGEST_SCALE);
  const w = Math.min(width / scale, tall ? 480 : 860);
  const h = Math.min(height / scale, tall ? 640 : 500);
  const x = w / 2;
  const rail = { x, y: h / 2 + 8, w: w - (tall ? 12 : 64), h: h - 68 };
  const reach = tall ? 92 : 135;

  const near = { seat: seat(x, h - 42), played: played(x, h - 96), pile: pile(x + reach, h - 98) };
  const farPile = pile(x + reach, tall ? 122 : 108);
  const far = { seat: seat(x, 48), played: played(x, 122), pile: farPile };
  const drop = players === 4 ? 42 : 0;
  const right = tall
    ? {
        seat: seat(w - (drop ? 50 : 76), 52 + drop),
        played: played(x + 30, 122 + drop / 2),
        pile: pile(w - 72, 128 + drop),
      }
    : {
        seat: seat(w - 52, h / 2),
        played: played(w - 146, h / 2 - 34),
        pile: pile(w - 150, h / 2 + 42),
      };
  const left = { seat: flip(right.seat), played: flip(right.played), pile: flip(right.pile) };
  /** @type {Place[]} */
  const places = [near, ...[[far], [right, left], [right, far, left]][players - 2]];

  const top = tall ? 162 + drop : players === 3 ? 96 : 142;
  const bottom = h - (tall ? 134 : 130);
  const pool = { x, y: (top + bottom) / 2, w: w - (tall ? 62 : 380), h: bottom - top };
  return {
    scale,
    small: false,
    radius: tall ? rail.w * 0.33 : rail.h / 2,
    stage: { x, y: h / 2, w, h },
    rail,
    pool,
    stock: pile(x - reach, h - 98),
    places,
  };

  /** @param {Box} box */
  function flip(box) {
    return { ...box, x: w - box.x };
  }
}

/**
 * The largest cards of which `count` lie apart in the room, and each one's offset from its middle.
 * @param {number} count
 * @param {{ w: number, h: number }} room
 */
export function spreadPool(count, { w, h }) {
  let [card, rows] = [0, 1];
  for (let tried = 1; tried <= count; tried++) {
    const across = w / Math.ceil(count / tried) - GAP;
    const size = Math.min(LARGEST_CARD, across, (h / tried - GAP) / CARD_SHAPE);
    if (size > card) [card, rows] = [size, tried];
  }
  const columns = Math.ceil(count / rows);
  const offsets = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: ((index % columns) - (inRow - 1) / 2) * (card + GAP),
      y: (row - (rows - 1) / 2) * (card * CARD_SHAPE + GAP),
    };
  });
  return { card, offsets };
}
