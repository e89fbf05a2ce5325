/** What a page needs round the table if it has no scene, camera or render loop of its own. */

import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { UPRIGHT_BELOW } from "./places.js";
import { BAR_HEIGHT } from "./style.js";

/** @import { Table } from "./table.js" */

/** The camera's angle from straight down, and its distance in depths of the table. */
const [TILT, DISTANCE] = [0.42, 4];

/**
 * A dark scene on a canvas. Throws an error with the `code` "no-webgl" if the browser has no WebGL.
 * @param {HTMLCanvasElement} canvas
 */
export function createScene(canvas) {
  let engine;
  try {
    engine = new Engine(canvas, true, { limitDeviceRatio: 2, stencil: false }, true);
  } catch (cause) {
    const message = "The table needs WebGL, which this browser lacks or has turned off.";
    throw Object.assign(new Error(message, { cause }), { code: "no-webgl" });
  }
  const scene = new Scene(engine);
  scene.clearColor = Color4.FromHexString("#0a0e0dff");
  return scene;
}

/**
 * Add a camera and a light, and keep the table fitted to the canvas until the table is disposed.
 * @param {Scene} scene @param {Table} table
 */
export function frameTable(scene, table) {
  const engine = scene.getEngine();
  const canvas = /** @type {HTMLCanvasElement} */ (engine.getRenderingCanvas());
  const camera = new TargetCamera("cardtable.camera", Vector3.Zero(), scene);
  const light = new HemisphericLight("cardtable.light", new Vector3(-0.3, 1, -0.35), scene);
  light.intensity = 0.75;
  camera.parent = light.parent = table.root;
  scene.activeCamera = camera;
  let [width, height, free] = [1, 1, 1];

  function aim() {
    const distance = table.view.depth * DISTANCE;
    const scale = Math.min(width / table.view.width, free / (table.view.depth * Math.cos(TILT)));
    camera.fov = 2 * Math.atan(height / scale / 2 / distance);
    camera.position.set(0, distance * Math.cos(TILT), -distance * Math.sin(TILT));
    // Looking lower moves the table up, off the betting bar. Its near edge also looms larger.
    const lower = (height - free) / scale / 2 + table.view.depth * 0.015;
    camera.rotation.x = Math.PI / 2 - TILT + Math.atan(lower / distance);
    [camera.minZ, camera.maxZ] = [distance * 0.6, distance * 1.6];
  }

  function resize() {
    if (!canvas.clientWidth || !canvas.clientHeight) return;
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const upright = width / height < UPRIGHT_BELOW;
    free = upright ? Math.max(height - BAR_HEIGHT, width / UPRIGHT_BELOW + 1) : height;
    engine.resize();
    table.fit(width / free);
    aim();
  }

  const watcher = new ResizeObserver(resize);
  watcher.observe(canvas);
  table.onReshape.add(aim);
  table.root.onDisposeObservable.addOnce(() => watcher.disconnect());
  resize();
  return camera;
}

/**
 * Render the scene only while the table moves, which spares a phone's battery. It ends when the
 * table is disposed.
 * @param {Scene} scene @param {Table} table
 */
export function renderOnDemand(scene, table) {
  const engine = scene.getEngine();
  const frame = () => {
    scene.render();
    if (table.idle) engine.stopRenderLoop(frame);
  };
  const run = () => engine.runRenderLoop(frame);
  table.onWake.add(run);
  const restored = engine.onContextRestoredObservable.add(run);
  table.root.onDisposeObservable.addOnce(() => {
    engine.stopRenderLoop(frame);
    engine.onContextRestoredObservable.remove(restored);
  });
  run();
}
