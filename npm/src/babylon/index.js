/** `cardtable/babylon`: a poker table for a Babylon.js scene, fed by a bus's events. */

export { createScene, frameTable, renderOnDemand } from "./stage.js";
export { createTable } from "./table.js";
export { ENGLISH } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").TableOptions} TableOptions */
/** @typedef {import("./words.js").Words} Words */
