/** Deals `plan.json`: the nth card of the deck flies to the nth place of the plan's deal order. */

import { shuffledDeck } from "../../src/cardtable/web/js/shuffle.js";
import { createCard, createTable } from "./table.js";

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {{origin: Point, target: Point, rotY: number}} Transform */

const FLIGHT_MS = 650;
const FLIP_MS = 450;
const BETWEEN_CARDS_MS = 130;

const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
status.textContent = await deal().catch((error) => error.message);

/** Plays the whole deal, and says what is face up. */
async function deal() {
  if (!("BABYLON" in window)) throw new Error("Babylon.js is missing: run npm install.");
  const answer = await fetch("plan.json", { cache: "no-store" });
  if (!answer.ok) throw new Error("plan.json is missing: write it with cardtable plan --json.");
  /**
   * @type {{allCards: Transform[], dealOrder: number[],
   *   groups: Record<string, {start: number, count: number}>}}
   */
  const { allCards, dealOrder, groups } = await answer.json();
  const query = new URLSearchParams(location.search);
  const deck = shuffledDeck(query.get("room") ?? "", Number(query.get("hand") ?? 0));
  if (allCards.length > deck.length) {
    throw new Error(`The plan has ${allCards.length} places; a deck has ${deck.length} cards.`);
  }

  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const targets = allCards.map((place) => place.target);
  const scene = createTable(canvas, targets);
  const cards = allCards.map((_, index) => createCard(scene, deck[dealOrder.indexOf(index)]));
  await scene.whenReadyAsync();
  await Promise.all(dealOrder.map((index, n) => fly(cards[index], allCards[index], n)));

  const shown = [];
  for (const id of ["player", "river"].filter((id) => id in groups)) {
    const { start, count } = groups[id];
    const group = cards.slice(start, start + count);
    await Promise.all(group.map(flip));
    shown.push(`${id}: ${group.map((card) => card.name).join(" ")}`);
  }
  return shown.join(" · ");
}

/** @param {BABYLON.TransformNode} card @param {Transform} place @param {number} turn */
function fly(card, { origin, target, rotY }, turn) {
  const [from, to] = [origin, target].map(({ x, y, z }) => new BABYLON.Vector3(x, y, z));
  return animate(card, turn, FLIGHT_MS, (share) => {
    card.setEnabled(true);
    card.position = BABYLON.Vector3.Lerp(from, to, share);
    card.position.y += Math.sin(Math.PI * share);
    card.rotation.set(0, rotY + Math.PI * (1 - share), Math.PI);
  });
}

/** @param {BABYLON.TransformNode} card @param {number} turn */
function flip(card, turn) {
  const rest = card.position.y;
  return animate(card, turn, FLIP_MS, (share) => {
    card.position.y = rest + 0.8 * Math.sin(Math.PI * share);
    card.rotation.z = Math.PI * (1 - share);
  });
}

/**
 * Waits for the card's turn, then calls `pose` each frame with a share that eases up to exactly 1.
 * @param {BABYLON.TransformNode} card @param {number} turn @param {number} ms
 * @param {(share: number) => void} pose
 */
function animate(card, turn, ms, pose) {
  const start = performance.now() + turn * BETWEEN_CARDS_MS;
  return new Promise((resolve) => {
    const frames = card.getScene().onBeforeRenderObservable.add(() => {
      const time = Math.min((performance.now() - start) / ms, 1);
      if (time >= 0) pose(1 - (1 - time) ** 3);
      if (time < 1) return;
      frames.remove(true);
      resolve(undefined);
    });
  });
}
