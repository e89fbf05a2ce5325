/** Making a table: in one tap against bots, or from a form for friends. */

import { fill, h } from "../dom.js";
import { num, t } from "../i18n.js";
import { go } from "./address.js";
import { createTable, sit, start } from "./api.js";
import { loadFamily } from "./family.js";
import { clockSelect, form, labelled, nameField } from "./forms.js";
import { recallName, remember, rememberName } from "./memory.js";
import { gameName } from "./words.js";

/** @import { Game, Room } from "../types.js" */

const USUAL_SEATS = 6;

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
function usualSeats(game) {
  return Math.max(game.minSeats, Math.min(game.maxSeats, USUAL_SEATS));
}

/** @param {Game} game */
export async function playBots(game) {
  // Bots do not mind waiting, so there is no clock.
  const settings = { game: game.id, seats: usualSeats(game), turnSeconds: 0 };
  const { code, hostToken } = await host(settings, recallName() || t("setup.name.default"));
  await start(code, { fill: "casual" }, hostToken);
  go(`t/${code}`);
}

/** @param {Game} game */
async function gameFields(game) {
  const family = await loadFamily(game.family);
  const own = family.settingsFields(game);
  const clock = clockSelect(family.turnSeconds);
  const seats = h("select", { class: "field" });
  for (let value = game.minSeats; value <= game.maxSeats; value++) {
    seats.append(h("option", { value, selected: value === usualSeats(game) }, num(value)));
  }
  const shared = [labelled(t("setup.seats"), seats), labelled(t("setup.clock"), clock)];
  return {
    elements: [own.element, h("div", { class: "field-row" }, shared), own.extras],
    read: () => ({
      ...own.read(),
      game: game.id,
      seats: Number(seats.value),
      turnSeconds: Number(clock.value),
    }),
  };
}

/** @param {Room} room */
export async function setupForm(room) {
  const name = nameField();
  const options = room.games.map(({ id }) => h("option", { value: id }, gameName(room, id)));
  const games = h("select", { class: "field" }, options);
  let fields = await gameFields(room.games[0]);
  const slot = h("div", { class: "stack" }, fields.elements);
  games.onchange = async () => {
    const index = games.selectedIndex;
    const chosen = await gameFields(room.games[index]);
    if (index !== games.selectedIndex) return;
    fields = chosen;
    fill(slot, fields.elements);
  };

  async function send() {
    const typed = name.read();
    const { code } = await host(fields.read(), typed);
    rememberName(typed);
    go(`t/${code}`);
  }

  return form(t("setup.submit"), send, name.element, labelled(t("setup.game"), games), slot);
}
