/**
 * Gets an action to the room. It names its turn, so the room plays it once however often it comes.
 *
 * A copy that is slow to be answered is not given up, as the network may be slow. Another goes
 * after it, as its node may be dead.
 */

import { call, mayPass } from "./api.js";
import { patience } from "./socket.js";

const FIRST_PAUSE_MS = 100;
const LAST_PAUSE_MS = 1_000;
const TRYING_MS = 8_000;

/**
 * @param {string} code
 * @param {{ token?: string, body: { turn: number, action: string } }} request
 * @param {{ overtaken(): boolean, failing(): void }} watcher `overtaken` says that the table has
 *   gone past the turn, and `failing` hears of each copy that is late or did not get through.
 * @returns {Promise<void>}
 */
export function sendAction(code, request, { overtaken, failing }) {
  const end = Date.now() + TRYING_MS;
  let [copies, unanswered, timer, settled] = [0, 0, 0, false];

  return new Promise((resolve, reject) => {
    /** @param {unknown} [error] */
    function settle(error) {
      settled = true;
      clearTimeout(timer);
      if (error) reject(error);
      else resolve();
    }

    /** @param {number} ms */
    function sendAfter(ms) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (overtaken()) settle();
        // A timer may ring late, and then no copy may be left whose answer would end the wait.
        else if (Date.now() < end || !unanswered) send();
      }, ms);
    }

    async function send() {
      const pause = Math.min(LAST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** copies++);
      if (unanswered) failing();
      sendAfter(patience() * 2 ** unanswered++);
      try {
        await call(`tables/${code}/actions`, request);
        settle();
      } catch (error) {
        unanswered--;
        if (settled) return;
        // A late copy may be refused for the very move that an earlier one made.
        if (overtaken() && (copies > 1 || mayPass(error))) return settle();
        if (!mayPass(error)) return settle(error);
        failing();
        if (Date.now() + pause < end) sendAfter(pause);
        else if (!unanswered) settle(error);
      }
    }

    send();
  });
}
