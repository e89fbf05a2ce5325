/** A game's screen in the room. Messages that come while its code loads wait, in order. */

import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { getLayout } from "./layout.js";

/** @import { Screen, ScreenModule } from "../types.js" */
/** @import { HandLog } from "./log.js" */
/** @import { Visit, View } from "./visit.js" */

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

  async function load() {
    /** @type {ScreenModule} */
    const { mount, describe } = await import(`../${family}/screen.js`);
    const mounted = await mount(element, {
      act: visit.act,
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
      if (screen) screen.update(table, events, catchUp);
      else waiting.push([table, events, catchUp]);
    },
    destroy() {
      destroyed = true;
      screen?.destroy();
    },
  };
}
