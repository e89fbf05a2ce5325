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

/** @param {number} width @param {number} height @param {number} players */
export function planTable(width, height, players) {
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
