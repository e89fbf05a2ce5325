/** @typedef {(payload: any) => unknown} Handler */

/**
 * Carries named events to their handlers. Every handler sees all events in one order: an event
 * emitted from a handler waits until the current one has reached everybody. A handler that throws
 * is reported as an uncaught error, and keeps no event from the others.
 */
export class EventBus {
  /** @type {Set<(name: string, payload: any) => unknown>} */
  #listeners = new Set();
  /** @type {[string, object][]} */
  #queue = [];
  #delivering = false;

  /**
   * Calls `handler(payload)` for each event called `name`.
   * @param {string} name @param {Handler} handler
   * @returns {() => void} Unsubscribes the handler.
   */
  on(name, handler) {
    if (typeof handler !== "function") throw new TypeError("handler must be a function");
    return this.tap((heard, payload) => heard === name && handler(payload));
  }

  /**
   * Calls `listener(name, payload)` for every event.
   * @param {(name: string, payload: any) => unknown} listener
   * @returns {() => void} Unsubscribes the listener.
   */
  tap(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {string} name @param {object} [payload] */
  emit(name, payload = {}) {
    this.#queue.push([name, { ...payload }]);
    if (this.#delivering) return;
    this.#delivering = true;
    for (let event; (event = this.#queue.shift()); ) {
      for (const listener of [...this.#listeners]) {
        try {
          if (this.#listeners.has(listener)) listener(...event);
        } catch (error) {
          reportError(error);
        }
      }
    }
    this.#delivering = false;
  }
}
