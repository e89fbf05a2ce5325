export { EventBus } from "./bus.js";
export { createGameRng, shuffledDeck } from "./built/shuffle.js";
export { CardtableError } from "./error.js";
export { createRoomTable, joinRoom } from "./room/index.js";
export { loadScene } from "./scene/load.js";
export { World } from "./scene/world.js";
