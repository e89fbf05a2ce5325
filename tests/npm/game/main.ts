import * as cardtable from "cardtable";

/** Loads a scene as `world`, and notes its events in `events`. If `playing`, it checks or calls. */
async function load(scene: string | object, playing = true) {
  const events: [string, unknown][] = [];
  const progress: [string, number][] = [];
  const world: cardtable.World = await cardtable.loadScene(scene, {
    onProgress: ({ stage, fraction }) => progress.push([stage, fraction]),
  });
  world.bus.tap((name, payload) => events.push([name, payload]));
  world.bus.on("seat.turn", ({ seat, turn, legal }) => {
    const action = legal.find((text: string) => /^(check|call)/.test(text)) ?? legal[0];
    if (playing && action) world.bus.emit("seat.intent", { seat, turn, action });
  });
  Object.assign(window, { world, events, progress });
}

Object.assign(window, { cardtable, load });
