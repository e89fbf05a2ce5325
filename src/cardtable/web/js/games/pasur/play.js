/**
 * Plays a message's events on the felt. A capture is told in order: the card played, the cards that
 * it takes, then all of them to the taker's pile.
 */
import { advance, beforeDeal, cardsOf, pictureOf, trail } from "./picture.js";
import { seatName } from "./words.js";

/** @import { TableEvent } from "../../types.js" */
/** @import { PasurTable, Picture } from "./picture.js" */

/**
 * @typedef {object} Scene
 * @property {import("./table.js").PasurFelt} felt
 * @property {import("../../felt/hand.js").HandOfCards} hand
 * @property {import("../../felt/motion.js").Motion} motion
 * @property {Picture} picture
 */

/** Milliseconds in which to take each thing in. */
const REST = { played: 250, lit: 450, gathered: 350, jack: 900, sur: 1500, count: 400 };
const CARD_GAP_MS = 50;
const MOVES = ["play", "take", "sur", "sweep"];

/**
 * @param {Scene} scene
 * @param {PasurTable} table
 * @param {TableEvent[]} events
 * @param {(event: TableEvent) => void} log
 */
export async function playEvents(scene, table, events, log) {
  scene.picture.table = table;
  /** A round of batches flies at once. @type {Promise<unknown>[]} */
  const dealing = [];
  const last = table.count ? events.findLast(({ type }) => MOVES.includes(type)) : null;
  for (const [index, event] of events.entries()) {
    if (event.type !== "deal") await Promise.all(dealing.splice(0));
    log(event);
    if (event.type === "hand") scene.picture = beforeDeal(table);
    else if (event.type === "deal") dealing.push(deal(scene, event, dealing.length));
    else if (event.type === "pool") await lay(scene, event);
    else if (event.type === "bury") await bury(scene, event);
    else if (event.type === "play") await play(scene, event, events[index + 1]?.type === "take");
    else if (event.type === "take" || event.type === "sweep") await take(scene, event);
    else if (event.type === "sur") await cheer(scene, event);
    if (event !== last) continue;
    // The count comes before the news that follows from it, such as the end of the match.
    await scene.motion.pause(REST.count);
    scene.felt.draw((scene.picture = pictureOf(table)));
    log({ type: "count" });
  }
  await Promise.all(dealing);
  scene.picture = pictureOf(table);
}

/** @param {Scene} scene @param {TableEvent} event */
function step({ felt, picture }, event) {
  advance(picture, event);
  felt.draw(picture);
}

/** @param {Scene} scene @param {TableEvent} event @param {number} before batches in this round */
function deal(scene, event, before) {
  const { felt, hand, motion, picture } = scene;
  step(scene, event);
  let cards = felt.seats[event.seat ?? 0].row.cards;
  if (event.seat === picture.table.you.seat) {
    const order = picture.table.cards;
    const own = cardsOf(event).sort((a, b) => order.indexOf(a) - order.indexOf(b));
    hand.draw(own);
    cards = own.flatMap((card) => hand.elementOf(card) ?? []);
  }
  const fly = (/** @type {HTMLElement} */ card, /** @type {number} */ index) =>
    motion.arrive(card, felt.stock, { delay: (before * 4 + index) * CARD_GAP_MS, spin: -90 });
  return Promise.all(cards.map(fly));
}

/** @param {Scene} scene @param {TableEvent} event */
function lay(scene, event) {
  const { felt, motion } = scene;
  step(scene, event);
  const cards = felt.pool.elementsOf(cardsOf(event));
  return Promise.all(
    cards.map((card, index) => motion.arrive(card, felt.stock, { delay: index * CARD_GAP_MS })),
  );
}

/** @param {Scene} scene @param {TableEvent} event */
async function bury(scene, event) {
  const { felt, motion } = scene;
  const jack = cardsOf(event);
  felt.pool.light(jack);
  await motion.pause(REST.jack);
  await Promise.all(felt.pool.elementsOf(jack).map((card) => motion.leave(card, felt.stock)));
  felt.pool.light(null);
  step(scene, event);
}

/** @param {Scene} scene @param {TableEvent} event @param {boolean} captures */
async function play(scene, event, captures) {
  const { felt, hand, motion, picture } = scene;
  const [seat, [card]] = [event.seat ?? 0, cardsOf(event)];
  const from = hand.elementOf(card) ?? felt.seats[seat].plate;
  advance(picture, event);
  if (!captures) trail(picture);
  felt.pool.light(null);
  felt.draw(picture);
  const [element] = captures ? felt.played.cards : felt.pool.elementsOf([card]);
  const flight = motion.arrive(element, from, { spin: -20 });
  if (seat === picture.table.you.seat) hand.draw(picture.hands[seat].filter((own) => own !== null));
  await flight;
  await motion.pause(REST.played);
}

/** A capture, or the leftovers. @param {Scene} scene @param {TableEvent} event */
async function take(scene, event) {
  const { felt, motion, picture } = scene;
  const taken = cardsOf(event);
  const pile = felt.piles[picture.sides[event.seat ?? 0]];
  let leaving = /** @type {HTMLElement[]} */ (felt.pool.elementsOf(taken));
  felt.pool.light(taken, taken);
  await motion.pause(REST.lit);
  if (event.type === "take") {
    felt.played.draw([...picture.played, ...taken]);
    const flights = leaving.map((from, index) => {
      from.classList.add("gone");
      return motion.arrive(felt.played.cards[index + 1], from);
    });
    await Promise.all(flights);
    await motion.pause(REST.gathered);
    leaving = felt.played.cards;
  }
  await Promise.all(leaving.map((card) => motion.leave(card, pile)));
  felt.pool.light(null);
  step(scene, event);
}

/** @param {Scene} scene @param {TableEvent} event */
async function cheer(scene, event) {
  step(scene, event);
  scene.felt.cheer(seatName(scene.picture.table, event.seat ?? 0));
  await scene.motion.pause(REST.sur);
  scene.felt.cheer(null);
}
