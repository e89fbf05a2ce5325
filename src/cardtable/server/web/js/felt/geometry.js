/**
 * Where everything lies on the felt. Pure arithmetic, in the table's own pixels; the whole table
 * is then drawn at the largest scale at which no two boxes touch.
 *
 * Place 0 is the viewer's, at the bottom. The others follow the layout's half-ellipse, stretched
 * along the rail and stepping round the board where the table is too narrow to pass it.
 */

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {Spot & { w: number, h: number }} Box `x` and `y` are its centre. */
/** @typedef {Box & { radius: number }} Oval */
/** @typedef {{ seat: Box, bet: Box, marker: Box }} Place */
/**
 * @typedef {object} Plan
 * @property {number} scale
 * @property {Box} stage
 * @property {Oval} rail
 * @property {Box} caption
 * @property {Box} board
 * @property {Box} note Under the viewer's plate.
 * @property {Place[]} places
 */

const SEAT_HEIGHT = 98;
const OWN_SEAT = { w: 148, h: 132 };
const BET = { w: 76, h: 26 };
const MARKER = { w: 22, h: 22 };
const LARGEST_SCALE = 1.7;
const SMALLEST_SCALE = 0.3;

/**
 * @param {number} width of the screen's room for the table
 * @param {number} height
 * @param {import("../types.js").Layout} layout
 * @returns {Plan | null} `null` if there is no room for a table at all
 */
export function planTable(width, height, layout) {
  const tall = width < height * 1.1;
  const shares = sharesOfArc(layout);
  const least = tall ? { w: 376, h: 480 } : { w: 700, h: 440 };
  const largest = Math.min(width / least.w, height / least.h, LARGEST_SCALE);
  for (let scale = largest; scale > SMALLEST_SCALE; scale *= 0.98) {
    const w = Math.min(width, height * 2.2) / scale;
    const h = Math.min(height / scale, w * (tall ? 1.85 : 0.68));
    const plan = arrange(tall ? Math.min(w, h * 0.85) : w, h, tall, shares);
    if (plan) return { ...plan, scale };
  }
  return null;
}

/** How far along the layout's arc each opponent sits, from 0 to 1. */
function sharesOfArc(/** @type {import("../types.js").Layout} */ { seats }) {
  let length = 0;
  const distances = seats.map(({ target }, index) => {
    const before = seats[index - 1]?.target ?? target;
    return (length += Math.hypot(target.x - before.x, target.z - before.z));
  });
  return distances.map((distance) => (length ? distance / length : 0.5));
}

/** @param {number} w @param {number} h @param {boolean} tall @param {number[]} shares */
function arrange(w, h, tall, shares) {
  const x = w / 2;
  const size = { w: tall && shares.length > 1 ? 90 : 112, h: SEAT_HEIGHT };
  const note = { x, y: h - 12, w: 240, h: 22 };
  const own = { x, y: h - 23 - OWN_SEAT.h / 2, ...OWN_SEAT };
  const board = { x, y: h / 2 - (tall ? 4 : 6), ...(tall ? { w: 296, h: 80 } : { w: 316, h: 86 }) };
  const caption = { x, y: board.y - board.h / 2 - 25, w: tall ? 184 : 300, h: 48 };
  const rail = { x, y: h / 2 + 5, w: w - (tall ? 28 : 64), h: h - 82, radius: 0 };
  rail.radius = tall ? rail.w * 0.44 : rail.h / 2;

  const taken = [note, own, board, caption];
  const track = { x, y: h / 2 - 6, w: w - size.w - 8, h: h - size.h - 16, radius: 0 };
  track.radius = tall ? track.w * 0.36 : Math.min(track.w, track.h) / 2;
  const path = leftHalf(track)
    .map((spot) => ({ ...spot, ...size }))
    .filter((box) => isFree(box, taken));
  if (path.length === 0) return null;

  const seats = [own];
  // A few opponents keep to the far side; a full table needs the whole rail.
  const spread = Math.min(1, 0.35 + shares.length * 0.13) * (1 - 1 / shares.length);
  for (const share of shares) {
    const seat = along(path, 1 - Math.abs(share * 2 - 1) * spread);
    const placed = share > 0.5 ? { ...seat, x: w - seat.x } : seat;
    if (!isFree(placed, seats)) return null;
    seats.push(placed);
  }
  taken.push(...seats);

  const bets = [];
  for (const seat of seats) {
    const bet = beside(seat, BET, rail, taken, seats);
    if (!bet) return null;
    bets.push(bet);
    taken.push(bet);
  }
  const places = [];
  for (const [index, seat] of seats.entries()) {
    const marker = beside(seat, MARKER, rail, taken, seats);
    if (!marker) return null;
    places.push({ seat, bet: bets[index], marker });
  }
  return { stage: { x, y: h / 2, w, h }, rail, caption, board, note, places };
}

/** Points round the left of an oval, from bottom centre to top centre. @param {Oval} oval */
function leftHalf({ x, y, w, h, radius }) {
  const [left, reach] = [x - w / 2 + radius, h / 2 - radius];
  const corner = (/** @type {number} */ degrees, /** @type {number} */ centre) => ({
    x: left - radius * Math.sin((degrees * Math.PI) / 180),
    y: centre + radius * Math.cos((degrees * Math.PI) / 180),
  });
  /** @type {(count: number, at: (part: number) => Spot) => Spot[]} */
  const run = (count, at) => Array.from({ length: count + 1 }, (_, step) => at(step / count));
  return [
    ...run(60, (part) => ({ x: x + (left - x) * part, y: y + h / 2 })),
    ...run(90, (part) => corner(90 * part, y + reach)),
    ...run(120, (part) => ({ x: x - w / 2, y: y + reach * (1 - 2 * part) })),
    ...run(90, (part) => corner(90 + 90 * part, y - reach)),
    ...run(60, (part) => ({ x: left + (x - left) * part, y: y - h / 2 })),
  ];
}

/** The box a share of the way along a path, measured in boxes. @param {Box[]} path */
function along(path, /** @type {number} */ share) {
  let length = 0;
  const distances = path.map((box, index) => {
    const before = path[index - 1] ?? box;
    const step = Math.max(Math.abs(box.x - before.x) / box.w, Math.abs(box.y - before.y) / box.h);
    // A leap over the board is no room to sit in, so it counts for little.
    return (length += Math.min(step, 0.1));
  });
  return path[distances.findLastIndex((distance) => distance <= Math.max(share, 0) * length)];
}

/**
 * A free spot on the cloth in front of a seat, and nearer to it than to any other.
 * @param {Box} seat
 * @param {{ w: number, h: number }} size
 * @param {Oval} rail
 * @param {Box[]} taken
 * @param {Box[]} seats
 */
function beside(seat, size, rail, taken, seats) {
  const spine = nearestInside(seat, rail, Math.min(rail.w, rail.h) / 2);
  const ahead = Math.atan2(spine.y - seat.y, spine.x - seat.x);
  let best = null;
  let lowest = Infinity;
  for (let step = 0; step <= 30; step++) {
    const turn = Math.ceil(step / 2) * (step % 2 ? 0.1 : -0.1);
    for (let reach = 50; reach < 150; reach += 2) {
      const x = seat.x + reach * Math.cos(ahead + turn);
      const box = { x, y: seat.y + reach * Math.sin(ahead + turn), ...size };
      const distance = gap(box, seat);
      const cost = distance + Math.abs(turn) * 16;
      if (cost >= lowest) break;
      if (distance < 3 || !isFree(box, taken) || !isOnCloth(box, rail)) continue;
      if (seats.some((other) => other !== seat && gap(box, other) < distance + 4)) continue;
      [best, lowest] = [box, cost];
    }
  }
  return best;
}

/** The nearest point that is at least `inset` within an oval's straight sides. */
function nearestInside(/** @type {Spot} */ spot, /** @type {Box} */ oval, inset = 0) {
  /** @type {(offset: number, length: number) => number} */
  const within = (offset, length) =>
    Math.sign(offset) * Math.min(Math.abs(offset), length / 2 - inset);
  return {
    x: oval.x + within(spot.x - oval.x, oval.w),
    y: oval.y + within(spot.y - oval.y, oval.h),
  };
}

/** @param {Spot} spot @param {Oval} rail */
function isOnCloth(spot, rail) {
  const centre = nearestInside(spot, rail, rail.radius);
  return Math.hypot(spot.x - centre.x, spot.y - centre.y) < rail.radius - 28;
}

/** The clear distance between two boxes; negative if they overlap. @param {Box} a @param {Box} b */
function gap(a, b) {
  return Math.max(Math.abs(a.x - b.x) - (a.w + b.w) / 2, Math.abs(a.y - b.y) - (a.h + b.h) / 2);
}

/** @param {Box} box @param {Box[]} others */
function isFree(box, others) {
  return others.every((other) => gap(box, other) >= 1);
}
