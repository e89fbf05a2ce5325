/** One table of many. Its chips, its result and its controls are the tournament's. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { follow } from "../address.js";
import { pokerResult } from "../results/poker.js";
import { outLine, standing, tournamentBanner } from "./banner.js";
import { LobbyFeed } from "./feed.js";
import { levelLine, progress, tableName } from "./level-line.js";
import { whereabouts } from "./whereabouts.js";

/** @import { Result, Table } from "../../types.js" */
/** @import { Family } from "../family.js" */

const PLACES_SHOWN = 5;

/** @type {(poker: Family, first: Table) => Family} */
export function tournamentTable(poker, first) {
  const feed = new LobbyFeed(first);
  const lobby = follow(`tournament/${feed.code}`);
  return {
    ...poker,
    tiles: () => [{ icon: "cup", title: "seat.lobby.long", open: feed.goToLobby }],

    upcoming(table, room) {
      if (table.status === "ended") return [];
      const { held, handForHand } = progress(table);
      return [
        tableName(progress(table)),
        ...levelLine(table, held === "break" ? null : feed.clock(table)),
        ...(handForHand ? [t("seat.handForHand")] : []),
        ...poker.upcoming(table, room),
      ];
    },

    requests: (visit) => tournamentBanner(visit, feed, whereabouts(visit, feed)),

    results() {
      const places = h("div", { class: "stack" });
      function draw() {
        const result = /** @type {Result | null | undefined} */ (feed.lobby?.result);
        const broken = feed.lobby && h("p", { class: "winner" }, t("seat.broken"));
        const { lobby: now } = feed;
        // This screen covers the banner that tells a player who is out their place.
        const out = now?.players.some(({ player, stack }) => player === now.you?.player && !stack);
        const own = now && out && standing(outLine(now, first.code));
        fill(places, result ? pokerResult(shortened(result, now?.you?.player)) : [broken, own]);
      }
      feed.watchers.add(draw);
      draw();
      const onward = h("a", { class: "button primary", ...lobby }, t("seat.lobby.long"));
      const view = { element: h("div", { class: "stack" }, places, onward), update() {} };
      return { title: t("results.tournament"), view, again: "" };
    },
  };
}

/**
 * The first places and the viewer's own. The lobby has them all.
 * @type {(result: Result, own?: number) => Result}
 */
function shortened(result, own) {
  const players = result.players.filter(({ account }, at) => at < PLACES_SHOWN || account === own);
  return { ...result, players };
}
