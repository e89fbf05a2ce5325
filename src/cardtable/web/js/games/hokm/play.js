/** Shows one message's events on the felt, in order and at a pace that can be followed. */
import { advance, bare, beats, gather } from "./picture.js";

/** @import { HandOfCards } from "../../felt/hand.js" */
/** @import { Motion } from "../../felt/motion.js" */
/** @import { TableEvent } from "../../types.js" */
/** @import { HokmTable, Picture } from "./picture.js" */
/** @import { HokmFelt } from "./table.js" */

/**
 * @typedef {object} Scene
 * @property {HokmFelt} felt
 * @property {HandOfCards} hand
 * @property {Motion} motion
 * @property {Picture} picture
 * @property {(table: HokmTable) => void} draw Puts the picture on the felt and in the hand.
 */

const TRICK_REST_MS = 1100;
const HAKEM_REST_MS = 1400;
const OPENING_MS = 2200;
const OPENING_CARD_MS = 380;
const DEAL_MS = 500;
const SHOWN = ["deal", "trump", "redeal", "discard", "keep", "reject", "play", "trick", "win"];

/**
 * @param {Scene} scene
 * @param {HokmTable} table
 * @param {TableEvent[]} events
 * @param {(event: TableEvent) => void} log
 */
export async function playEvents(scene, table, events, log) {
  for (const beat of beats(events)) {
    const [{ type }] = beat;
    if (type === "opening") await drawForHakem(scene, table, beat[0]);
    beat.forEach(log);
    if (type === "opening") await scene.motion.pause(HAKEM_REST_MS);
    else if (type === "hand") scene.picture = bare(table);
    else if (SHOWN.includes(type)) await show(scene, table, beat);
  }
}

/** @param {Scene} scene @param {HokmTable} table @param {TableEvent[]} beat */
async function show(scene, table, beat) {
  const { felt, hand, motion, picture } = scene;
  const { type, cards = [] } = beat[0];
  const seat = beat[0].seat ?? 0;
  const heldAt = hand.rectOf(cards[0] ?? "");
  picture.toAct = null;
  for (const event of beat) advance(picture, event, table.sides);
  scene.draw(table);
  if (type === "play") {
    const from = heldAt ? { getBoundingClientRect: () => heldAt } : felt.seats[seat].plate;
    await motion.arrive(felt.played[seat].cards[0], from, { spin: heldAt ? 0 : -25 });
  } else if (type === "trick") {
    await motion.pause(TRICK_REST_MS);
    const pile = felt.pileOf(table, seat);
    await Promise.all(felt.played.flatMap((row) => row.cards).map((c) => motion.leave(c, pile)));
    gather(picture);
    scene.draw(table);
  } else {
    const arrivals = beat.filter((event) => event.type === "deal" || event.type === "draw");
    const dealt = arrivals.flatMap((event) => elementsOf(scene, table, event));
    const flights = [...new Set(dealt)].map((card, index, all) =>
      motion.arrive(card, felt.middle, { delay: (index * DEAL_MS) / all.length, spin: -90 }),
    );
    await Promise.all(flights);
  }
}

/**
 * The cards that an event gave.
 * @param {Scene} scene
 * @param {HokmTable} table
 * @param {TableEvent} event
 */
function elementsOf({ felt, hand }, table, { seat, cards = [] }) {
  if (seat !== table.you.seat) return felt.seats[seat ?? 0].row.cards.slice(-cards.length);
  return cards.flatMap((card) => hand.elementOf(card ?? "") ?? []);
}

/** @param {Scene} scene @param {HokmTable} table @param {TableEvent} event */
async function drawForHakem(scene, table, { cards = [], seat = null }) {
  const { felt, motion } = scene;
  const picture = (scene.picture = { ...bare(table), hakem: /** @type {number | null} */ (null) });
  for (const [index, card] of cards.entries()) {
    picture.opening.push(card ?? "");
    scene.draw(table);
    motion.arrive(felt.played[index % felt.seats.length].cards[0], felt.middle, { spin: -60 });
    await motion.pause(Math.min(OPENING_CARD_MS, OPENING_MS / cards.length));
  }
  picture.hakem = seat;
  scene.draw(table);
}
