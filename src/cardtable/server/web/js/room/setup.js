/** Making a table: in one tap against bots, or from a form for friends. */

import { t } from "../i18n.js";
import { go } from "./address.js";
import { createTable, sit, start } from "./api.js";
import { loadSetup } from "./family.js";
import { form, nameField } from "./forms.js";
import { recallName, remember, rememberName } from "./memory.js";
import { moreSettings, seatsFor } from "./settings.js";

/** @import { Game } from "../types.js" */
/** @import { Fields } from "./settings.js" */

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
  const seats = seatsFor([game], (await loadSetup(game.family)).usualSeats(game));
  // Bots do not mind waiting, so there is no clock.
  const settings = { game: game.id, seats, turnSeconds: 0 };
  const { code, hostToken } = await host(settings, recallName() || t("setup.name.default"));
  await start(code, { fill: "casual" }, hostToken);
  go(`t/${code}`);
}

/** @param {Fields} fields */
export function setupForm(fields) {
  const name = nameField();

  async function send() {
    const typed = name.read();
    const { code } = await host(fields.read(), typed);
    rememberName(typed);
    go(`t/${code}`);
  }

  return form(t("setup.submit"), send, name.element, fields.basics, moreSettings(fields));
}
