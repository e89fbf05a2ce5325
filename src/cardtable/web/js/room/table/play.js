/** A game's screen in the room. Messages that come while its code loads wait, in order. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { getLayout } from "../net/layout.js";

/** @import { Screen, ScreenModule } from "../../types.js" */
/** @import { HandLog } from "./log.js" */
/** @import { Visit, View } from "./visit.js" */

/** @typedef {{ turn: number, accepted: Promise<boolean>, stored: boolean }} Answer */

/**
 * @param {Visit} visit
 * @param {string} family
 * @param {HandLog} log
 * @returns {View}
 */
export function play(visit, family, log) {
  const element = h("div", { class: "stage" });
  /** @type {Parameters<Screen["update"]>[]} */
  const waiting = [];
  /** @type {Screen | null} */
  let screen = null;
  let destroyed = false;
  /** The action that has gone for the newest turn. @type {Answer | null} */
  let answer = null;

  /** @param {Answer | null} sent */
  function keep(sent) {
    answer = sent;
    element.ariaBusy = String(sent !== null);
  }

  /**
   * The reply and the next table come by different roads, in either order. So a turn stays
   * answered until it passes or is refused, and no reply holds up a later turn.
   * @type {Visit["act"]}
   */
  async function act(action, turn) {
    if (answer?.turn === turn) return answer.accepted;
    const sent = { turn, accepted: visit.act(action, turn), stored: false };
    if (turn === visit.sheets.table.turn) keep(sent);
    sent.stored = await sent.accepted;
    if (!sent.stored && answer === sent) keep(null);
    return sent.stored;
  }

  async function load() {
    /** @type {ScreenModule} */
    const { mount, describe } = await import(`../../games/${family}/screen.js`);
    const mounted = await mount(element, {
      act,
      command: visit.command,
      layout: getLayout,
      log: (event, table) => log.add(event, table, describe),
      connected: visit.connected,
    });
    if (destroyed) return mounted.destroy();
    screen = mounted;
    for (const message of waiting.splice(0)) screen.update(...message);
  }

  load().catch((error) => {
    console.error(error);
    const onclick = () => location.reload();
    const again = h("button", { class: "button primary", onclick }, t("unreachable.onward"));
    fill(element, h("div", { class: "notice" }, h("p", t("unreachable.screen")), again));
  });

  return {
    element,
    update(table, events = [], catchUp = false) {
      // A room that went back to a backup or a standby may ask again for what it had stored.
      if (table.turn !== answer?.turn || (catchUp && answer.stored)) keep(null);
      if (screen) screen.update(table, events, catchUp);
      else waiting.push([table, events, catchUp]);
    },
    destroy() {
      destroyed = true;
      screen?.destroy();
    },
  };
}
