/** Running totals as lines, such as each member's at poker. The standings under it are its key. */

import { h, svg } from "../dom.js";
import { t } from "../i18n.js";
import { day, signed } from "./words.js";

/** @import { Standings } from "./types.js" */

export const COLOURS = [
  "#f1d89f",
  "#6cc5f0",
  "#f29688",
  "#8fdcb9",
  "#c9a3f5",
  "#f5a04c",
  "#f08fc8",
  "#f2eee3",
];

/**
 * Who gets a line, and its colour: the viewer, and those who have won or lost the most.
 * @param {Standings["graph"]} graph
 * @param {number | null} you
 */
export function lineColours({ worths }, you) {
  /** @param {number} id */
  const weight = (id) => (id === you ? Number.MAX_VALUE : Math.abs(worths[id].at(-1) ?? 0));
  const ids = Object.keys(worths)
    .map(Number)
    .sort((a, b) => weight(b) - weight(a));
  return new Map(ids.slice(0, COLOURS.length).map((id, place) => [id, COLOURS[place]]));
}

/**
 * @param {Standings["graph"]} graph
 * @param {Map<number, string>} colours
 */
export function netGraph({ at, worths }, colours) {
  // The viewer's line is first among the colours, and is drawn over the others.
  const lines = [...colours].reverse().map(([id, stroke]) => ({
    stroke,
    points: [0, ...worths[id]].map((worth, night) => [night / at.length, worth]),
  }));
  return lineGraph(t("club.graph"), lines, day(at[at.length - 1]));
}

/**
 * @param {string} label
 * @param {{ stroke: string, points: number[][] }[]} lines A point is how far along, 0 to 1, and a sum.
 * @param {string} end The words under the right end.
 */
export function lineGraph(label, lines, end) {
  const all = lines.flatMap(({ points }) => points.map(([, sum]) => sum));
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  if (low === high) return null;
  /** @param {number} sum */
  const y = (sum) => (100 * (high - sum)) / (high - low);
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
    lines.map(({ points, stroke }) =>
      svg("polyline", { points: points.map(([x, sum]) => `${100 * x},${y(sum)}`).join(" "), stroke }),
    ),
  );
  return h(
    "figure",
    { class: "club-graph", dir: "ltr" },
    picture,
    h("div", { class: "club-scale" }, signed(high), signed(low)),
    h("figcaption", h("bdi", t("club.graph.start")), h("bdi", end)),
  );
}
