import { EventBus } from "cardtable";
import { createScene, createTable, frameTable, renderOnDemand } from "cardtable/babylon";

/** Makes `table`, in place of any before it. What it sends is noted in `intents`. */
window.setUp = (options = {}) => {
  window.table?.dispose();
  window.scene ??= createScene(document.querySelector("canvas"));
  window.bus = new EventBus();
  window.intents = [];
  window.table = createTable(scene, bus, { speed: Infinity, ...options });
  bus.on("seat.intent", (intent) => intents.push(intent));
  frameTable(scene, table);
  renderOnDemand(scene, table);
};

/** The cards in view, each with its place in the scene and on the screen (from -1 to 1). */
window.cards = () =>
  scene.meshes
    .filter((mesh) => mesh.name.startsWith("card.") && mesh.isEnabled())
    .map(({ metadata, position, rotation }) => ({
      ...metadata,
      x: position.x,
      z: position.z,
      up: rotation.z === 0,
      screen: position.constructor
        .TransformCoordinates(position, scene.getTransformMatrix())
        .asArray(),
    }));
