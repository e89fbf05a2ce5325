/**
 * Acts out a message's events on the felt, in order. The result of a hand is only in the server's
 * table, which is drawn after the last event, so no run-out is given away.
 */
import { advance, beforeDeal, DEAD, endsRound, gather, isBet, pictureOf } from "./picture.js";

/** @typedef {import("./picture.js").TableEvent} TableEvent */
/** @typedef {import("./picture.js").Picture} Picture */

/**
 * @typedef {object} Scene
 * @property {import("./table.js").PokerFelt} felt
 * @property {import("../../felt/motion.js").Motion} motion
 * @property {Picture} picture
 * @property {import("./odds.js").Odds} [odds]
 */

const RUN_OUT_PAUSE_MS = 800;
const FLOP_GAP_MS = 110;
/** Runs of these happen at once. */
const TOGETHER = [...DEAD, "deal", "show", "muck", "win", "rabbit"];

/**
 * @param {Scene} scene its picture ends as the table
 * @param {import("./picture.js").PokerTable} table
 * @param {TableEvent[]} events
 * @param {(event: TableEvent) => void} log
 */
export async function playEvents(scene, table, events, log) {
  const all = beats(bustsLast(events));
  scene.picture.comingPots = table.pots;
  for (const [index, beat] of all.entries()) {
    const { type } = beat[0];
    if (type === "hand") scene.picture = beforeDeal(table, events);
    if (endsRound(scene.picture, beat[0])) await sweep(scene);
    const runningOut = /^(show|board|deal|run-.*)$/.test(all[index - 1]?.[0].type);
    if (runningOut && (type === "board" || type === "deal")) {
      await scene.motion.pause(RUN_OUT_PAUSE_MS);
    }
    beat.forEach(log);
    await playBeat(scene, beat);
    scene.odds?.follow(scene.picture);
  }
  const { said, drew, rabbit } = scene.picture;
  scene.picture = pictureOf(table, said, drew, rabbit);
}

/** Slides the pot to its winners, once the result is drawn. @param {Scene} scene */
export function pushPot({ felt, motion }) {
  for (const chips of chipsOn(felt.spots)) motion.arrive(chips, felt.caption);
}

/**
 * When one message holds a whole hand, the table's news comes first. Who went out in that hand is
 * told after its pots.
 * @param {TableEvent[]} events
 */
function bustsLast(events) {
  const end = events.findLastIndex(({ type }) => type === "win") + 1;
  const early = events.slice(0, end);
  const busts = early.filter(({ type }) => type === "busted");
  return [...early.filter((event) => !busts.includes(event)), ...busts, ...events.slice(end)];
}

/** @param {TableEvent[]} events */
function beats(events) {
  /** @type {TableEvent[][]} */
  const all = [];
  for (const event of events) {
    const last = all.at(-1);
    const together = last?.[0].type === event.type && TOGETHER.includes(event.type);
    // A seat that already has its up card is being dealt the next street.
    const again = event.type === "deal" && last?.some((e) => e.seat === event.seat && !e.private);
    if (together && !again) last.push(event);
    else all.push([event]);
  }
  return all;
}

/** @param {Scene} scene @param {TableEvent[]} beat */
async function playBeat(scene, beat) {
  const { felt, motion, picture } = scene;
  const { type } = beat[0];
  const numbers = beat.flatMap((event) => event.seat ?? []);
  const rows = [felt.board, felt.secondBoard, ...felt.seats.map((seat) => seat.row)];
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
  } else if (type === "discard") {
    const { seat, cards = [] } = beat[0];
    const held = felt.seats[seat ?? 0].row.cards;
    const named = held.filter((card) => card.dataset.card && cards.includes(card.dataset.card));
    const thrown = named.length > 0 ? named : held.slice(held.length - cards.length);
    await Promise.all(thrown.map((card) => motion.leave(card, felt.caption)));
    draw();
  } else if (type === "deal") {
    await felt.deal(draw(), motion);
  } else if (["board", "rabbit", "show", "reveal"].includes(type)) {
    const cards = draw();
    const gap = Math.min(FLOP_GAP_MS, 400 / cards.length);
    await Promise.all(cards.map((card, index) => motion.flip(card, index * gap)));
  } else if (isBet(type)) {
    draw();
    const flights = numbers.flatMap((number) =>
      chipsOn([felt.spots[number]]).map((chips) => motion.arrive(chips, felt.seats[number].plate)),
    );
    // The deal does not wait for the blinds to land.
    if (!/^(small-blind|big-blind|post|straddle)$/.test(type)) await Promise.all(flights);
    if (DEAD.includes(type)) await sweep(scene);
  } else if (type === "hand" || type === "refund") {
    draw();
  } else if (["check", "stand-pat", "run-once", "run-twice"].includes(type)) {
    draw();
    await motion.pause(250);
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
