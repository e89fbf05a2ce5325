/** `createTable`: joins a bus's events to the meshes, the labels and the betting bar. */

import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Bar } from "./bar.js";
import { Felt } from "./felt.js";
import { Labels } from "./labels.js";
import { Overlay } from "./overlay.js";
import { EVENTS, Pace } from "./pace.js";
import { Picture } from "./picture.js";
import { placesFor } from "./places.js";
import { ENGLISH } from "./words.js";

/** @import { Scene } from "@babylonjs/core/scene.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} TableOptions
 * @property {HTMLElement | null} [container] Takes the labels and the betting bar, which lie over
 *   the canvas. The default is the canvas's parent.
 * @property {number} [speed] 1 is the usual pace, and `Infinity` shows each event at once.
 * @property {Partial<Words>} [words] Replaces any of the words in `ENGLISH`.
 */

/**
 * @typedef {object} Table
 * @property {TransformNode} root The parent of every mesh. Move, turn or scale it as you like.
 * @property {number} speed As the option.
 * @property {boolean} idle Whether another frame would look like the last.
 * @property {Observable<void>} onWake Fires when the table needs frames again.
 * @property {{width: number, depth: number}} view The part of the table to keep on the screen.
 * @property {Observable<void>} onReshape Fires when `view` changes.
 * @property {(aspect: number | null) => void} fit Rearranges the table for a screen of this width
 *   over height, with larger cards. With null, as at first, each card lands on its `target`.
 * @property {() => void} dispose Leaves the bus, the scene and the page.
 */

/** A frame that comes later than this counts as this late, so that no step goes unseen. */
const LONGEST_FRAME = 250;

/**
 * Put a poker table in a scene. Make it before the bus's first event. It moves as the scene renders.
 * @param {Scene} scene
 * @param {{on(name: string, handler: (payload: any) => void): () => void,
 *   emit(name: string, payload: any): unknown}} bus
 * @param {TableOptions} [options]
 * @returns {Table}
 */
export function createTable(scene, bus, { container, speed = 1, words: own } = {}) {
  const canvas = scene.getEngine().getRenderingCanvas();
  container ??= canvas?.parentElement;
  if (!canvas || !container)
    throw new Error("createTable needs a scene whose canvas is on the page");
  if (!(speed > 0)) throw new RangeError(`speed must be above 0, not ${speed}`);
  const words = { ...ENGLISH, ...own };
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const root = new TransformNode("cardtable", scene);
  const picture = new Picture();
  const pace = new Pace(picture);
  const felt = new Felt(root);
  const overlay = new Overlay(root, canvas, container);
  const labels = new Labels(overlay, words);
  const bar = new Bar(overlay, words, picture, {
    act: ({ seat, turn }, action) => bus.emit("seat.intent", { seat, turn, action }),
    picked: () => redraw(),
  });
  /** @type {number | null} */
  let aspect = null;
  let [stale, behind, skip, lastFrame] = [false, false, false, performance.now()];

  function wake() {
    if (!table.idle) return;
    [table.idle, lastFrame] = [false, performance.now()];
    table.onWake.notifyObservers();
  }

  function redraw() {
    stale = true;
    wake();
  }

  function show() {
    const { layout } = picture;
    if (!layout) return;
    const twoBoards = [...picture.cards.keys()].some((index) => index >= layout.allCards.length);
    const places = placesFor(layout, aspect, twoBoards);
    felt.show(picture, layout, places);
    labels.show(picture, places);
    bar.show(places);
    overlay.element.dataset.hand = String(picture.hand);
    if (places.view.width === table.view.width && places.view.depth === table.view.depth) return;
    table.view = places.view;
    table.onReshape.notifyObservers();
  }

  const before = scene.onBeforeRenderObservable.add(() => {
    const now = performance.now();
    const instant = behind || skip || table.speed === Infinity;
    const passed = Math.min(now - lastFrame, LONGEST_FRAME);
    const elapsed = instant ? Infinity : passed * table.speed * pace.hurry;
    const ready = felt.ready;
    [lastFrame, skip] = [now, false];
    if (table.idle) return;
    felt.advance(elapsed);
    if (pace.advance(elapsed) || stale) show();
    stale = false;
    const moving = felt.advance(instant || stillness.matches ? Infinity : 0);
    table.idle = ready && pace.idle && !moving;
  });
  const after = scene.onAfterRenderObservable.add(() => overlay.place());

  const offs = [
    ...EVENTS.map((name) =>
      bus.on(name, (payload) => {
        pace.add(name, payload);
        wake();
      }),
    ),
    bus.on("lockstep.behind", () => (behind = true)),
    bus.on("lockstep.caughtUp", () => {
      [behind, skip] = [false, true];
      wake();
    }),
    bus.on("line.lost", () => bar.connect(false)),
    bus.on("line.back", () => {
      bar.connect(true);
      redraw();
    }),
  ];

  /** @type {Table} */
  const table = {
    root,
    speed,
    idle: false,
    view: { width: 24, depth: 14 },
    onWake: new Observable(),
    onReshape: new Observable(),
    fit(wanted) {
      aspect = wanted;
      redraw();
    },
    dispose: () => root.dispose(),
  };
  root.onDisposeObservable.addOnce(() => {
    for (const off of offs) off();
    scene.onBeforeRenderObservable.remove(before);
    scene.onAfterRenderObservable.remove(after);
    for (const part of [bar, overlay, felt]) part.dispose();
    table.idle = true;
  });
  return table;
}
