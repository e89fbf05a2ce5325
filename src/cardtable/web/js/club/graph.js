/** Each member's running total at poker, night by night. The standings under it are its key. */

import { h, svg } from "../dom.js";
import { t } from "../i18n.js";
import { day, signed } from "./words.js";

/** @import { Standings } from "./types.js" */

const COLOURS = [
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
  const all = [...colours.keys()].flatMap((id) => worths[id]);
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  if (low === high) return null;
  /** @param {number} worth */
  const y = (worth) => (100 * (high - worth)) / (high - low);
  // The viewer's line is first among the colours, and is drawn over the others.
  const lines = [...colours].reverse().map(([id, stroke]) => {
    const points = [0, ...worths[id]].map(
      (worth, night) => `${(100 * night) / at.length},${y(worth)}`,
    );
    return svg("polyline", { points: points.join(" "), stroke });
  });
  const picture = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("club.graph"),
    },
    svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
    lines,
  );
  return h(
    "figure",
    { class: "club-graph", dir: "ltr" },
    picture,
    h("div", { class: "club-scale" }, signed(high), signed(low)),
    h("figcaption", h("bdi", t("club.graph.start")), h("bdi", day(at[at.length - 1]))),
  );
}
