/** Making a table: in one tap against bots, or from a form for friends. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { go } from "./address.js";
import { createTable, sit, start } from "./api.js";
import { form, nameField } from "./forms.js";
import { recallName, remember, rememberName } from "./memory.js";
import { seatsFor, settingsFields } from "./settings.js";

/** @import { Game, Room } from "../types.js" */

/**
 * Makes a table and seats its host.
 * @param {object} settings
 * @param {string} name
 */
async function host(settings, name) {
  const { code, hostToken } = await createTable(settings);
  const { token } = await sit(code, { name });
  remember(code, { token, hostToken });
  return { code, hostToken };
}

/** @param {Game} game */
export async function playBots(game) {
  // Bots do not mind waiting, so there is no clock.
  const settings = { game: game.id, seats: seatsFor([game]), turnSeconds: 0 };
  const { code, hostToken } = await host(settings, recallName() || t("setup.name.default"));
  await start(code, { fill: "casual" }, hostToken);
  go(`t/${code}`);
}

/** @param {Room} room */
export async function setupForm(room) {
  const name = nameField();
  const fields = await settingsFields(room.games);
  const summary = h("summary", h("span", t("setup.more")), fields.chosen);
  const more = h("details", { class: "more" }, summary, fields.extras);

  async function send() {
    const typed = name.read();
    const { code } = await host(fields.read(), typed);
    rememberName(typed);
    go(`t/${code}`);
  }

  return form(t("setup.submit"), send, name.element, fields.basics, more);
}
