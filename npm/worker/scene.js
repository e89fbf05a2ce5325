/** Python's `BrowserScene`, with its output passed on and its errors made plain. */

import { CardtableError } from "../src/error.js";

/** The page handles each message in one task, so a long burst is cut up. */
const EVENTS_A_MESSAGE = 50;

export class Scene {
  /** Where texts for the relay go. @type {(text: string) => void} */
  send = () => {};
  /** Whether a hand has been dealt. */
  started = false;
  #python;

  /** @param {any} BrowserScene @param {string} text @param {string} file */
  constructor(BrowserScene, text, file) {
    this.#python = plainly("bad-scene", () => BrowserScene(text, file));
  }

  /** Calls a method, and passes on what it caused. @param {string} method @param {unknown[]} values */
  call(method, ...values) {
    try {
      return plainly("bad-request", () => this.#python[method](...values));
    } finally {
      this.#post(this.#take());
    }
  }

  /**
   * Takes a message from the relay. The events are not posted: the caller chooses which are.
   * @param {string} text
   */
  receive(text) {
    plainly("bad-request", () => this.#python.receive(text));
    return this.#take();
  }

  destroy() {
    this.#python.destroy();
  }

  /** @returns {[string, any][]} */
  #take() {
    const { events, send } = JSON.parse(this.#python.take_output());
    for (const text of send) this.send(text);
    return events.flatMap(Object.entries);
  }

  /** @param {[string, any][]} events */
  #post(events) {
    this.started ||= events.some(([name]) => name === "hand.started");
    postEvents(events);
  }
}

/** @param {[string, any][]} events */
export function postEvents(events) {
  for (let at = 0; at < events.length; at += EVENTS_A_MESSAGE) {
    postMessage({ events: events.slice(at, at + EVENTS_A_MESSAGE) });
  }
}

/**
 * Python's complaint about its input becomes an error with `code`, without the traceback.
 * @param {string} code @param {() => any} run
 */
function plainly(code, run) {
  try {
    return run();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const complaint = /.*^[\w.]*(?:ValueError|SceneError|IllegalAction): (.*)/ms.exec(message);
    throw complaint ? new CardtableError(code, complaint[1].trim()) : error;
  }
}
