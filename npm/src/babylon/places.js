/**
 * Where everything lies. By default each card lands on its `target`. A layout's cards are too small
 * to read on a phone, so a table that is fitted to a screen keeps the layout's groups and order,
 * and lays them upright, as large as that screen allows.
 */

/** @import { Layout } from "./picture.js" */
/**
 * @typedef {{x: number, z: number}} Spot
 * @typedef {Spot & {y: number, angle: number, size: number}} Pose
 * @typedef {{plate: Spot, bet: Spot, button: Spot}} SeatPlaces
 * @typedef {{cards: Pose[], seats: Record<string, SeatPlaces>, pot: Spot, news: Spot,
 *   felt: Spot & {width: number, depth: number}, view: {width: number, depth: number}}} Places
 */

/** Below this ratio of width to height, the table stands upright. */
export const UPRIGHT_BELOW = 1.15;
const LAYER = 0.012;

/** @type {(x: number, z: number) => Spot} */
const at = (x, z) => ({ x, z });
/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * @param {Layout} layout
 * @param {number | null} aspect The screen's width over its height, or null to follow the layout.
 * @param {boolean} twoBoards Whether to add five places for a second board.
 * @returns {Places}
 */
export function placesFor(layout, aspect, twoBoards) {
  const places = aspect === null ? planned(layout) : fitted(layout, aspect);
  const { start = 0, count = 0 } = layout.groups.river ?? {};
  for (const card of twoBoards ? places.cards.slice(start, start + count) : []) {
    const [size, z] = [card.size * 0.72, card.z - card.size * 0.25];
    Object.assign(card, { size, x: card.x * 0.72, z: z + size * 0.73 });
    places.cards.push({ ...card, z: z - size * 0.73 });
  }
  return places;
}

/** @param {Layout} layout @returns {Places} */
function planned({ allCards, groups }) {
  const cards = allCards.map(({ target, rotY }, n) => {
    return { ...target, y: target.y + (n % groups.player.count) * LAYER, angle: rotY, size: 1 };
  });
  /** @type {Places["seats"]} */
  const seats = {};
  for (const [group, { start, count }] of Object.entries(groups)) {
    if (group === "river") continue;
    const [first, last] = [cards[start], cards[start + count - 1]];
    const { x, z } = at((first.x + last.x) / 2, (first.z + last.z) / 2);
    const [dx, dz] = [x / Math.hypot(x, z), z / Math.hypot(x, z)];
    /** @type {(out: number, aside?: number) => Spot} */
    const spot = (out, aside = 0) => at(x + dx * out + dz * aside, z + dz * out - dx * aside);
    seats[group] = { plate: spot(1.8 + Math.abs(dx) * 0.6), bet: spot(-1.8), button: spot(-1.6, 1.4) };
  }
  const top = Math.max(5, ...cards.map(({ z }) => z));
  const [width, depth] = [2 * Math.max(8, ...cards.map(({ x }) => x)) + 6, top + 9];
  const felt = { x: 0, z: (top - 4.5) / 2, width, depth };
  const view = { width: width + 2, depth: 2 * top + 6.5 };
  return { cards, seats, pot: at(0, 1.7), news: at(0, 1.7), felt, view };
}

/** @param {Layout} layout @param {number} aspect @returns {Places} */
function fitted({ groups }, aspect) {
  const others = Object.keys(groups).filter((group) => group.startsWith("npc")).length;
  const held = groups.player.count;
  const shape = (aspect < UPRIGHT_BELOW ? upright : wide)(aspect, others, held);
  if (!groups.river) shape.pot = shape.news = at(0, 0);
  /** @type {Pose[]} */
  const cards = [];
  /** @param {string} group @param {Spot} spot @param {number} size @param {number} room */
  const lay = (group, { x, z }, size, room) => {
    const { start = 0, count = 0 } = groups[group] ?? {};
    const step = Math.min(size * 1.07, (room - size) / Math.max(1, count - 1));
    for (let n = 0; n < count; n++) {
      const along = (n - (count - 1) / 2) * step;
      cards[start + n] = { x: x + along, y: n * LAYER, z, angle: 0, size };
    }
  };
  lay("player", shape.hand, shape.handSize, shape.handRoom);
  lay("river", shape.board, shape.boardSize, Infinity);
  /** @type {Places["seats"]} */
  const seats = { player: shape.mine };
  shape.others.forEach(({ spot, bet }, n) => {
    lay(`npc${n}`, spot, shape.size, shape.room);
    const plate = at(spot.x, spot.z - shape.size * 0.7 - 0.42);
    const button = at(plate.x + (spot.x > 0.1 ? -1.72 : 1.72), plate.z - 0.05);
    seats[`npc${n}`] = { plate, bet, button };
  });
  return { cards, seats, pot: shape.pot, news: shape.news, felt: shape.felt, view: shape.view };
}

/** Seats up the left side, along the top and down the right.
 * @param {{spot: Spot, bet: Spot}[]} left @param {{spot: Spot, bet: Spot}[]} top */
function round(left, top) {
  const mirror = (/** @type {Spot} */ { x, z }) => at(-x, z);
  const right = left.map(({ spot, bet }) => ({ spot: mirror(spot), bet: mirror(bet) }));
  return [...left, ...top, ...right.reverse()];
}

/** @type {(count: number, step: number) => number[]} */
const spaced = (count, step) =>
  Array.from({ length: count }, (_, n) => (n - (count - 1) / 2) * step);

/** The betting bar takes the lower right corner.
 * @param {number} aspect @param {number} others @param {number} held */
function wide(aspect, others, held) {
  const tall = clamp(24 / aspect / 11.4, 1, 1.3);
  const side = [[], [1.3], [0.1, 3.35]][others < 3 ? 0 : others < 7 ? 1 : 2];
  const onTop = others - 2 * side.length;
  const step = Math.min(6, 16.4 / onTop);
  const left = side.map((z) => ({
    spot: at(-9.7, z * tall),
    bet: at(-6.9, (z * 0.62 - 1.1) * tall),
  }));
  const top = spaced(onTop, step).map((x) => {
    return { spot: at(x, 4.55 * tall), bet: at(x * 0.75, 4.55 * tall - 2.8) };
  });
  const hand = at(0, -4.15 * tall);
  const [handSize, handRoom] = [1.85, Math.min(6.6, held * 1.96)];
  const mine = {
    plate: at(-handRoom / 2 - 1.9, hand.z - 0.2),
    bet: at(0, hand.z + 2.15),
    button: at(-handRoom / 2 - 0.8, hand.z + 1),
  };
  return {
    ...{ hand, handSize, handRoom, mine, others: round(left, top) },
    ...{ size: 1.15, room: Math.min(step - 0.3, 3.8, 0.75 + held * 0.65) },
    ...{ board: at(0, -0.4), boardSize: 1.4, pot: at(-4.85, -0.3), news: at(0, 1.05 * tall) },
    ...(tall > 1.2 && { pot: at(0, 1.45), board: at(0, -0.7), boardSize: 1.55 }),
    felt: { x: 0, z: 0, width: 21.6, depth: 9.2 * tall },
    view: { width: 24.2, depth: 11.3 * tall },
  };
}

/** The board takes a row of its own, between the seats.
 * @param {number} aspect @param {number} others @param {number} held */
function upright(aspect, others, held) {
  const broad = clamp((18 * aspect) / 10.2, 1, 1.6);
  const onTop = others > 8 ? others - 6 : 2 - (others % 2);
  const side = [[], [3.6], [-2.75, 4], [-2.7, 2.35, 5.1]][(others - onTop) / 2] ?? [];
  const step = Math.min(4.4, 9.9 / onTop) * broad;
  const left = side.map((z) => {
    return { spot: at(-3.25 * broad, z), bet: at(-3.25 * broad + 2.2, z + 0.1) };
  });
  const top = spaced(onTop, step).map((x) => ({
    spot: at(x, 7.95),
    bet: at(x * 0.2, x ? 5.85 : 5.6),
  }));
  const mine = { plate: at(0, -8.2), bet: at(0, -4.05), button: at(-1.95, -8.1) };
  return {
    ...{ hand: at(0, -6.3), handSize: 1.9, handRoom: Math.min(8.4, held * 2.02), mine },
    ...{
      others: round(left, top),
      size: others > 6 ? 1 : 1.15,
      room: Math.min(3.2, 1 + held * 0.55),
    },
    ...{ board: at(0, -0.65), boardSize: 1.4, pot: at(0, 1.3), news: at(0, 1.15) },
    felt: { x: 0, z: 0, width: 8.7 * broad, depth: 15.8 },
    view: { width: 10.2 * broad, depth: 17.9 },
  };
}
