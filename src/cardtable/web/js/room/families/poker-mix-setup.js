/** The fields that mix poker's games: a named rotation, or any that are ticked. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { Mistake, numberField, selectField, tickField } from "../forms.js";
import { gameName } from "../words.js";
import { mixOf, NAMED } from "./poker-mix.js";

/** @import { Game } from "../../types.js" */
/** @import { PokerSettings } from "./poker-setup.js" */

/**
 * @param {Game[]} all
 * @param {Pick<PokerSettings, "mix" | "games" | "handsPerGame">} current
 * @param {HTMLSelectElement} limit A named mix brings its own.
 */
export function mixFields(all, current, limit) {
  const names = ["none", ...Object.keys(NAMED), "rotation", "choice"];
  const mix = selectField(t("mix.label"), names, (name) => t(`mix.${name}`), mixOf(current));
  const hands = numberField(t("mix.hands"), current.handsPerGame, t("mix.hands.orbit"));
  const ticked = current.games.length ? current.games : ["holdem", "omaha"];
  // The games in play come first, so that saving a table's settings keeps their order.
  const listed = [...new Set([...current.games, ...all.map(({ id }) => id)])];
  const ticks = listed.map((id) => ({
    id,
    ...tickField(gameName({ games: all }, id), undefined, ticked.includes(id)),
  }));
  const list = h(
    "fieldset",
    { class: "tick-grid", "aria-label": t("mix.games") },
    ticks.map((tick) => tick.element),
  );
  const order = h("p", { class: "muted small" });
  let brought = mixOf(current) in NAMED;
  mix.input.onchange = () => {
    const named = NAMED[mix.read()];
    if (named || brought) limit.value = named?.limit ?? "";
    brought = Boolean(named);
  };

  const ids = () => NAMED[mix.read()]?.games ?? ticks.filter((x) => x.read()).map(({ id }) => id);
  return {
    element: h("div", { class: "stack" }, mix.element, order, list, hands.element),

    /** @param {Game} game */
    follow(game) {
      const single = mix.read() === "none";
      hands.element.hidden = single;
      order.hidden = !(mix.read() in NAMED);
      list.hidden = single || !order.hidden;
      const games = single ? [game] : ids().flatMap((id) => all.filter((one) => one.id === id));
      order.textContent = games.map(({ id }) => gameName({ games: all }, id)).join(" · ");
      return { games, mix: single ? null : t(`mix.${mix.read()}`) };
    },

    /** @param {Game} game */
    read(game) {
      if (mix.read() === "none") return { mix: null, games: [] };
      const games = ids();
      if (games.length < 2) throw new Mistake(ticks[0].input, t("mix.games.few"));
      return {
        mix: mix.read() === "choice" ? "choice" : "rotation",
        games,
        game: games.includes(game.id) && games.join() === current.games.join() ? game.id : games[0],
        handsPerGame: hands.read(),
      };
    },
  };
}
