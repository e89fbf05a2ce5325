/** The host's way to move everyone to another game, with the same link. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { command } from "../net/api.js";
import { form } from "../forms.js";

/** @import { Visit } from "../table/visit.js" */

/**
 * @param {Visit} visit
 * @param {string} look The button's classes.
 */
export function switchButton(visit, look) {
  const onclick = () =>
    openSwitch(visit).catch((error) => {
      console.error(error);
      toast(t("error.offline"));
    });
  return h("button", { class: look, onclick }, t("switch.title"));
}

/** @param {Visit} visit */
async function openSwitch({ code, room, sheets, tokens }) {
  const { seats, settings } = sheets.table;
  const people = seats.filter((seat) => seat && !seat.bot).length;
  const [{ moreSettings, settingsFields }, { gameTabs }] = await Promise.all([
    import("./settings.js"),
    import("../home/game-tabs.js"),
  ]);
  const fields = await settingsFields(room.games, { current: settings, people });
  const tabs = gameTabs(room.games, fields.choose);
  fields.watch(tabs.mark);
  sheets.open(t("switch.title"), (close) => {
    async function send() {
      const body = { ...fields.read(), locked: settings.locked, type: "switch", keepBots: true };
      await command(code, { ...body, pace: settings.pace }, tokens().hostToken);
      close();
    }
    const note = h("p", { class: "muted small" }, t("switch.text"));
    const parts = [note, tabs.element, fields.basics, moreSettings(fields)];
    const element = form(t("switch.submit"), send, parts);
    element.classList.add("long-form");
    return element;
  });
}
