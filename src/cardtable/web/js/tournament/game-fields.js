/** The fields for what a tournament plays: a game or a mix, and the seats at each table. */

import { fill, h } from "../dom.js";
import { num, t } from "../i18n.js";
import { mixFields } from "../room/families/poker-mix-setup.js";
import { selectField, tickField } from "../room/forms.js";
import { gameName } from "../room/words.js";

/** @import { Game } from "../types.js" */

const USUAL_SEATS = 8;

/** @param {Game[]} games */
export function gameFields(games) {
  const ids = games.map(({ id }) => id);
  const game = selectField(t("setup.game"), ids, (id) => gameName({ games }, id), ids[0]);
  const limits = ["", "no", "pot", "fixed"];
  const limit = selectField(t("limit.label"), limits, (name) => t(`limit.${name || "usual"}`), "");
  const mix = mixFields(games, { mix: null, games: [], handsPerGame: 0 }, limit.input);
  const seats = selectField(t("plan.seats"), [], String, "");
  const ante = tickField(t("bigBlindAnte.option"), t("bigBlindAnte.option.text"));
  const chosen = () => games[game.input.selectedIndex];

  function follow() {
    const played = mix.follow(chosen());
    game.element.hidden = played.mix !== null;
    const most = Math.min(...(played.games.length ? played.games : games).map((g) => g.maxSeats));
    const wanted = Math.min(Number(seats.read()) || USUAL_SEATS, most);
    const counts = Array.from({ length: most - 1 }, (_, at) => at + 2);
    const options = counts.map((value) => h("option", { value, selected: value === wanted }, num(value)));
    fill(seats.input, options);
  }

  const row = h("div", { class: "field-row" }, game.element, seats.element);
  const basics = h("div", { class: "stack", onchange: follow }, mix.element, row);
  follow();
  return {
    basics,
    extras: h("div", { class: "stack" }, limit.element, ante.element),
    read: () => ({
      game: chosen().id,
      ...mix.read(chosen()),
      seats: Number(seats.read()),
      limit: limit.read() || null,
      bigBlindAnte: ante.read(),
    }),
  };
}
