/** Keeps a player's screen awake in play, and has them notified of a turn that they cannot see. */

import { keepAwake } from "../../awake.js";
import { onPreference, preference } from "../../preferences.js";
import { gameName } from "../words.js";

/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function phone({ code, room, sheets }) {
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {AbortController | undefined} */
  let notified;

  const stayAwake = keepAwake(signal, () => {
    const { status, you } = sheets.table;
    return status === "playing" && you.seat !== null && preference("awake");
  });
  document.addEventListener("visibilitychange", () => document.hidden || notified?.abort(), { signal });
  const unsubscribe = onPreference(stayAwake);
  return {
    /** @param {boolean} myTurn @param {boolean} begins */
    update(myTurn, begins) {
      stayAwake();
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
    },
  };
}
