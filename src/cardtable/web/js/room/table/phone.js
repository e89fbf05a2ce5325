/** Keeps a player's screen awake in play, and has them notified of a turn that they cannot see. */

import { onPreference, preference } from "../../preferences.js";
import { gameName } from "../words.js";

/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function phone({ code, room, sheets }) {
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  /** @type {AbortController | undefined} */
  let notified;

  function keepAwake() {
    const { status, you } = sheets.table;
    const playing = status === "playing" && you.seat !== null && !signal.aborted;
    if (playing && !document.hidden && preference("awake")) {
      // A refusal, as for a low battery, is tried again at the next change or press.
      lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  function onVisibility() {
    if (!document.hidden) notified?.abort();
    keepAwake();
  }

  document.addEventListener("visibilitychange", onVisibility, { signal });
  addEventListener("click", keepAwake, { signal });
  const unsubscribe = onPreference(keepAwake);
  return {
    /** @param {boolean} myTurn @param {boolean} begins */
    update(myTurn, begins) {
      keepAwake();
      if (begins || !myTurn) notified?.abort();
      if (!begins || !document.hidden || !preference("notify")) return;
      const stale = (notified = new AbortController()).signal;
      const game = gameName(room, sheets.table.game);
      import("./notification.js")
        .then(({ notifyOfTurn }) => notifyOfTurn({ code, game }, stale))
        .catch(console.warn);
    },

    destroy() {
      listening.abort();
      notified?.abort();
      unsubscribe();
      keepAwake();
    },
  };
}
