/**
 * A table's WebSocket, which keeps itself open.
 *
 * A phone that sleeps or changes network leaves a socket that looks open and is dead, so silence
 * is probed with a ping. The line counts as up only once a table has come down it.
 */

import { Refusal } from "./api.js";
import { withCards } from "./shared-seed.js";

/** @import { Proof } from "../fair/types.js" */
/** @import { Table, TableEvent } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(table: Table, events: TableEvent[], catchUp: boolean, proof: Proof) => void} table
 * @property {(refusal: Refusal) => void} refused
 * @property {() => void} dropped
 */

const QUIET_MS = 10_000;
const PONG_MS = 4_000;
const OPEN_MS = 8_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4_000;

/**
 * @param {string} code
 * @param {{ token?: string, hostToken?: string }} tokens
 * @param {Listener} listener
 * @returns {{ up(): boolean, close(): void }}
 */
export function openSocket(code, { token, hostToken }, listener) {
  const url = new URL(`api/tables/${code}/socket`, document.baseURI).href.replace(/^http/, "ws");
  /** @type {WebSocket | null} */
  let socket = null;
  let up = false;
  let failures = 0;
  let timer = 0;

  /**
   * There is one thing to wait for at a time: an answer, the next ping or the next try.
   * @param {number} ms
   * @param {() => void} then
   */
  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function open() {
    hangUp();
    socket = new WebSocket(url);
    const hello = { type: "hello", token, hostToken, proofs: true };
    socket.onopen = () => socket?.send(JSON.stringify(hello));
    socket.onmessage = receive;
    socket.onclose = drop;
    after(OPEN_MS, drop);
  }

  /** @param {MessageEvent<string>} message */
  function receive({ data }) {
    const sent = JSON.parse(data);
    const message = sent.deck ? withCards(sent, sent.deck) : sent;
    after(QUIET_MS, ping);
    if (message.type === "table") {
      up = true;
      failures = 0;
      const { table, events, catchUp, proof } = message;
      listener.table(table, events ?? [], catchUp ?? false, proof ?? {});
    } else if (message.type === "error") {
      listener.refused(new Refusal(message.error));
    }
  }

  function ping() {
    socket?.send(JSON.stringify({ type: "ping" }));
    after(PONG_MS, drop);
  }

  function drop() {
    hangUp();
    // The jitter keeps a whole room from knocking at once after a restart.
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    after(wait * (0.5 + Math.random() / 2), open);
    listener.dropped();
  }

  function hangUp() {
    clearTimeout(timer);
    up = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function wake() {
    if (document.hidden) return;
    failures = 0;
    if (up) ping();
    else open();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  open();
  return {
    up: () => up,
    close() {
      listening.abort();
      hangUp();
    },
  };
}
