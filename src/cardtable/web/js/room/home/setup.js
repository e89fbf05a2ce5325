/** Making a table: in one tap against bots, or from a form for friends. */

import { language, t } from "../../i18n.js";
import { go } from "../address.js";
import { createTable, sit, start } from "../net/api.js";
import { loadSetup } from "../family.js";
import { form, nameField } from "../forms.js";
import { recallName, remember, rememberName } from "../memory.js";
import { moreSettings, seatsFor } from "../menu/settings.js";

/** @import { Game, Room } from "../../types.js" */
/** @import { Fields } from "../menu/settings.js" */

/**
 * Makes a table and seats its host, unless they back out of giving the password.
 * @param {Room} room
 * @param {object} settings
 * @param {string} name
 */
async function host(room, settings, name) {
  const create = room.password ? (await import("./password.js")).createWithPassword : createTable;
  const made = await create(settings);
  if (!made) return null;
  const { code, hostToken } = made;
  const { token } = await sit(code, { name }, hostToken);
  remember(code, { token, hostToken });
  return made;
}

/** @param {Room} room @param {Game} game */
export async function playBots(room, game) {
  const seats = seatsFor([game], (await loadSetup(game.family)).usualSeats(game));
  // Bots do not mind waiting, so there is no clock.
  const spoken = language() === "en" ? null : language();
  const settings = { game: game.id, seats, turnSeconds: 0, language: spoken };
  const made = await host(room, settings, recallName() || t("setup.name.default"));
  if (!made) return;
  await start(made.code, { fill: "casual" }, made.hostToken);
  go(`t/${made.code}`);
}

/** @param {Room} room @param {Fields} fields */
export function setupForm(room, fields) {
  const name = nameField();

  async function send() {
    const typed = name.read();
    const made = await host(room, fields.read(), typed);
    rememberName(typed);
    if (made) go(`t/${made.code}`);
  }

  return form(t("setup.submit"), send, name.element, fields.basics, moreSettings(fields));
}
