/**
 * Where everything lies on a Hokm table, in the table's own pixels. Place 0 is the viewer's, at
 * the bottom, and play goes on to the right. No language mirrors it.
 */

/** @import { Box } from "../../felt/shapes.js" */

const LARGEST_SCALE = 1.5;
const SEAT = { w: 90, h: 80 };
const CARD = { w: 58, h: 81 };
const PILE = { w: 82, h: 22 };
const CORNER = { w: 116, h: 44 };

/** Each place's side of the table, and where its card lands from the middle, by player count. */
const CHAIRS = /** @type {Record<number, [string, number, number][]>} */ ({
  2: [["near", 14, 44], ["far", -14, -44]],
  3: [["near", 0, 48], ["right", 36, -38], ["left", -36, -38]],
  4: [["near", 0, 46], ["right", 62, 0], ["far", 0, -46], ["left", -62, 0]],
});

/**
 * @param {number} width
 * @param {number} height
 * @param {number} players
 * @param {number} growth of the browser's text
 */
export function planTable(width, height, players, growth) {
  if (growth > 1.2) return largeTextTable(width, height, players, growth);
  const roomy = roomyTable(width, height, players);
  return roomy.scale >= 0.95 ? roomy : smallTable(width, height, players);
}

/** @param {number} width @param {number} height @param {number} players */
function roomyTable(width, height, players) {
  const tall = width < height * 1.35;
  const scale = Math.min(width / (tall ? 384 : 560), height / (tall ? 390 : 350), LARGEST_SCALE);
  const w = Math.min(width / scale, tall ? 460 : 700);
  const h = Math.min(height / scale, 560);
  const [x, y] = [w / 2, h / 2 + 8];
  const rail = { x, y: h / 2 + 10, w: w - (tall ? 28 : 64), h: h - 76 };
  const flank = players === 3 ? y - 60 : y - 12;
  const inset = tall ? 78 : 112;
  /** @type {Record<string, { seat: Box, pile: Box }>} */
  const sides = {
    near: { seat: { x, y: h - 44, w: 128, h: 80 }, pile: { x, y: h - 78, ...PILE } },
    far: { seat: { x, y: 42, ...SEAT }, pile: { x: x + 70, y: 102, ...PILE } },
    right: { seat: { x: w - 49, y: flank, ...SEAT }, pile: { x: w - inset, y: flank + 70, ...PILE } },
    left: { seat: { x: 49, y: flank, ...SEAT }, pile: { x: inset, y: flank + 70, ...PILE } },
  };
  return {
    scale,
    small: false,
    stage: { x, y: h / 2, w, h },
    rail,
    round: Math.min(rail.w * 0.44, rail.h / 2),
    middle: { x, y: y - 6, w: players === 2 ? 270 : 186, h: 210 },
    trump: { x: 8 + CORNER.w / 2, y: 26, ...CORNER },
    last: { x: w - 8 - CORNER.w / 2, y: 26, ...CORNER },
    places: CHAIRS[players].map(([side, across, down]) => ({
      ...sides[side],
      card: { x: x + across, y: y + down - 8, ...CARD },
    })),
  };
}

/**
 * For a small phone, or one on its side: smaller cards, and names and buttons at their full size.
 * @param {number} width @param {number} height @param {number} players
 */
function smallTable(width, height, players) {
  const scale = Math.min(1, width / 320, height / 280);
  const [w, h] = [Math.min(width / scale, 520), Math.min(height / scale, 400)];
  const [x, y] = [w / 2, h / 2 + 9];
  const seat = { w: w < 380 ? 82 : 92, h: 70 };
  const corner = { w: Math.min(CORNER.w, x - seat.w / 2 - 8), h: CORNER.h / scale };
  const pile = { w: 70, h: PILE.h };
  const [edge, flank] = [seat.w / 2 + 2, y - 22];
  /** @type {Record<string, { seat: Box, pile: Box }>} */
  const sides = {
    near: { seat: { x, y: h - 36, w: 112, h: 70 }, pile: { x: x + 96, y: h - 46, ...pile } },
    far: { seat: { x, y: 40 / scale + 2, ...seat }, pile: { x: x + 76, y: 72, ...pile } },
    right: { seat: { x: w - edge, y: flank, ...seat }, pile: { x: w - 60, y: y + 28, ...pile } },
    left: { seat: { x: edge, y: flank, ...seat }, pile: { x: 60, y: y + 28, ...pile } },
  };
  const rail = { x, y: h / 2 + 8, w: w - 8, h: h - 56 };
  const between = Math.min(220, w - 2 * seat.w - 10);
  return {
    scale,
    small: true,
    stage: { x, y: h / 2, w, h },
    rail,
    round: Math.min(rail.w * 0.44, rail.h / 2),
    middle: { x, y: players === 3 ? y - 12 : y, w: players === 2 ? 270 : between, h: h - 124 },
    trump: { x: 6 + corner.w / 2, y: corner.h / 2 + 2, ...corner },
    last: { x: w - 4 - corner.w / 2, y: corner.h / 2 + 2, ...corner },
    places: smallTrick(players, sides, x, y),
  };
}

/**
 * Where the text is large the opponents share the far side, and the middle has the whole width.
 * @param {number} width @param {number} height @param {number} players @param {number} growth
 */
function largeTextTable(width, height, players, growth) {
  const [w, h] = [Math.min(width, 760), Math.min(height, 640)];
  const x = w / 2;
  const seat = { w: Math.min(w / 3 - 3, 90 * growth), h: 26 + 42 * growth };
  const corner = { w: x - 6, h: 30 * growth };
  const row = corner.h + seat.h / 2;
  const [top, bottom] = [corner.h + seat.h + 8, h - seat.h + 20];
  const y = (top + bottom) / 2;
  const opponent = (/** @type {number} */ at) => ({
    seat: { x: at, y: row, ...seat },
    pile: { x: at === x ? x + 70 : at, y: top + 8, ...PILE },
  });
  const sides = {
    near: { seat: { x, y: h - seat.h / 2, ...seat }, pile: { x: x + 80, y: bottom - 20, ...PILE } },
    far: opponent(x),
    right: opponent(w - seat.w / 2 - 2),
    left: opponent(seat.w / 2 + 2),
  };
  return {
    scale: 1,
    small: true,
    stage: { x, y: h / 2, w, h },
    rail: { x, y, w: w - 4, h: bottom - top + 110 },
    round: 90,
    middle: { x, y, w: Math.min(w - 56, 200 * growth), h: bottom - top },
    trump: { x: 6 + corner.w / 2, y: corner.h / 2, ...corner },
    last: { x: w - corner.w / 2, y: corner.h / 2, ...corner },
    places: smallTrick(players, sides, x, y),
  };
}

/**
 * Each place, with a small card near the middle.
 * @param {number} players
 * @param {Record<string, { seat: Box, pile: Box }>} sides
 * @param {number} x
 * @param {number} y
 */
function smallTrick(players, sides, x, y) {
  return CHAIRS[players].map(([side, across, down]) => ({
    ...sides[side],
    card: { x: x + across * 0.8, y: y + down * 0.78, w: CARD.w * 0.8, h: CARD.h * 0.8 },
  }));
}
