import { createScene, createTable, frameTable, renderOnDemand } from "cardtable/babylon";

/**
 * Open the canvas, so that a browser without WebGL hears of it before Python is downloaded.
 * @param {number} speed
 * @returns {(bus: import("cardtable").EventBus) => void} Puts that bus's table on the canvas.
 */
export function openStage(speed) {
  for (const part of document.querySelectorAll("#stage, nav")) part.removeAttribute("hidden");
  const scene = createScene(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
  return (bus) => {
    const table = createTable(scene, bus, { speed });
    frameTable(scene, table);
    renderOnDemand(scene, table);
    Object.assign(window, { game: { bus, scene, table } });
  };
}
