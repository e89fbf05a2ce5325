/** The kinds of game in the room, side by side: poker as one, and each other game by its name. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameName } from "../words.js";

/** @import { Game } from "../../types.js" */

/** @param {Game} game */
const kindOf = ({ family, id }) => (family === "poker" ? family : id);

/**
 * @param {Game[]} games
 * @param {(game: Game) => void} choose Given the first game of the kind that was picked.
 */
export function gameTabs(games, choose) {
  const firsts = games.filter((game) => game === games.find((g) => kindOf(g) === kindOf(game)));
  const tabs = firsts.map((game) => {
    const name = game.family === "poker" ? t("games.poker") : gameName({ games }, game.id);
    return h("button", { type: "button", onclick: () => choose(game) }, name);
  });
  return {
    element: h("div", { class: "game-tabs", role: "group", "aria-label": t("games.kinds") }, tabs),
    /** @param {Game} game */
    mark(game) {
      tabs.forEach((tab, at) => (tab.ariaPressed = String(kindOf(firsts[at]) === kindOf(game))));
    },
  };
}
