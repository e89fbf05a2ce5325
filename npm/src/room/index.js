/** A seat at a card room's table. The room keeps the rules and the seed, so no Python is loaded. */

import { EventBus } from "../bus.js";
import { CardtableError } from "../error.js";
import { Feed } from "./feed.js";
import { keepLine } from "./line.js";
import { readLink, request } from "./requests.js";

/**
 * @typedef {object} RoomTable
 * @property {EventBus} bus Has a scene's events, and `room.table` with each of the room's messages.
 *   `room.closed` says that the table is gone, or that the seat is no longer this token's.
 * @property {number | null} seat `null` for a spectator.
 * @property {string | null} token Keep it, and join with it to get this seat back.
 * @property {(type: string, fields?: object) => Promise<void>} command Sends one of a seat's
 *   commands, such as `rebuy`, `sit-in` or `leave`.
 * @property {() => void} close Hangs up. The seat stays taken.
 */

/**
 * Makes a table in the room at `address`.
 * @param {string | URL} address
 * @param {Record<string, unknown>} settings Those of `POST /api/tables`, such as `game` and `seats`.
 * @param {{ password?: string }} [options]
 * @returns {Promise<{ link: string, hostToken: string, start: (fill?: string) => Promise<void> }>}
 *   `start` begins play, with bots of the level `fill` in the empty seats.
 */
export async function createRoomTable(address, settings, { password = "" } = {}) {
  const room = String(address).replace(/\/+$/, "");
  const token = encodeURIComponent(password);
  const { code, link, hostToken } = await request(`${room}/api/tables`, { token, body: settings });
  /** @param {string} [fill] */
  const start = async (fill) =>
    void (await request(`${room}/api/tables/${code}/start`, { token: hostToken, body: { fill } }));
  return { link, hostToken, start };
}

/**
 * Sits down at a poker table under `name`, comes back with a `token`, or with neither watches.
 * Events begin once the caller has had its turn to add handlers.
 * @param {string | URL} link
 * @param {{ name?: string, token?: string | null, seat?: number }} [options]
 * @returns {Promise<RoomTable>}
 */
export async function joinRoom(link, { name, token = null, seat } = {}) {
  const urls = readLink(link);
  const first = await request(urls.table, { token });
  if (first.family !== "poker") {
    throw new CardtableError("not-poker", `that table plays ${first.game}, and this plays poker`);
  }
  const taken =
    token || name === undefined
      ? { seat: first.you.seat, token }
      : await request(`${urls.table}/seats`, { body: { name, seat } });

  const bus = new EventBus();
  const feed = new Feed(bus);
  /** @type {Map<string, any>} */
  const layouts = new Map();
  /** Messages are told in order, though one may wait for its layout. */
  let telling = Promise.resolve();
  let closed = false;
  /** @type {any} */
  let latest;

  /** @param {any} message */
  async function tell(message) {
    const counts = String(new URLSearchParams(message.table.layout));
    while (!closed && !layouts.has(counts)) {
      await request(`${urls.api}/layout?${counts}`).then(
        (layout) => layouts.set(counts, layout),
        () => new Promise((retry) => setTimeout(retry, 1000)),
      );
    }
    if (closed) return;
    latest = message;
    if (message.table.family === "poker") feed.take(message, layouts.get(counts));
    else end({ code: "not-poker", message: `the table has changed to ${message.table.game}` });
  }

  /** @param {any} message */
  function queue(message) {
    telling = telling.then(() => tell(message)).catch(reportError);
  }

  /** @param {{ code: string, message: string }} why */
  function end({ code, message }) {
    close();
    bus.emit("room.closed", { code, message });
  }

  function close() {
    closed = true;
    hangUp();
  }

  const hangUp = keepLine(`${urls.table.replace(/^http/i, "ws")}/socket`, taken.token, {
    table: queue,
    ended: end,
    changed(up) {
      if (up) feed.askAgain();
      bus.emit(up ? "line.back" : "line.lost", {});
    },
  });

  bus.on("seat.intent", async ({ seat, turn, action }) => {
    try {
      await request(`${urls.table}/actions`, { token: taken.token, body: { turn, action } });
      bus.emit("seat.acted", { seat, turn, action });
    } catch (error) {
      const { code, message } = /** @type {CardtableError} */ (error);
      bus.emit("seat.refused", { seat, turn, action, code, message });
      feed.askAgain();
      if (code === "no-answer" && latest) queue({ ...latest, events: [], catchUp: false });
    }
  });

  return {
    bus,
    seat: taken.seat,
    token: taken.token,
    async command(type, fields = {}) {
      await request(`${urls.table}/commands`, { token: taken.token, body: { ...fields, type } });
    },
    close,
  };
}
