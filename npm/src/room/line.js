/** A table's WebSocket, which keeps itself open. */

const QUIET_MS = 5_000;
const PATIENCE_MS = 5_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4_000;
const FINAL_ERRORS = ["unknown-table", "bad-token", "no-token"];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} table
 * @property {(error: { code: string, message: string }) => void} ended No new socket would help.
 * @property {(up: boolean) => void} changed
 */

/**
 * @param {string} url
 * @param {string | null} token
 * @param {Listener} listener
 * @returns {() => void} Closes it for good.
 */
export function keepLine(url, token, listener) {
  /** @type {WebSocket} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let failures = 0;

  /** @param {number} ms @param {() => void} then */
  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function open() {
    socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = retry;
    after(2 * PATIENCE_MS, retry);
  }

  /** @param {any} message */
  function receive(message) {
    // A phone that sleeps leaves a socket that looks open and is dead, so silence is probed.
    after(QUIET_MS, () => {
      socket.send('{"type":"ping"}');
      after(PATIENCE_MS, retry);
    });
    if (message.type === "table") {
      if (failures) listener.changed(true);
      failures = 0;
      listener.table(message);
    } else if (message.type === "error" && FINAL_ERRORS.includes(message.error.code)) {
      close();
      listener.ended(message.error);
    }
  }

  function retry() {
    close();
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    after(wait * (0.5 + Math.random() / 2), open);
    if (failures === 1) listener.changed(false);
  }

  function close() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  open();
  return close;
}
