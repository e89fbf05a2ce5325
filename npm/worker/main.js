/** The Web Worker: it answers the calls of `src/scene/engine.js`. */

import { CardtableError } from "../src/error.js";
import { startPython } from "./python.js";
import { join } from "./relay.js";
import { Scene } from "./scene.js";

/** @type {any} */
let BrowserScene;
/** @type {() => Scene} */
let freshScene;
/** @type {Scene} */
let scene;
let joining = false;

/** @type {Record<string, (...values: any[]) => unknown>} */
const methods = {
  async boot(files) {
    try {
      BrowserScene = await startPython(files, (progress) => postMessage({ progress }));
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      throw new CardtableError("no-engine", `the engine could not be loaded: ${cause}`);
    }
  },

  load(text, file) {
    freshScene = () => new Scene(BrowserScene, text, file);
    scene = freshScene();
    return JSON.parse(scene.call("describe"));
  },

  emit: (name, payload) => scene.call("emit", name, payload),
  start: () => scene.call("start"),
  stop: () => scene.call("stop"),
  // Pyodide makes `None` of `undefined`, but not of `null`.
  view: (seat) => JSON.parse(scene.call("view", seat ?? undefined)),

  playAlone(seat) {
    checkUnplayed();
    if (seat != null) scene.call("sit", seat);
    scene.call("fill_with_bots");
    scene.call("start");
  },

  async joinRelay(url, { name, seat, keptSeat, roomCode }) {
    checkUnplayed();
    joining = true;
    const seats = JSON.parse(scene.call("describe")).table?.seats ?? [];
    let wanted = seat ?? (seats.includes(keptSeat) ? keptSeat : undefined);
    for (let tries = 1; ; tries++) {
      try {
        if (roomCode != null) scene.call("set_room_code", String(roomCode));
        if (wanted != null) scene.call("sit", wanted);
        return await join(scene, url, name, wanted == null);
      } catch (error) {
        // A Python world joins once, so the next try needs another.
        scene.destroy();
        scene = freshScene();
        const taken = error instanceof CardtableError && error.code === "seat-taken";
        // Each lost race for a seat means that one more is taken.
        joining = taken && seat == null && tries <= seats.length;
        if (joining) wanted = undefined;
        else throw error;
      }
    }
  },
};

function checkUnplayed() {
  if (joining || scene.started) {
    throw new CardtableError("bad-request", "this scene is already being played: load it again");
  }
}

onmessage = async ({ data: { id, method, values } }) => {
  try {
    postMessage({ id, value: await methods[method](...values) });
  } catch (error) {
    const code = error instanceof CardtableError ? error.code : "engine-fault";
    postMessage({ id, error: { code, message: /** @type {Error} */ (error).message } });
  }
};
