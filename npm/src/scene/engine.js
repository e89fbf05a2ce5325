/** The page's end of the Web Worker in which Python runs. */

import { FILES, WORKER } from "../built/files.js";
import { CardtableError } from "../error.js";

/**
 * How far loading has come. `loaded` and `total` count bytes before compression.
 * @typedef {{stage: "download" | "start" | "ready", loaded: number, total: number, fraction: number}} Progress
 */

export class Engine {
  /** @type {(name: string, payload: any) => void} */
  onEvent = () => {};
  #worker = new Worker(WORKER, { type: "module", name: "cardtable" });
  /** The worker answers calls by their number. @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #calls = 0;
  /** @type {CardtableError | null} */
  #ended = null;

  /** @param {(progress: Progress) => void} [onProgress] */
  constructor(onProgress) {
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress?.(data.progress);
      if (data.events) {
        for (const [name, payload] of data.events) if (!this.#ended) this.onEvent(name, payload);
        return;
      }
      const call = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.error) call?.reject(new CardtableError(data.error.code, data.error.message));
      else call?.resolve(data.value);
    };
    this.#worker.onerror = ({ message }) => {
      const cause = message ?? `${WORKER} could not be loaded`;
      this.close(new CardtableError("no-engine", `the engine does not run: ${cause}`));
    };
  }

  /** Downloads Python and starts it. @returns {Promise<void>} */
  boot() {
    return this.call("boot", FILES);
  }

  /** @param {string} method @param {unknown[]} values @returns {Promise<any>} */
  call(method, ...values) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const id = ++this.#calls;
      this.#worker.postMessage({ id, method, values });
      this.#waiting.set(id, { resolve, reject });
    });
  }

  close(why = new CardtableError("closed", "this scene is closed: load it again")) {
    this.#ended ??= why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
