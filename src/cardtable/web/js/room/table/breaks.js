/** Breaks in play: a banner while it is paused, ending or ended. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { start } from "../net/api.js";
import { attempt } from "../words.js";

/** @import { Visit, View } from "./visit.js" */

/** @param {Visit} visit */
export const playOn = (visit) => {
  // A match needs every seat, and someone may have left since the last one.
  const body = visit.sheets.table.match ? { fill: "casual" } : {};
  return start(visit.code, body, visit.tokens().hostToken);
};

/**
 * @param {Visit} visit
 * @param {() => void} showResults
 * @returns {View}
 */
export function breakBanner(visit, showResults) {
  const element = h("div", { "aria-live": "polite" });
  const ways = {
    paused: { key: "host.resume", go: () => visit.hostCommand({ type: "pause", on: false }) },
    ending: { key: "end.again", go: () => attempt(playOn(visit)) },
    ended: { key: "end.results", go: showResults },
  };
  let shown = "";
  return {
    element,
    update({ status, ending, you }) {
      const state = status === "paused" || status === "ended" ? status : ending ? "ending" : null;
      if (shown === `${state} ${you.host}`) return;
      shown = `${state} ${you.host}`;
      if (!state) return fill(element);
      const { key, go } = ways[state];
      const offered = you.host || state === "ended";
      const button = offered && h("button", { class: "button quiet", onclick: go }, t(key));
      fill(element, h("div", { class: "banner" }, h("p", t(`break.${state}`)), button));
    },
  };
}
