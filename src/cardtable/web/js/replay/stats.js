/** What a file's hands add up to: each player's figures and winnings, and the biggest pots. */

import { playFigures, section, share, stat, table } from "../club/figures.js";
import { COLOURS, lineGraph } from "../club/graph.js";
import { signed } from "../club/words.js";
import { openSheet } from "../dialog.js";
import { h, loadStyle } from "../dom.js";
import { loadStrings, num, t } from "../i18n.js";
import { figure } from "../money.js";
import { glyph } from "./glyphs.js";
import { sendFile } from "./requests.js";

/** @import { Figures } from "../club/figures.js" */

/** @typedef {Figures & { hands: number, net: number }} Totals */
/**
 * A point of `graph` is a count of hands, the winnings, and those with all-ins at their expectation.
 * @typedef {Totals & { name: string, positions: (Totals & { position: string })[], graph: number[][] }} Player
 */
/**
 * @typedef {object} FileStats
 * @property {number} hands
 * @property {number} unread
 * @property {string | null} main Whose hands these are.
 * @property {Player[]} players
 * @property {number} morePlayers
 * @property {{ place: number, pot: number, winners: string[] }[]} pots
 */

await Promise.all([...["club", "poker-room"].map(loadStrings), ...["table", "club"].map(loadStyle)]);

/**
 * @param {File} file
 * @param {(place: number) => unknown} play Replays the file's hand at that place, from 0.
 */
export async function openStats(file, play) {
  /** @type {FileStats} */
  const { hands, unread, main, players, morePlayers, pots } = await sendFile("replay/stats", file);
  const own = players.find(({ name }) => name === main);
  const rows = players.map((player) => {
    const onclick = () => openPlayer(player);
    return [h("button", { class: "club-member", onclick }, h("bdi", player.name)), ...cells(player)];
  });
  const potRows = pots.map(({ place, pot, winners }) => {
    const names = h("small", { class: "dotted" }, ...winners.map((name) => h("span", h("bdi", name))));
    const about = h("span", h("b", t("replay.hand", { number: place + 1 })), names);
    const size = h("span", { class: "hand-result" }, Number.isInteger(pot) ? num(pot) : figure(pot * 100, 0.01));
    return h("li", h("button", { class: "hand-row", onclick: () => play(place) }, about, size, glyph("forward")));
  });
  openSheet(
    t("stats.title"),
    h(
      "div",
      { class: "stack club-standings file-stats" },
      h(
        "p",
        { class: "muted dotted" },
        h("span", t("stats.hands", { count: hands })),
        unread > 0 && h("span", t("stats.unread", { count: unread })),
      ),
      own && h("h3", { class: "club-heading" }, t("stats.winnings", { name: own.name })),
      own && winnings(own),
      table("players", t("stats.players"), COLUMNS, rows),
      morePlayers > 0 && h("p", { class: "muted small" }, t("stats.more", { count: morePlayers })),
      pots.length > 0 &&
        h("section", h("h3", { class: "club-heading" }, t("stats.pots")), h("ol", { class: "hand-list" }, potRows)),
    ),
  );
}

const COLUMNS = ["hands", "vpip", "net"];

/** @type {(totals: Totals) => (HTMLElement | string)[]} */
const cells = ({ hands, vpip, net }) => [num(hands), share(vpip), signed(net)];

/** @param {Player} player */
function openPlayer(player) {
  const positions = player.positions.map((each) => [t(`stats.position.${each.position}`), ...cells(each)]);
  openSheet(
    player.name,
    h(
      "div",
      { class: "stack club-standings club-figures file-stats" },
      winnings(player),
      section("games.poker", [stat("net", signed(player.net)), ...playFigures(player)]),
      table("positions", t("stats.position"), COLUMNS, positions),
    ),
  );
}

/** @param {Player} player */
function winnings({ name, hands, graph }) {
  const lines = ["expected", "won"].map((key, order) => ({
    key,
    stroke: COLOURS[1 - order],
    points: graph.map((point) => [point[0] / hands, Math.round(point[2 - order] * 100) / 100]),
  }));
  const picture = lineGraph(t("stats.winnings", { name }), lines, t("stats.hands", { count: hands }));
  const keys = lines.map(({ key, stroke }) =>
    h("li", h("i", { class: "club-key", style: { background: stroke } }), t(`stats.${key}`)),
  );
  return picture && [picture, h("ul", { class: "graph-keys muted small" }, keys.reverse())];
}
