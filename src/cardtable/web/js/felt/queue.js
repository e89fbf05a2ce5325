/**
 * Plays the server's messages one after another. Every message is played, so the log misses
 * nothing, but without motion when the screen has fallen behind or nobody is looking.
 */

/**
 * @template {import("../types.js").Table} T
 * @typedef {object} Message
 * @property {T} table
 * @property {import("../types.js").TableEvent[]} events
 * @property {boolean} catchUp
 */

/** How many decisions may wait to be shown. */
const MOST_BEHIND = 2;

/**
 * When one message holds a whole hand, the table's news comes first. The end must follow the cards.
 * @param {Message<import("../types.js").Table>} message
 */
function endLast({ table, events }) {
  const end = table.status === "ended" && events.findLast(({ type }) => type === "ended");
  return end ? [...events.filter((event) => event !== end), end] : events;
}

/**
 * @template {import("../types.js").Table} T
 * @param {import("./motion.js").Motion} motion
 * @param {(message: Message<T>) => Promise<void>} play
 */
export function createQueue(motion, play) {
  /** The first is being played. @type {Message<T>[]} */
  const messages = [];

  async function drain() {
    while (messages.length > 0) {
      await play(messages[0]).catch(reportError);
      messages.shift();
    }
    motion.hurried = false;
  }

  function hurryIfHidden() {
    if (document.hidden && messages.length > 0) motion.hurry();
  }

  document.addEventListener("visibilitychange", hurryIfHidden);
  return {
    /** @param {Message<T>} message */
    push(message) {
      messages.push({ ...message, events: endLast(message) });
      const behind = message.table.turn - messages[0].table.turn;
      if (message.catchUp || behind > MOST_BEHIND) motion.hurry();
      hurryIfHidden();
      if (messages.length === 1) drain();
    },
    destroy() {
      document.removeEventListener("visibilitychange", hurryIfHidden);
      messages.length = 0;
      motion.hurry();
    },
  };
}
