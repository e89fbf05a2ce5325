/**
 * A table's WebSocket, which keeps itself open.
 *
 * A phone that sleeps or changes network, or a node that freezes, leaves a socket that looks open
 * and is dead, so silence is probed with a ping. A socket that is late to answer is kept while a
 * new one is tried, and the first to speak stays: a slow network then costs no reconnection.
 * The line counts as up only once a table has come down it.
 */

import { Refusal } from "./api.js";
import { withCards } from "./shared-seed.js";

/** @import { Proof } from "../../fair/types.js" */
/** @import { Table, TableEvent } from "../../types.js" */

/**
 * @typedef {object} Listener
 * @property {(table: Table, events: TableEvent[], catchUp: boolean, proof: Proof) => void} table
 * @property {(refusal: Refusal, failures: number) => void} refused `failures` counts the tries
 *   since the last table.
 * @property {() => void} changed The line may have gone up or down.
 */

const QUIET_MS = 10_000;
/** For a seated player who is looking at a game in play. */
const QUIET_IN_PLAY_MS = 1_500;
const LEAST_PATIENCE_MS = 1_000;
const MOST_PATIENCE_MS = 4_000;
const OPEN_MS = 8_000;
/** A load balancer must be left the time to find that a node is frozen, and to pass it by. */
const BALANCER_MS = 1_500;
/** A page that was out of sight for so long may have slept, and lost its socket unawares. */
const SLEPT_MS = 3_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4_000;

/** How long the room has lately taken to answer. The page's own load is the first measure. */
let lag = 0;
for (const entry of performance.getEntriesByType("navigation")) {
  lag = /** @type {PerformanceNavigationTiming} */ (entry).responseStart;
}

/** @param {number} since When the room was asked what it has just answered. */
function measure(since) {
  lag = Math.max(Math.min(MOST_PATIENCE_MS, performance.now() - since), lag * 0.8);
}

/** How long an answer may take, on this network, before it counts as late. */
export function patience() {
  return Math.min(MOST_PATIENCE_MS, Math.max(LEAST_PATIENCE_MS, 3 * lag));
}

/** @param {WebSocket | null} socket */
function hangUp(socket) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

/**
 * @param {string} code
 * @param {{ token?: string, hostToken?: string }} tokens
 * @param {Listener} listener
 * @returns {{ up(): boolean, expectAfter(turn: number): void, close(): void }}
 */
export function openSocket(code, { token, hostToken }, listener) {
  const url = new URL(`api/tables/${code}/socket`, document.baseURI).href.replace(/^http/, "ws");
  /** The socket that brought the last table. @type {WebSocket | null} */
  let socket = null;
  /** The one that is being tried in its place. @type {WebSocket | null} */
  let fresh = null;
  /** @type {Table | undefined} */
  let table;
  let up = false;
  /** Whether a table is owed, so that a pong is no proof of a good line. */
  let owed = false;
  let pinged = 0;
  let failures = 0;
  let timer = 0;
  /** By the wall clock, which runs on while a phone sleeps. */
  let hiddenAt = Infinity;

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
    hangUp(fresh);
    const [opening, began] = [new WebSocket(url), performance.now()];
    fresh = opening;
    opening.onopen = () => {
      measure(began);
      opening.send(JSON.stringify({ type: "hello", token, hostToken, proofs: true }));
      after(OPEN_MS, tryLater);
    };
    opening.onmessage = ({ data }) => receive(opening, JSON.parse(data));
    opening.onclose = () => {
      if (opening === socket) socket = null;
      if (opening === fresh || !fresh) tryLater();
    };
    // A browser opens one socket to a host at a time, so a try that hangs must make way.
    after(Math.min(OPEN_MS, BALANCER_MS + patience() * 1.5 ** failures), () => {
      failures++;
      replace();
    });
  }

  /** @type {(from: WebSocket, sent: any) => void} */
  function receive(from, sent) {
    const message = sent.deck ? withCards(sent, sent.deck) : sent;
    if (message.type === "table") {
      table = message.table;
      owed = false;
      keep(from);
      const { events, catchUp, proof } = message;
      listener.table(message.table, events ?? [], catchUp ?? false, proof ?? {});
    } else if (message.type === "pong") {
      measure(pinged);
      if (!owed) keep(from);
    } else if (message.type === "error") {
      listener.refused(new Refusal(message.error), failures);
    }
  }

  /** @param {WebSocket} alive */
  function keep(alive) {
    hangUp(alive === fresh ? socket : fresh);
    [socket, fresh, failures, up] = [alive, null, 0, true];
    const inPlay = table?.status === "playing" && table.you.seat !== null && !document.hidden;
    after(inPlay ? QUIET_IN_PLAY_MS : QUIET_MS, ping);
    listener.changed();
  }

  function ping() {
    pinged = performance.now();
    socket?.send(JSON.stringify({ type: "ping" }));
    after(patience(), replace);
  }

  function replace() {
    up = false;
    open();
    listener.changed();
  }

  function tryLater() {
    hangUp(fresh);
    [fresh, up] = [null, false];
    // The jitter keeps a whole room from knocking at once after a restart.
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    after(wait * (0.5 + Math.random() / 2), open);
    listener.changed();
  }

  function wake() {
    if (document.hidden) {
      hiddenAt = Math.min(hiddenAt, Date.now());
      return;
    }
    const slept = Date.now() - hiddenAt > SLEPT_MS;
    [hiddenAt, failures] = [Infinity, 0];
    if (up) ping();
    if (!up || slept) open();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  open();
  return {
    up: () => up,

    /** The room has accepted an action for this turn, so a later table must come. */
    expectAfter(turn) {
      if (table?.turn !== turn || signal.aborted) return;
      owed = true;
      if (up) after(patience(), replace);
    },

    close() {
      listening.abort();
      clearTimeout(timer);
      up = false;
      [socket, fresh].forEach(hangUp);
    },
  };
}
