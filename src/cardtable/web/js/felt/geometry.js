/**
 * Where everything lies on the felt. Pure arithmetic, in the table's own pixels; the whole table
 * is then drawn at the largest scale at which no two boxes touch, if its text can be read there.
 *
 * Place 0 is the viewer's, at the bottom. The others follow the layout's half-ellipse, stretched
 * along the rail and stepping round the board where the table is too narrow to pass it.
 */
import { depth, gap, isFree, leftHalf, nearestInside } from "./shapes.js";

/** @import { Layout } from "../types.js" */
/** @import { Box, Oval } from "./shapes.js" */

/**
 * @typedef {object} Plan
 * @property {"oval" | "upright" | "sideways" | "stacked"} shape
 * @property {number} scale
 * @property {Box} stage
 * @property {Oval} rail
 * @property {Box} caption
 * @property {Box} board
 * @property {Box} boards Room for two.
 * @property {Box} note Under the viewer's plate.
 * @property {{ seat: Box, bet: Box, marker: Box }[]} places
 */

/** These heights, and the board's, leave room for a winning card to lift. */
const SEAT_HEIGHT = 100;
const OWN_HEIGHT = 139;
/** What a second tier of cards adds to a seat. */
const TIER_HEIGHT = 30;
/** The middle of a table without a board: the game's name, or one common card. */
const BARE_MIDDLE = { w: 150, h: 58 };
/** How far below the middle of its box a seat seems to be. */
const PLATE_DROP = 8;
/** `lead` is how much nearer a thing must be to its own seat than to any other. */
const BET = { w: 76, h: 26, lead: 4 };
const MARKER = { w: 22, h: 22, lead: 16 };
const RAIL_CLEARANCE = 28;
const LARGEST_SCALE = 1.7;
/** At this scale a name is 11 px. */
const SMALLEST_SCALE = 0.92;
/** Before all is made smaller, the board may shrink and the seats try another curve or spread. */
const FITS = [1, 0.88].flatMap((board) =>
  [0.85, 0.65].flatMap((curve) => [1, 1.07].map((spread) => ({ board, curve, spread }))),
);

/**
 * @param {number} width of the screen's room for the table
 * @param {number} height
 * @param {Layout} layout
 * @param {number} zoom the browser's text size, where 1 is the usual
 * @returns {Plan | null} `null` if an oval would be too small to read
 */
export function planOval(width, height, layout, zoom) {
  const tall = width < height * 1.1;
  const least = tall ? { w: 376, h: 480 } : { w: 700, h: 480 };
  const largest = Math.min(width / least.w, height / least.h, LARGEST_SCALE * zoom);
  for (let scale = largest; scale > SMALLEST_SCALE * zoom; scale *= 0.97) {
    const w = Math.min(width, height * 2.2) / scale;
    const h = Math.min(height / scale, w * (tall ? 1.85 : 0.7));
    for (const fit of FITS) {
      const plan = arrange(w, h, tall, layout, fit);
      if (plan) return { ...plan, shape: "oval", scale };
    }
  }
  return null;
}

/** How many places are marked out for a board. A lone common card has none. */
export function boardPlaces(/** @type {Layout} */ { groups }) {
  const count = groups.river?.count ?? 0;
  return count > 1 ? count : 0;
}

/**
 * @param {number} w
 * @param {number} h
 * @param {boolean} tall
 * @param {Layout} layout
 * @param {(typeof FITS)[number]} fit
 */
function arrange(w, h, tall, layout, fit) {
  const x = w / 2;
  const opponents = layout.seats.length;
  const held = layout.groups.player.count;
  const handWidth = held === 4 ? 172 : Math.min(62 + 33 * held, 250);
  const note = { x, y: h - 12, w: 240, h: 22 };
  const own = { x, y: h - 23 - OWN_HEIGHT / 2, w: handWidth, h: OWN_HEIGHT };
  const middle = (/** @type {number} */ size) => {
    const card = (tall ? 54 : 58) * size;
    const room = boardPlaces(layout) ? { w: card * 5 + 20, h: card * 1.4 + 5 } : BARE_MIDDLE;
    const board = { x, y: h / 2 - 5, ...room };
    return [board, { x, y: board.y - board.h / 2 - 25, w: tall ? 184 : 300, h: 48 }];
  };
  const rail = { x, y: h / 2 + 5, w: w - (tall ? 28 : 64), h: h - 82, radius: 0 };
  rail.radius = Math.min(rail.w * 0.44, rail.h / 2);
  const taken = [note, own, ...middle(fit.board)];

  const narrow = tall && opponents > 1;
  const seatWidth = held === 5 ? (narrow ? 104 : 120) : narrow ? 88 : 108;
  const seatHeight = SEAT_HEIGHT + (held > 5 ? TIER_HEIGHT : 0);
  const track = { x, y: h / 2 - 10, w: w - seatWidth - 8, h: h - seatHeight - 28, radius: 0 };
  track.radius = (Math.min(track.w, track.h) / 2) * fit.curve;
  const path = leftHalf(track)
    .map((spot) => ({ x: spot.x, y: spot.y, w: seatWidth, h: seatHeight }))
    .filter((box) => isFree(box, taken));
  // A few opponents keep to the far side; a full table needs the whole rail.
  const spread = Math.min(1, 0.4 + opponents * 0.1) * (1 - 1 / opponents) * fit.spread;
  const seats = [own];
  for (const share of sharesOfArc(layout)) {
    const left = along(path, 1 - Math.abs(share * 2 - 1) * spread);
    const seat = left && share > 0.5 ? { ...left, x: w - left.x } : left;
    if (!seat || !isFree(seat, seats)) return null;
    seats.push(seat);
  }
  taken.push(...seats);

  /** @type {Map<Box, Box>} */
  const bets = new Map();
  // From the middle outwards, so that the two sides match.
  for (const seat of [...seats].sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))) {
    const bet = beside(seat, BET, rail, taken, seats);
    if (!bet) return null;
    bets.set(seat, bet);
    taken.push(bet);
  }
  const places = [];
  for (const seat of seats) {
    const [bet, marker] = [bets.get(seat), beside(seat, MARKER, rail, taken, seats)];
    if (!bet || !marker) return null;
    places.push({ seat, bet, marker });
  }
  // A smaller board may only have served to shift the seats, and left room for the full one.
  const around = places.flatMap(Object.values);
  const [board, caption] = middle(middle(1).every((box) => isFree(box, around)) ? 1 : fit.board);
  const deeper = [60, 45, 30, 15].map((by) => ({ ...board, y: board.y + by / 2, h: board.h + by }));
  const boards = deeper.find((box) => isFree(box, around)) ?? board;
  return { stage: { x, y: h / 2, w, h }, rail, caption, board, boards, note, places };
}

/** How far along the layout's arc each opponent sits, from 0 to 1. @param {Layout} layout */
function sharesOfArc({ seats }) {
  let length = 0;
  const distances = seats.map(({ target }, index) => {
    const before = seats[index - 1]?.target ?? target;
    return (length += Math.hypot(target.x - before.x, target.z - before.z));
  });
  return distances.map((distance) => (length ? distance / length : 0.5));
}

/**
 * The box a share of the way along a path, measured in boxes.
 * @param {Box[]} path
 * @param {number} share
 */
function along(path, share) {
  let length = 0;
  const distances = path.map((box, index) => {
    const before = path[index - 1] ?? box;
    const step = Math.max(Math.abs(box.x - before.x) / box.w, Math.abs(box.y - before.y) / box.h);
    // A leap over the board is no room to sit in, so it counts for little.
    return (length += Math.min(step, 0.1));
  });
  return path.findLast((_, index) => distances[index] <= share * length + 1e-6);
}

/**
 * A free spot on the cloth in front of a seat, and nearer to it than to any other.
 * @param {Box} seat
 * @param {typeof BET} size
 * @param {Oval} rail
 * @param {Box[]} taken
 * @param {Box[]} seats
 */
function beside(seat, { w, h, lead }, rail, taken, seats) {
  const spine = nearestInside(seat, rail, Math.min(rail.w, rail.h) / 2);
  const ahead = Math.atan2(spine.y - seat.y, spine.x - seat.x);
  // Turning the same way on both sides of the table keeps it symmetrical.
  const side = seat.x > rail.x ? -0.1 : 0.1;
  let best = null;
  let lowest = Infinity;
  for (let step = 0; step <= 30; step++) {
    const turn = Math.ceil(step / 2) * (step % 2 ? side : -side);
    const [dx, dy] = [Math.cos(ahead + turn), Math.sin(ahead + turn)];
    const touching = Math.min((seat.w + w) / 2 / Math.abs(dx), (seat.h + h) / 2 / Math.abs(dy));
    for (let clear = 3; clear < 36 && clear + Math.abs(turn) * 16 < lowest; clear += 4) {
      const reach = touching + clear;
      const box = { x: seat.x + reach * dx, y: seat.y + reach * dy, w, h };
      if (!isFree(box, taken) || depth(box, rail) < RAIL_CLEARANCE) continue;
      if (seats.some((other) => other !== seat && !belongs(box, seat, other, lead))) continue;
      [best, lowest] = [box, clear + Math.abs(turn) * 16];
    }
  }
  return best;
}

/**
 * Whether the eye gives a box to one seat rather than another.
 * @param {Box} box
 * @param {Box} seat
 * @param {Box} other
 * @param {number} lead
 */
function belongs(box, seat, other, lead) {
  const from = (/** @type {Box} */ { x, y }) => Math.hypot(box.x - x, box.y - y - PLATE_DROP);
  return gap(box, seat) + lead <= gap(box, other) && from(seat) < from(other);
}
