export { EventBus } from "./bus.js";
export { CardtableError } from "./error.js";
export { createRoomTable, joinRoom } from "./room/index.js";
export { loadScene } from "./scene/load.js";
export { World } from "./scene/world.js";
export { createGameRng, shuffledDeck } from "./shuffle.js";
