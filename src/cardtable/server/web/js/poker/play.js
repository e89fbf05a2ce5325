/**
 * Acts out a message's events on the felt, in order. The result of a hand is only in the server's
 * table, which is drawn after the last event, so no run-out is given away.
 */
import { advance, beforeDeal, gather, isBet, pictureOf } from "./picture.js";

/** @typedef {import("../types.js").TableEvent} TableEvent */
/** @typedef {import("./picture.js").Picture} Picture */

/**
 * @typedef {object} Scene
 * @property {import("./table.js").PokerFelt} felt
 * @property {import("../felt/motion.js").Motion} motion
 * @property {Picture} picture
 */

const RUN_OUT_PAUSE_MS = 550;
const FLOP_GAP_MS = 110;
/** Runs of these happen at once. */
const TOGETHER = ["ante", "deal", "show", "muck", "win"];

/**
 * @param {Scene} scene its picture ends as the table
 * @param {import("./picture.js").PokerTable} table
 * @param {TableEvent[]} events
 * @param {(event: TableEvent) => void} log
 */
export async function playEvents(scene, table, events, log) {
  const all = beats(events);
  for (const [index, beat] of all.entries()) {
    const { type } = beat[0];
    if (type === "hand") scene.picture = beforeDeal(table, events);
    if (["board", "show", "muck", "win"].includes(type)) await sweep(scene);
    if (type === "board" && all[index - 1]?.[0].type.match(/^(show|board)$/)) {
      await scene.motion.pause(RUN_OUT_PAUSE_MS);
    }
    beat.forEach(log);
    await playBeat(scene, beat);
  }
  scene.picture = pictureOf(table, scene.picture.said);
}

/** Slides the pot to its winners, once the result is drawn. @param {Scene} scene */
export function pushPot({ felt, motion }) {
  for (const chips of chipsOn(felt.spots)) motion.arrive(chips, felt.caption);
}

/** @param {TableEvent[]} events */
function beats(events) {
  /** @type {TableEvent[][]} */
  const all = [];
  for (const event of events) {
    const last = all.at(-1);
    if (last?.[0].type === event.type && TOGETHER.includes(event.type)) last.push(event);
    else all.push([event]);
  }
  return all;
}

/** @param {Scene} scene @param {TableEvent[]} beat */
async function playBeat(scene, beat) {
  const { felt, motion, picture } = scene;
  const { type } = beat[0];
  const numbers = beat.flatMap((event) => event.seat ?? []);
  const rows = [felt.board, ...felt.seats.map((seat) => seat.row)];
  /** Draws the beat, and returns the cards that are new. */
  const draw = () => {
    const before = rows.flatMap((row) => row.cards);
    for (const event of beat) advance(picture, event);
    picture.toAct = null;
    felt.draw(picture);
    return rows.flatMap((row) => row.cards).filter((card) => !before.includes(card));
  };

  if (type === "fold" || type === "muck") {
    const others = numbers.filter((number) => number !== picture.you.seat);
    const cards = others.flatMap((number) => felt.seats[number].row.cards);
    await Promise.all(cards.map((card) => motion.leave(card, felt.caption)));
    draw();
  } else if (type === "deal") {
    await felt.deal(draw(), motion);
  } else if (type === "board" || type === "show") {
    const cards = draw();
    const gap = Math.min(FLOP_GAP_MS, 400 / cards.length);
    await Promise.all(cards.map((card, index) => motion.flip(card, index * gap)));
  } else if (isBet(type)) {
    draw();
    const flights = numbers.flatMap((number) =>
      chipsOn([felt.spots[number]]).map((chips) => motion.arrive(chips, felt.seats[number].plate)),
    );
    // The deal does not wait for the blinds to land.
    if (!/blind|post/.test(type)) await Promise.all(flights);
    if (type === "ante") await sweep(scene);
  } else if (["hand", "check", "refund"].includes(type)) {
    draw();
    if (type === "check") await motion.pause(250);
  }
}

/** Slides the bets into the pot. @param {Scene} scene */
async function sweep({ felt, motion, picture }) {
  if (!picture.bets.some(Boolean)) return;
  await Promise.all(chipsOn(felt.spots).map((chips) => motion.leave(chips, felt.caption)));
  gather(picture);
  felt.draw(picture);
}

/** @param {HTMLElement[]} spots */
function chipsOn(spots) {
  return spots.flatMap((spot) => [...spot.querySelectorAll("div")]);
}
