import { EventBus } from "../bus.js";
import { keepSeat, keptSeat } from "./kept-seat.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {{tags: string[], active: boolean, components: string[]}} Entity
 * @typedef {{game: string, seats: number[], mySeat: number}} Table
 */

/** Python's bus, seen from the page. An event goes there first, so all have Python's order. */
class SceneBus extends EventBus {
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
    engine.onEvent = (name, payload) => super.emit(name, payload);
  }

  /**
   * @param {string} name @param {object} [payload] It travels as JSON.
   * @returns {Promise<void>} Settles once the event, and all that it caused, has been delivered.
   */
  emit(name, payload = {}) {
    return this.#engine.call("emit", name, JSON.stringify(payload));
  }
}

/** A scene that `loadScene` has loaded. */
export class World {
  #engine;

  /** @param {Engine} engine @param {any} about */
  constructor(engine, about) {
    this.#engine = engine;
    this.bus = new SceneBus(engine);
    /** @type {string} */
    this.name = about.name;
    /** @type {Record<string, Entity>} */
    this.entities = about.entities;
    /** Where the cards lie, or `null` without a `PokerSeating`. @type {Record<string, any> | null} */
    this.layout = about.layout;
    /** What the scene holds that does nothing. @type {string[]} */
    this.warnings = about.warnings;
    /** `null` without a `PokerTableDirector`. @type {Table | null} */
    this.table = about.table;
    this.bus.on("table.seated", ({ mySeat }) => this.table && (this.table.mySeat = mySeat));
  }

  /** Deals the scene's hands, each as the one before it ends. @returns {Promise<void>} */
  start() {
    return this.#engine.call("start");
  }

  /** Lets the open hand end, and deals no more. @returns {Promise<void>} */
  stop() {
    return this.#engine.call("stop");
  }

  /**
   * What `seat` knows of the open or last hand; `null` is a spectator.
   * @param {number | null} seat @returns {Promise<Record<string, any>>}
   */
  view(seat) {
    return this.#engine.call("view", seat);
  }

  /**
   * Seats a person, gives each other seat a bot, and starts.
   * @param {{seat?: number}} [options] Without `seat`, the scene's `mySeat`.
   * @returns {Promise<void>}
   */
  playAlone({ seat } = {}) {
    return this.#engine.call("playAlone", seat);
  }

  /**
   * Joins a lockstep table, and starts. Bots play the free seats. A lost connection is reported as
   * `line.lost`, and tried again until `line.back`.
   * @param {string | URL} url The relay's address, whose path names the table.
   * @param {{seat?: number, roomCode?: string}} [options] Without `seat`, the one that this tab
   *   had before a reload, or else a free one. Without `roomCode`, the scene's.
   * @returns {Promise<{seat: number}>} After a rejection the world can still join or play alone.
   */
  async joinRelay(url, { seat, roomCode } = {}) {
    const address = String(url);
    const kept = keptSeat(address);
    const name = kept?.name ?? crypto.getRandomValues(new BigUint64Array(2)).join("");
    // Kept before the table's first event is drawn, so that no reload comes too early.
    const off = this.bus.on("lockstep.joined", ({ seat }) => keepSeat(address, { name, seat }));
    const claim = { name, seat, keptSeat: kept?.seat, roomCode };
    try {
      return { seat: await this.#engine.call("joinRelay", address, claim) };
    } finally {
      off();
    }
  }

  /** Ends the worker, and leaves the relay. */
  close() {
    this.#engine.close();
  }
}
